// The analysis board: variations, notes, the engine and the explorer.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  SHORT_MATE,
  START_FEN,
  board,
  button,
  fen,
  fromMenu,
  open,
  play,
  point,
  sheet,
  tap,
  visit,
} from "./player.js";
import {
  STUDY,
  STUDY_END,
  chooseFiles,
  games,
  recordKeys,
  scoresheet,
  openRecord,
} from "./records.js";
import { catalogue } from "./catalogues.js";

const moves = (page) => scoresheet(page).locator("button:not(.branch)");
const shown = (page) => scoresheet(page).locator("[aria-current]");

test("the buttons, the keys and the list walk the tree", async ({ page }) => {
  await openRecord(page);
  await button(page, "Next").tap();
  await page.keyboard.press("ArrowRight");
  await expect(shown(page)).toHaveText("H8+7");
  await button(scoresheet(page), "1… C8=5 2. H2+3").tap();
  await expect(moves(page)).toHaveText(["C2=5", "C8=5", "H2+3"]);
  await page.keyboard.press("ArrowLeft");
  await expect(shown(page)).toHaveText("C2=5");
  await play(page, "h7e7");
  await button(page, "End").tap();
  await expect(board(page)).toHaveAttribute("data-fen", STUDY_END);
  await button(page, "Start").tap();
  await tap(page, "h0 f1");
  await expect(page.getByRole("alert")).toHaveText("The elephant blocks this horse’s leg.");
  expect(await recordKeys(page)).toEqual([]);
});

test("the move list and the result change in the same frame as the board", async ({ page }) => {
  await open(page, `analysis?moves=${SHORT_MATE.split(" ")}`);
  await board(page).evaluate((board) => {
    globalThis.seen = [];
    const text = (selector, name) => document.querySelector(selector).getAttribute(name);
    const note = () =>
      requestAnimationFrame(() =>
        globalThis.seen.push([
          text("[data-result]", "data-result"),
          text("[data-index][aria-current]", "data-index"),
        ]),
      );
    new MutationObserver(note).observe(board, { attributeFilter: ["data-fen"] });
  });
  for (const [name, index] of [
    ["Previous", 5],
    ["Previous", 4],
    ["End", 6],
  ]) {
    await button(page, name).tap();
    await expect(shown(page)).toHaveAttribute("data-index", String(index));
  }
  await expect
    .poll(() => page.evaluate(() => globalThis.seen))
    .toEqual([
      ["*", "5"],
      ["*", "4"],
      ["1-0", "6"],
    ]);
});

test("on a phone the explorer, the engine and the review take turns", async ({ page }) => {
  await open(page, "analysis?moves=h2e2,h9g7");
  for (const name of ["Engine", "Openings", "Review", "Engine"]) {
    await button(page, name).tap();
    await expect(page.locator(".heading [aria-pressed=true]")).toHaveText([name]);
  }
});

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false });

  test("the explorer and the review take turns beside the engine", async ({ page }) => {
    await open(page, "analysis?moves=h2e2,h9g7");
    await button(page, "Engine").click();
    for (const name of ["Openings", "Review", "Openings"]) {
      await button(page, name).click();
      await expect(page.locator(".heading [aria-pressed=true]")).toHaveText([name, "Engine"]);
    }
    await open(page, "review?moves=h2e2,h9g7");
    const findings = page.getByRole("group", { name: "Review" }).getByRole("table");
    await expect(findings).toBeVisible({ timeout: 60_000 });
  });

  test("the sheet for pasting takes text at once", async ({ page }) => {
    await visit(page, "library");
    await button(page, "Paste").click();
    await expect(sheet(page).getByRole("textbox")).toBeFocused();
    await page.keyboard.insertText("1. h2e2 h9g7");
    await button(sheet(page), "Open").click();
    await expect(scoresheet(page).getByRole("button")).toHaveCount(2);
  });

  test("a comment is typed at once, after what is there", async ({ page }) => {
    await open(page, "analysis?moves=h2e2");
    const comment = sheet(page).getByRole("textbox", { name: "Comment" });
    for (const words of ["Central", " cannon"]) {
      await shown(page).click();
      await expect(comment).toBeFocused();
      await page.keyboard.type(words);
      await page.keyboard.press("Escape");
    }
    await expect(scoresheet(page)).toContainText("Central cannon");
  });
});

