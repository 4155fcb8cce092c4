// Four languages and two themes, each without an accessibility fault.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, serve } from "../src/tools/scripts/server.js";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { SHORT_MATE, board, button, open, play, sheet, visit } from "./player.js";
import { catalogue } from "./catalogues.js";

for (const [locale, language, firstMove, colorScheme] of [
  ["en-GB", "en", "C2=5", "dark"],
  ["zh-CN", "zh-Hans", "炮二平五", "light"],
  ["zh-HK", "zh-Hant", "炮二平五", "dark"],
  ["vi-VN", "vi", "P2-5", "light"],
]) {
  test.describe(`a ${locale} browser, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });
    const words = catalogue(language);

    test("gets its language alone, on pages and sheets that axe passes", async ({ page }) => {
      const catalogues = [];
      page.on("request", (request) => catalogues.push(...(request.url().match(/lang\/.*/) ?? [])));
      await open(page);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      expect(catalogues).toEqual([`lang/${language}.json`]);
      await expectAccessible(page);

      for (const action of ["play.new", "play.more"]) {
        await button(page, words[action]).tap();
        await expect(sheet(page).getByRole("button").nth(1)).toBeVisible();
        await expectAccessible(page);
        await button(sheet(page), words.close).tap();
      }
      await play(page, SHORT_MATE);
      await expect(page.locator("[data-ply='1']")).toHaveText(firstMove);
      await expect(button(page, words["result.again"])).toBeVisible();
      await expectAccessible(page);

      for (const [route, text] of [
        ["rules", "rules.title"],
        ["about", "about.title"],
        ["lessons/horse", "exercise.restart"],
        ["nowhere", "link.unknown"],
      ]) {
        await visit(page, route);
        await expect(page.getByRole("main")).toContainText(words[text]);
        await expectAccessible(page);
      }
      await page.reload();
      await expect(page.getByRole("alert")).toContainText(words["link.unknown"]);
    });
  });
}

// Axe sees a pressed or hovered button only by chance, so every pair is put before it.
test("every ink can be read on every ground", async ({ page }) => {
  await open(page, "analysis");
  await page.locator("main").evaluate((main) => {
    main.replaceChildren(Object.assign(document.createElement("h1"), { textContent: "Inks" }));
    main.className = "";
    for (const ground of ["page", "card", "well"]) {
      for (const ink of ["text", "dim", "accent", "doubt", "warning", "danger"]) {
        const sample = main.appendChild(document.createElement("p"));
        sample.textContent = `${ink} on ${ground}`;
        Object.assign(sample.style, { color: `var(--${ink})`, background: `var(--${ground})` });
      }
    }
  });
  await expectAccessible(page);
});

test("language, theme and pieces can be changed, and are kept", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  await button(page, "More").tap();
  await button(sheet(page), "Settings").tap();
  await expect(page.getByRole("radio", { name: "Dark" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("radio", { name: "Simplified" }).check();
  await expect(board(page).locator("use[href='#g车']")).toHaveCount(4);
  await page.getByRole("radio", { name: "Pictures" }).check();
  await page.getByRole("combobox", { name: "Language" }).selectOption("繁體中文");
  await expect(sheet(page).getByRole("heading")).toHaveText("設定");

  await page.reload();
  await expect(page.locator("[data-ply]")).toHaveText("炮二平五");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(board(page).locator("use[href='#p-chariot']")).toHaveCount(4);
});

for (const [fault, answer] of [
  ["fails", (route) => route.abort()],
  ["hangs", () => {}],
]) {
  test(`a language whose download ${fault} is reported, and the app still starts`, async ({
    page,
  }) => {
    await page.route("**/lang/vi.json", answer);
    await page.clock.install();
    await open(page);
    await button(page, "Settings").tap();
    const language = page.getByRole("combobox", { name: "Language" });
    const asked = page.waitForRequest("**/lang/vi.json");
    await language.selectOption("Tiếng Việt");
    await asked;
    await page.clock.runFor(21_000);
    await expect(page.getByRole("alert")).toContainText("Tiếng Việt could not be loaded");
    await expect(language.locator(":checked")).toHaveText("English");
    await page.reload();
    await expect(board(page)).toBeVisible();
  });
}

test("Settings leads to the credits, and they to the licences", async ({ page, request }) => {
  await open(page);
  await button(page, "Settings").tap();
  await button(sheet(page), "About Chuhe").tap();
  for (const name of ["LXGW WenKai", "Lucide", "Yu-Han Tseng", "XiangqiBench"]) {
    await expect(page.getByRole("main")).toContainText(name);
  }
  const licences = await page.locator("main a[href$='licenses.txt']").evaluate(({ href }) => href);
  expect(await (await request.get(licences)).text()).toContain("leptos");
});

test("with coordinates for moves, the board numbers its ranks from Red's side", async ({
  page,
}) => {
  await open(page);
  await expect(board(page).locator(".files")).toHaveCount(2);
  await button(page, "Settings").tap();
  await sheet(page)
    .getByRole("combobox", { name: "Notation" })
    .selectOption({ label: "Coordinates (h2e2)" });
  await button(sheet(page), "Close").tap();
  const topLeft = board(page).locator(".files[x='-30']").first();
  await expect(topLeft).toHaveText("9");
  await button(page, "Flip").tap();
  await expect(topLeft).toHaveText("0");
});

test("a catalogue that the browser has cached from another release is fetched afresh", async ({
  browser,
}, testInfo) => {
  const root = testInfo.outputPath("site");
  cpSync(DIST, root, { recursive: true });
  const site = await serve({
    root,
    setHeaders: (response) => response.setHeader("Cache-Control", "max-age=600"),
  });
  // The usual context intercepts requests, which turns the HTTP cache off.
  const context = await browser.newContext({ baseURL: site.url });
  const page = await context.newPage();
  await page.goto("./licenses.txt");
  const cached = () => page.evaluate(async () => (await fetch("lang/en.json")).text());

  // In that release one text had another key, and the Library tab another name.
  const earlier = readFileSync(join(DIST, "lang/en.json"), "utf8")
    .replace('"app.title"', '"app.name"')
    .replaceAll('"Library"', '"Archive"');
  writeFileSync(join(root, "lang/en.json"), earlier);
  await cached();
  cpSync(join(DIST, "lang/en.json"), join(root, "lang/en.json"));
  expect(await cached()).toBe(earlier);

  await page.goto("./");
  await expect(page.getByRole("link", { name: "Library" })).toBeVisible();
  await context.close();
  await site.close();
});
