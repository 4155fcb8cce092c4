// A new release reaches an installed app whole, at a safe moment, and with the game kept.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../src/tools/scripts/server.js";
import { isCore, siteFiles } from "../src/tools/scripts/site-files.js";
import { test as base, expect } from "./fixtures.js";
import { board, button, fen, open, play, sheet, status, untilCached } from "./player.js";
import { lookForRelease, writeNextRelease } from "./release.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  hosting: async ({}, use, testInfo) => {
    const root = testInfo.outputPath("site");
    cpSync(DIST, root, { recursive: true });
    await use({ root });
    rmSync(root, { recursive: true });
  },
});

test.use({ serviceWorkers: "allow" });

const tab = (page, name) => page.getByRole("link", { name, exact: true });

/** The state of the next release's worker. */
const pending = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return (installing ?? waiting)?.state;
  });

/** The player leaves for another app, and comes back that many minutes later. */
const stayAway = (page, minutes) =>
  page.evaluate((minutes) => {
    const turn = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    turn(true);
    const now = Date.now;
    Date.now = () => now() + minutes * 60_000;
    turn(false);
  }, minutes);

/** Publishes the next release, and has the open app download it. */
async function publish(page, root) {
  await writeNextRelease(root);
  await stayAway(page, 1);
  await expect.poll(() => pending(page)).toBe("installed");
}

/** The page runs the release in that folder, and every file of the core is that release's. */
async function expectRelease(page, root) {
  await expect(tab(page, root === DIST ? "Library" : "Archive")).toBeVisible();
  const script = await page.locator("link[rel=modulepreload]").getAttribute("href");
  const files = siteFiles(root).filter(
    (file) => isCore(file) && !["sw.js", "relays.json"].includes(file),
  );
  expect(files).toContain(script.slice("./".length));
  const served = await page.evaluate((files) => {
    const digestOf = async (file) => {
      const digest = await crypto.subtle.digest("SHA-256", await (await fetch(file)).arrayBuffer());
      return btoa(String.fromCharCode(...new Uint8Array(digest)));
    };
    return Promise.all(files.map(digestOf));
  }, files);
  for (const [index, file] of files.entries()) {
    const digest = createHash("sha256").update(readFileSync(join(root, file)));
    expect(served[index], file).toBe(digest.digest("base64"));
  }
}

let position;

test.beforeEach(async ({ page }) => {
  await open(page);
  await untilCached(page);
  await play(page, "h2e2 h9g7");
  position = await fen(page);
});

async function expectUpdated(page, root) {
  await expectRelease(page, root);
  await expect(board(page)).toHaveAttribute("data-fen", position);
  await play(page, "h0g2");
}

test("an open game goes on undisturbed, with the old release's files", async ({
  page,
  hosting,
}) => {
  await page.evaluate(() => (globalThis.undisturbed = true));
  await publish(page, hosting.root);
  await stayAway(page, 30);
  await play(page, "h0g2");
  // The second half and the engine are first wanted now, when the host no longer has them.
  await open(page, "analysis");
  await open(page, "new?opponent=computer&level=1");
  await play(page, "h2e2");
  await expect(status(page)).toContainText("Red to move");
  await expectRelease(page, DIST);
  expect(await page.evaluate(() => globalThis.undisturbed)).toBe(true);
});

test("the next load brings the new release, offline too", async ({ page, hosting, site }) => {
  await publish(page, hosting.root);
  await site.close();
  await page.reload();
  await expectUpdated(page, hosting.root);
  await open(page, "new?opponent=computer&level=1");
  await play(page, "h2e2");
  await expect(status(page)).toContainText("Red to move");
});

test("it waits for the other windows to close", async ({ page, context, hosting }) => {
  const other = await context.newPage();
  await open(other);
  await publish(page, hosting.root);
  await page.reload();
  await expectRelease(page, DIST);
  await expectRelease(other, DIST);

  await other.close();
  // The browser takes a moment to strike it off.
  const windows = () =>
    globalThis.clients.matchAll({ includeUncontrolled: true }).then(({ length }) => length);
  await expect.poll(() => context.serviceWorkers().at(-1).evaluate(windows)).toBe(1);
  await page.reload();
  await expectUpdated(page, hosting.root);
});

test("once the app is closed, it opens as the new release", async ({ page, context, hosting }) => {
  await publish(page, hosting.root);
  await page.close();
  const again = await context.newPage();
  await again.goto("./");
  await expectUpdated(again, hosting.root);
  const kept = await again.evaluate(() => caches.keys());
  expect(kept.filter((name) => name.endsWith("/"))).toHaveLength(1);
});

test("a release that is withdrawn before it takes over never does", async ({ page, hosting }) => {
  await publish(page, hosting.root);
  cpSync(DIST, hosting.root, { recursive: true });
  expect(await lookForRelease(page)).toBe("installed");
  await page.reload();
  await expectRelease(page, DIST);
});

test("an app that is never closed updates after a long absence, unless work is open", async ({
  page,
  hosting,
}) => {
  await publish(page, hosting.root);
  await button(page, "New").tap();
  await expect(sheet(page)).toBeVisible();
  await stayAway(page, 120);
  await expectRelease(page, DIST);
  await open(page, "editor");
  await stayAway(page, 120);
  await expectRelease(page, DIST);

  await open(page);
  await stayAway(page, 120);
  await expectUpdated(page, hosting.root);
});

test("a release that is half uploaded is not installed", async ({ page, hosting: { root } }) => {
  await writeNextRelease(root);
  cpSync(join(DIST, "engine_bg.wasm"), join(root, "engine_bg.wasm"));
  expect(await lookForRelease(page)).toBe("redundant");
  await page.reload();
  await expectRelease(page, DIST);

  await expect.poll(() => pending(page)).toBeUndefined();
  await publish(page, root);
  await page.reload();
  await expectUpdated(page, root);
});
