// The site as a static folder: on any host, under a strict policy, installable and offline.

import { chromium } from "@playwright/test";
import { DIST } from "../src/tools/scripts/server.js";
import { isCore, siteFiles } from "../src/tools/scripts/site-files.js";
import { LAUNCH_OPTIONS } from "./browser.js";
import { expect, test, watchForProblems } from "./fixtures.js";
import { board, open, play, status, untilCached, visit } from "./player.js";

test.use({ serviceWorkers: "allow" });

const expectApp = (page) => expect(board(page)).toBeVisible();

test("the app can be installed", async ({ site, problems }) => {
  // Chromium installs nothing from a private context, which is what other tests get.
  const context = await chromium.launchPersistentContext("", LAUNCH_OPTIONS);
  await watchForProblems(context, problems);
  const page = await context.newPage();
  await page.goto(site.url);
  const devtools = await context.newCDPSession(page);
  const { errors } = await devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  await context.close();

  expect([...errors, ...installabilityErrors]).toEqual([]);
});

test("every file of the core works offline after one visit", async ({ page, site }) => {
  await page.goto("./");
  await untilCached(page);
  await site.close();

  await page.goto("./?from=chat#/");
  await expectApp(page);

  const files = siteFiles(DIST).filter((file) => isCore(file) && file !== "sw.js");
  const served = await page.evaluate(
    (files) =>
      Promise.all(
        files.map((file) =>
          fetch(file).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      ),
    files,
  );
  expect(files.filter((_, index) => !served[index])).toEqual([]);
});

test("the computer plays offline after one visit", async ({ page, site }) => {
  await page.goto("./");
  await untilCached(page);
  await site.close();

  await page.reload();
  await open(page, "new?opponent=computer&level=1");
  await play(page, "h2e2");
  await expect(status(page)).toContainText("Red to move");
});

test("the app works without service workers", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto("./");
  await expectApp(page);
});

test.describe("with no offline cache", () => {
  test.use({ serviceWorkers: "block" });

  test("the first move needs nothing of the second half", async ({ page }) => {
    const files = [];
    page.on("request", (request) => files.push(request.url().split("/").at(-1)));
    await open(page);
    await play(page, "h2e2");
    expect(files.filter((file) => file.endsWith("_bg.wasm"))).toHaveLength(1);
    expect(files.filter((file) => /^rest-|_rest\./.test(file))).toEqual([]);
  });

  for (const file of ["*_rest.wasm", "rest-*.css", "lang/rest/*"]) {
    test(`a page that cannot download ${file} says so, and is tried again`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await open(page);
      await play(page, "h2e2");
      await page.getByRole("link", { name: "Library" }).tap();
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await page.unroute(`**/${file}`);
      await page.getByRole("link", { name: "Back to my game" }).tap();
      await page.getByRole("link", { name: "Library" }).tap();
      await expect(page.locator("[data-game]")).toHaveCount(1);
    });
  }
});

test("the security policy refuses inline scripts and styles", async ({ page, problems }) => {
  await page.goto("./");
  await expectApp(page);
  await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveAttribute(
    "content",
    /^default-src 'none';/,
  );

  await page.evaluate(() => {
    for (const tag of ["script", "style"]) {
      document.head.append(Object.assign(document.createElement(tag), { textContent: "/**/" }));
    }
  });
  await expect.poll(() => problems.length).toBe(2);
  expect(problems.splice(0).sort()).toEqual([
    "Policy violation: script-src-elem blocked inline",
    "Policy violation: style-src-elem blocked inline",
  ]);
});

test.describe("on a host that does not know WebAssembly", () => {
  const setHeaders = (response, path) => {
    if (path.endsWith(".wasm")) response.setHeader("Content-Type", "application/octet-stream");
  };
  test.use({ hosting: { setHeaders } });

  test("both halves of the app start", async ({ page }) => {
    await visit(page, "analysis");
    await expectApp(page);
  });
});