test("a new move branches, and is kept with its notes", async ({ page }) => {
  await openRecord(page);
  await play(page, "c3c4");
  await expect(page.getByText("Saved in your library.")).toBeVisible();
  await fromMenu(page, "Comment");
  await sheet(page).getByRole("radio", { name: "!?" }).check();
  await sheet(page).getByRole("textbox", { name: "Comment" }).pressSequentially("Quiet too");
  await page.keyboard.press("Escape");
  await fromMenu(page, "Correct the game", "Edit");
  await fromMenu(page, "Promote variation", "Edit");
  await fromMenu(page, "Details", "Edit");
  await sheet(page).getByRole("textbox", { name: "Title" }).fill("Mine");

  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mine");
  await expect(moves(page)).toHaveText(["P7+1"]);
  await expect(moves(page)).toHaveAttribute("data-mark", "!?");
  await expect(scoresheet(page)).toContainText("Quiet too");
  expect(await recordKeys(page)).toHaveLength(1);
});

test("a variation is deleted, and the deletion undone", async ({ page }) => {
  await openRecord(page);
  await play(page, "h2e2 h7e7 h0g2");
  await fromMenu(page, "Delete variation", "Edit");
  await expect(scoresheet(page)).not.toContainText("C8=5");
  await button(page, "Undo").tap();
  await page.reload();
  await expect(scoresheet(page)).toContainText("C8=5");
});

test("mirroring exchanges the wings, and a change of language keeps the place", async ({
  page,
}) => {
  await open(page, "analysis?moves=h2e2,h9g7");
  await fromMenu(page, "Mirror", "Edit");
  await expect(moves(page)).toHaveText(["C8=5", "H2+3"]);
  await expect(point(page, "c7")).toHaveAccessibleName("c7, black horse");
  await button(page, "Previous").tap();
  await button(page, "Settings").tap();
  await page.getByRole("combobox", { name: "Language" }).selectOption("简体中文");
  await expect(page.locator("main [aria-current]")).toHaveText("炮八平五");
});

