// Never a blank page: not in an old browser, not when a download fails, and not after a panic.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../src/tools/scripts/server.js";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { alert, board, button, fen, open, play, point, sheet, tap, visit } from "./player.js";

const OLD_BROWSERS = {
  "no WebAssembly": () => delete globalThis.WebAssembly,
  "no reference types": () => {
    WebAssembly.Module = function () {
      throw new WebAssembly.CompileError("invalid value type");
    };
  },
  ...Object.fromEntries(
    ["overflow", "aspect-ratio"].map((feature) => [
      `no ${feature}`,
      `CSS.supports = (condition) => !condition.includes("${feature}")`,
    ]),
  ),
};

for (const [lack, imitate] of Object.entries(OLD_BROWSERS)) {
  test(`a browser with ${lack} is told which ones will do`, async ({ page }) => {
    await page.addInitScript(imitate);
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(alert(page)).toContainText("This browser cannot run Chuhe");
    await expect(alert(page)).toContainText("Chrome 99+, Firefox 115+, Safari 16.4+");
    await expect(board(page)).toHaveCount(0);
  });
}

test("a browser without container queries, :has() or dvh can be played in", async ({ page }) => {
  await page.route("**/*.css", async (route) => {
    const css = await (await route.fetch()).text();
    const body = css.replaceAll(/container|:has|(?<=\d)(cq[wh]|dvh)/g, "$&-unknown");
    await route.fulfill({ contentType: "text/css", body });
  });
  await open(page, "new?opponent=local&minutes=10");
  await play(page, "h2e2");
  await tap(page, "h9");
  const size = (part) => part.evaluate((it) => parseFloat(getComputedStyle(it).width));
  for (const [width, height] of [
    [360, 560],
    [844, 390],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator(".board, .seat > *, [data-ply], .action").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const frame = await board(page).boundingBox();
    expect(frame.width / frame.height).toBeCloseTo(900 / 1060, 2);
    expect(frame.height).toBeGreaterThan(height / 2);
    expect(await size(page.locator(".hand"))).toBeCloseTo(
      (await point(page, "h9").boundingBox()).width,
      0,
    );
  }
  await visit(page, "library");
  await expect(page.locator("[type=file]")).toHaveCSS("opacity", "0");
});

/** What every supported browser has, as the compiler names it. */
const WASM_FEATURES = `bulk-memory bulk-memory-opt call-indirect-overlong multivalue mutable-globals
  nontrapping-fptoint reference-types sign-ext simd128`.split(/\s+/);

test("no module needs WebAssembly that a supported browser lacks", () => {
  const features = readdirSync(DIST)
    .filter((file) => file.endsWith(".wasm"))
    .map((file) => new WebAssembly.Module(readFileSync(join(DIST, file))))
    .flatMap((module) => WebAssembly.Module.customSections(module, "target_features"))
    .flatMap((section) =>
      Buffer.from(section)
        .toString("latin1")
        .match(/[a-z][a-z\d-]+/g),
    );
  expect(features).toContain("simd128");
  expect(features.filter((feature) => !WASM_FEATURES.includes(feature))).toEqual([]);
});

test("an old browser offers its link, to be opened in another", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.addInitScript(OLD_BROWSERS["no WebAssembly"]);
  await page.goto("./#/join/abc");
  await button(page, "Copy the link").tap();
  await expect(page.getByRole("status")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("a second half that hangs is reported, and shown if it arrives after all", async ({
  page,
}) => {
  let held;
  await page.route("**/*_rest.wasm", (route) => (held = route));
  await page.clock.install();
  const words = page.waitForResponse("**/lang/rest/en.json");
  await page.goto("./#/rules");
  await (await words).finished();
  await expect.poll(() => held).toBeDefined();
  await page.clock.runFor(21_000);
  await expect(alert(page)).toContainText("This could not be loaded");
  await held.continue();
  await expect(page.getByRole("heading", { name: "Rules", exact: true })).toBeVisible();
});

for (const [locale, language, title, colorScheme] of [
  ["fr-FR", "en", "This browser cannot run Chuhe", "light"],
  ["zh-CN", "zh-Hans", "此浏览器无法运行楚河", "dark"],
  ["zh-HK", "zh-Hant", "此瀏覽器無法執行楚河", "light"],
  ["vi-VN", "vi", "Trình duyệt này không chạy được Chuhe", "dark"],
]) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme });

    test(`the message is in ${language}, and passes axe`, async ({ page }) => {
      await page.addInitScript(OLD_BROWSERS["no WebAssembly"]);
      await page.goto("./");
      await expect(page.getByRole("heading")).toHaveText(title);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expectAccessible(page);
    });
  });
}

for (const file of ["chuhe-web-*.js", "chuhe-web-*_bg.wasm", "*.css", "lang/*"]) {
  test(`a failed download of ${file} can be tried again, at the same link`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./#/analysis?moves=h2e2");
    await expect(alert(page)).toContainText("Chuhe could not be loaded");
    await page.unroute(`**/${file}`);
    await button(page, "Try again").tap();
    await expect(board(page)).toHaveAttribute("data-fen", /1C2C4/);
  });
}

test("a slow download says that it is loading", async ({ page }) => {
  let held;
  await page.route("**/*_bg.wasm", (route) => (held = route));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("heading")).toHaveText("Chuhe · Xiangqi");
  await expectAccessible(page);
  await expect.poll(() => held).toBeDefined();
  await held.continue();
  await expect(board(page)).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("the player's language and theme come before the browser's", async ({ page }) => {
  await open(page);
  await button(page, "Settings").tap();
  await sheet(page).getByRole("radio", { name: "Dark" }).check();
  await sheet(page).getByRole("combobox", { name: "Language" }).selectOption("Tiếng Việt");
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(button(page, "Thử lại")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

/** The app panics rather than make a secret without random numbers. */
const withholdRandomNumbers = (page) =>
  page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("No random numbers");
    };
  });

const PANICS = {
  "under an open sheet": async (page) => {
    await button(page, "New").tap();
    await sheet(page).getByRole("radio", { name: "Invite a friend" }).check();
    await withholdRandomNumbers(page);
    await button(sheet(page), "Create the invitation").tap();
  },
  "as a page opens": async (page) => {
    await withholdRandomNumbers(page);
    await page.goto("./#/new?opponent=friend");
  },
};

for (const [when, cause] of Object.entries(PANICS)) {
  test(`a panic ${when} offers a reload, which keeps the game`, async ({ page, problems }) => {
    await open(page);
    await play(page, "h2e2 h9g7");
    const position = await fen(page);
    const logged = page.waitForEvent("console", (line) => line.text().includes("panicked at"));
    await cause(page);
    await expect(alert(page)).toContainText("Something went wrong");
    expect((await logged).text()).toMatch(/src\/web\/.*no random numbers/s);
    await expect(board(page)).toBeHidden();
    // axe needs them too.
    await page.evaluate(() => delete crypto.getRandomValues);
    await expectAccessible(page);

    await button(page, "Reload").tap();
    await expect(board(page)).toBeVisible();
    await expect(board(page)).toHaveAttribute("data-fen", position);
    expect(problems.splice(0)).toContainEqual(expect.stringContaining("unreachable"));
    await play(page, "h0g2");
  });
}

test("an error that is no panic leaves the game alone", async ({ page, problems }) => {
  await open(page);
  await page.evaluate(() => reportError(new Error("From an extension")));
  await play(page, "h2e2");
  await expect(alert(page)).toHaveCount(0);
  expect(problems.splice(0)).toHaveLength(1);
});