test("autoplay plays to the end, and can be paused", async ({ page }) => {
  await page.clock.install();
  await openRecord(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await fromMenu(page, "Autoplay", "practise");
  await expect(button(page, "Pause")).toBeVisible();
  await page.clock.runFor(1500);
  await button(page, "Pause").tap();
  await page.clock.runFor(5000);
  await expect(shown(page)).toHaveText("C2=5");
  await fromMenu(page, "Autoplay", "practise");
  await page.clock.runFor(5000);
  await expect(board(page)).toHaveAttribute("data-fen", STUDY_END);
  await expect(button(page, "Next")).toBeDisabled();
});

test("each tap on Next steps once, however quick, and a press shows", async ({ page }) => {
  await open(page, `analysis?moves=${SHORT_MATE.split(" ")}`);
  await button(page, "Start").tap();
  const next = button(page, "Next");
  const { x, y } = await next.boundingBox();
  for (let taps = 0; taps < 4; taps++) await page.touchscreen.tap(x + 20, y + 20);
  await expect(shown(page)).toHaveAttribute("data-index", "3");
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await expect(next).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await page.mouse.up();
  await expect(shown(page)).toHaveAttribute("data-index", "4");
  await button(page, "Previous").tap();
  await expect(shown(page)).toHaveAttribute("data-index", "3");
});

test("the engine runs on request, and a tap plays its line", async ({ page }) => {
  await open(page, "analysis?fen=4k4/R8/9/9/9/9/9/9/9/1R1K5 w");
  expect(page.workers()).toEqual([]);
  const frame = await board(page).boundingBox();
  await button(page, "Engine").tap();
  const lines = page.getByRole("group", { name: "Engine" }).getByRole("button");
  await expect(lines).toHaveCount(3);
  await expect(lines.first()).toHaveText("Red mates in 1R8+9");
  await expect(board(page).locator(".arrow")).toHaveCount(3);
  await expect(page.locator(".gauge")).toHaveCSS("--red-share", "100%");
  expect(await board(page).boundingBox()).toEqual(frame);
  await lines.first().tap();
  await expect(page.locator("[data-result]")).toHaveAttribute("data-reason", "checkmate");
  await expect(lines).toHaveCount(0);
  await button(page, "Engine").tap();
  await expect.poll(() => page.workers()).toEqual([]);
});

test("an explorer with nothing to list leaves the moves in view", async ({ page }) => {
  await open(page, "analysis?moves=h2e2");
  await button(page, "Openings").tap();
  await expect(scoresheet(page)).toBeHidden();
  await play(page, "a9a8 a0a1 a8f8");
  await expect(page.getByRole("group", { name: "Openings" }).getByRole("status")).toBeVisible();
  await expect(shown(page)).toBeInViewport();
});

test("turning the phone leaves the move shown in view", async ({ page }) => {
  await page.setViewportSize({ width: 412, height: 915 });
  const game = "h2e2,i6i5,e2e6,i5i4,b2b6,i4i3,b6b4,i3h3,c3c4,h3g3,a3a4,g3f3";
  await open(page, `analysis?moves=${game}`);
  await expect(shown(page)).toBeInViewport({ ratio: 0.95 });
  await page.setViewportSize({ width: 915, height: 300 });
  await expect(shown(page)).toBeInViewport({ ratio: 0.95 });
});

test("the explorer shows what masters played, on either wing, and the opening is named", async ({
  page,
}) => {
  await open(page, "analysis?moves=b2e2");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Central Cannon");
  await button(page, "Openings").tap();
  const rows = page.getByRole("group", { name: "Openings" }).getByRole("button");
  await expect(rows.first()).toHaveAccessibleName(/^H2\+3: \d{4,} games\. Red won \d\d%/);
  await rows.first().tap();
  await play(page, "b0c2 h9g7");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "Central Cannon vs Screen Horses",
  );
  await play(page, "e0e1");
  await expect(page.getByText("Few master games, or none")).toBeVisible();
});

test("the editor takes the position shown", async ({ page }) => {
  await open(page, "analysis?moves=h2e2");
  const position = await fen(page);
  await fromMenu(page, "Edit position");
  await expect(button(page, "Clear")).toBeVisible();
  expect((await fen(page)).split(" ", 2)).toEqual(position.split(" ", 2));
  await button(page, "Reset").tap();
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
});

for (const [language, colorScheme, width, height] of [
  ["en", "light", 360, 640],
  ["zh-Hans", "dark", 1180, 820],
  ["zh-Hant", "light", 760, 360],
  ["vi", "dark", 360, 640],
]) {
  test.describe(`${language}, ${colorScheme}, ${width}×${height}`, () => {
    test.use({ locale: language, colorScheme, viewport: { width, height } });
    const words = catalogue(language);

    test("the pages and sheets of records fit the screen, and axe passes them", async ({
      page,
    }) => {
      const press = async (scope, key, outcome) => {
        await button(scope, words[key]).tap();
        await expect(outcome.first()).toBeVisible();
        await expectAccessible(page);
        const spills = await page.evaluate(() =>
          [...document.querySelectorAll("main, dialog")].some(
            (box) => box.scrollWidth > box.clientWidth,
          ),
        );
        expect(spills, key).toBe(false);
      };
      await chooseFiles(page, { "two.pgn": `${STUDY}\n1. h2h0` });
      await press(
        page,
        "library.save_all",
        page.getByText(words["library.saved"].replace("{0}", 2)),
      );
      await games(page).first().tap();
      await press(page, "analysis.engine", page.locator(".engine-lines button"));
      await press(page, "explorer.title", page.locator(".explorer button"));
      for (const item of ["analysis.note", "analysis.details", "share"]) {
        await button(page, words["play.more"]).tap();
        await sheet(page).locator("summary").last().tap();
        await press(sheet(page), item, sheet(page).locator("textarea, input"));
        await button(sheet(page), words.close).tap();
      }
      await visit(page, "library");
      await press(page, "editor.title", page.locator(".tray"));
    });
  });
}
