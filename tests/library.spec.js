// The library: what is kept, finding it, and letting it go.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  SHORT_MATE,
  button,
  expectResult,
  fromMenu,
  open,
  play,
  sheet,
  stored,
  visit,
} from "./player.js";
import { chooseFiles, games, recordKeys, saveAs, scoresheet, openRecord } from "./records.js";

const CLUB = `[Red "许银川"] [Event "五羊杯"] [Date "2001年5月12日"] 1. h2e2 1-0
[Red "Lại Lý Huynh"] [Event "World Cup"] [Date "2019.09.08"] 1. c3c4 1/2-1/2
[Red "吕钦"] [Black "许银川"] [Date "2001.12.01"] 1. g0e2 0-1`;

async function fillLibrary(page) {
  await chooseFiles(page, { "club.pgn": CLUB });
  await button(page, "Save all").tap();
  await expect(page.getByText("Saved in your library: 3.")).toBeVisible();
  await button(page, "My games").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("My games");
}

const more = (page, title) => button(page, `More for ${title}`).tap();

test("games are found by player, event, date and result, and exported together", async ({
  page,
}) => {
  await fillLibrary(page);
  await page.reload();
  for (const [words, found] of [
    ["lai ly", ["Lại Lý Huynh"]],
    ["五羊", ["许银川"]],
    ["2001-5", ["许银川"]],
    ["nobody", []],
    ["2001", ["许银川", "吕钦 vs 许银川"]],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await expect(games(page).locator("b")).toHaveText(found);
  }
  await button(page, "Export").tap();
  const { bytes } = await saveAs(page, "PGN");
  expect(bytes.toString().match(/(?<=\[Red ")[^"]*/g)).toEqual(["许银川", "吕钦"]);
  await button(sheet(page), "Close").tap();
  await page.getByRole("combobox", { name: "Result" }).selectOption("Black wins");
  await expect(games(page).locator("b")).toHaveText(["吕钦 vs 许银川"]);
});

test("games are listed with their opening, and picked by it with its variations", async ({
  page,
}) => {
  await fillLibrary(page);
  await open(page, "analysis?moves=b2e2,b7e7");
  await button(page, "Save").tap();
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(games(page).first()).toContainText("Same Direction Cannons");
  await page.getByRole("combobox", { name: "Opening" }).selectOption("Central Cannon · 2");
  await expect(games(page).locator("b")).toHaveText([/^Study \d{4}/, "许银川"]);
  await games(page).last().tap();
  await expect(scoresheet(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Found: 2 of 4")).toBeVisible();

  await page.getByRole("combobox", { name: "Opening" }).selectOption("Soldier Opening · 1");
  await more(page, "Lại Lý Huynh");
  await button(sheet(page), "Delete this game").tap();
  await expect(games(page)).toHaveCount(3);
});

test("untitled records read differently, and are found by the words of their rows", async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2024, 2, 9, 12));
  await fillLibrary(page);
  await open(page, "analysis?moves=b2e2,b7e7");
  await button(page, "Save").tap();
  await open(page, "analysis?moves=c3c4");
  await button(page, "Save").tap();
  await page.getByRole("link", { name: "Library" }).tap();
  const studies = [/^Study 2024.03.09 12:00/, /^Study 2024.03.09 12:00/];
  await expect(games(page).filter({ hasText: "12:00 (2)" })).toHaveCount(1);
  for (const [words, found] of [
    ["2024-3-9", studies],
    ["2024-3-10", []],
    ["study", studies],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await expect(games(page).locator("b")).toHaveText(found);
  }
});

test("the names of openings are fetched once for two pages, and again after a failure", async ({
  page,
}) => {
  const asked = [];
  await page.route("**/names.tsv", (route) => asked.push(route));
  await fillLibrary(page);
  await expect.poll(() => asked.length).toBe(1);
  await open(page, "analysis?moves=h2e2");
  expect(asked).toHaveLength(1);
  const failed = page.waitForEvent("requestfailed");
  await asked[0].abort();
  await failed;
  await page.unroute("**/names.tsv");
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(games(page).first()).toContainText("Central Cannon");
});

test("a late failure in the last language leaves the names of openings in this one", async ({
  page,
}) => {
  const asked = [];
  await page.route("**/names.tsv", (route) => asked.push(route));
  await fillLibrary(page);
  await button(page, "Settings").tap();
  await page.getByRole("combobox", { name: "Language" }).selectOption("简体中文");
  await expect.poll(() => asked.length).toBe(2);
  await asked[1].continue();
  await expect(games(page).first()).toContainText("中炮");
  const failed = page.waitForEvent("requestfailed");
  await asked[0].abort();
  await failed;
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(games(page).first()).toContainText("中炮");
});

test("a search outlasts a Back that comes before its game has opened", async ({ page }) => {
  await fillLibrary(page);
  await page.getByRole("searchbox").fill("五羊");
  await expect(games(page)).toHaveCount(1);
  // A busy page hears of both changes of address only after the second.
  await games(page).evaluate((game) => {
    game.click();
    location.hash = "#/library";
  });
  await expect(games(page)).toBeFocused();
  await expect(page.getByRole("searchbox")).toHaveValue("五羊");
});

test("notes on a file's game are there on coming back, in one copy and in the export", async ({
  page,
}) => {
  await chooseFiles(page, { "club.pgn": CLUB });
  await games(page).nth(1).tap();
  await play(page, "g3g4");
  await fromMenu(page, "Next game");
  await expect(scoresheet(page)).not.toContainText("P3+1");
  await fromMenu(page, "Previous game");
  await expect(scoresheet(page)).toContainText("P3+1");
  await play(page, "b2e2");
  await button(page, "Back to the list").tap();
  await expect(games(page).nth(1)).toBeFocused();
  expect(await recordKeys(page)).toHaveLength(1);
  await button(page, "Export").tap();
  expect((await saveAs(page, "PGN")).bytes.toString().match(/\(1\. /g)).toHaveLength(2);
});

test("after Save all, notes go to the saved game, and the list follows Next game", async ({
  page,
}) => {
  await chooseFiles(page, { "club.pgn": CLUB });
  await button(page, "Save all").tap();
  await games(page).first().tap();
  await fromMenu(page, "Next game");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lại Lý Huynh");
  await play(page, "g3g4");
  await button(page, "Back to the list").tap();
  await expect(games(page).nth(1)).toBeFocused();
  await button(page, "Save all").tap();
  await expect(page.getByText("Saved in your library: 3.")).toBeVisible();
  expect(await recordKeys(page)).toHaveLength(3);
});

test("the library leads back to the file that is open", async ({ page }) => {
  await chooseFiles(page, { "club.pgn": CLUB });
  await games(page).first().tap();
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(page.getByRole("note")).toHaveText("club.pgn · Games: 3");
  await expectAccessible(page);
  await button(page, "Open").tap();
  await expect(games(page)).toHaveCount(3);
});

test("a list with nothing to practise says so, and stays", async ({ page }) => {
  await fillLibrary(page);
  await button(page, "Practise").tap();
  await expect(page.getByText("This list has no set-up position to solve.")).toBeInViewport();
  await expect(games(page)).toHaveCount(3);
});

test("a game opened by the keyboard takes the focus", async ({ page }) => {
  await fillLibrary(page);
  await games(page).first().focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".study h1")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Review")).toBeFocused();
});

test("deletions are undone one by one", async ({ page }) => {
  await fillLibrary(page);
  const before = await stored(page);
  for (const title of ["许银川", "Lại Lý Huynh"]) {
    await more(page, title);
    await button(sheet(page), "Delete this game").tap();
  }
  await expect(games(page)).toHaveCount(1);
  await expect(button(page, "Undo")).toBeFocused();
  await button(page, "Undo").tap();
  await expect(games(page)).toHaveCount(2);
  await expect(button(page, "Undo")).toBeFocused();
  await button(page, "Undo").tap();
  await expect(button(page, "Undo")).toBeHidden();
  await expect(games(page).filter({ hasText: /^许银川/ })).toBeFocused();
  expect(await stored(page)).toEqual(before);
});

test("a played game arrives by itself, and stays one game when renamed", async ({ page }) => {
  await open(page);
  await play(page, SHORT_MATE);
  await expect(sheet(page)).toBeVisible();
  await visit(page, "library");
  await expect(games(page)).toContainText("Red wins");
  await more(page, "Red vs Black");
  await sheet(page).getByRole("textbox", { name: "Title" }).fill("Double cannons");
  await button(sheet(page), "Rename").tap();
  await page.reload();
  await expect(games(page).locator("b")).toHaveText(["Double cannons"]);
  await games(page).tap();
  await expect(scoresheet(page)).toBeVisible();
  await page.keyboard.press("End");
  await expectResult(page, "1-0", "checkmate");

  await page.goBack();
  await more(page, "Double cannons");
  await button(sheet(page), "Delete this game").tap();
  await page.reload();
  await expect(page.getByText("Every game that you play is kept here.")).toBeVisible();
});

test("a record too big for the room left can still be studied and exported", async ({ page }) => {
  await visit(page, "library");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  await expect(page.getByText("Room for about")).toBeHidden();
  await page.evaluate(() => localStorage.setItem("other", "x".repeat(4_900_000)));
  await page.reload();
  await expect(page.getByText(/^Room for about 1[5-9]0 more games$/)).toBeVisible();

  await openRecord(page, `1. h2e2 h9g7 {${"long ".repeat(100_000)}}`);
  await play(page, "c3c4");
  await expect(page.getByRole("alert")).toContainText("There is no room to save this record");
  expect(await recordKeys(page)).toEqual([]);
  await page.getByRole("link", { name: "Play" }).tap();
  await expect(button(page, "Undo")).toBeVisible();
  await play(page, "b2e2");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await expect(scoresheet(page)).toContainText("P7+1");
  await button(page, "Export").tap();
  expect((await saveAs(page, "PGN")).bytes.toString()).toContain("(1. C3-C4)");
});

test("a list does not take its scroll from the one before", async ({ page }) => {
  const many = Array.from({ length: 30 }, (_, n) => `[Red "P${n}"] 1. h2e2 1-0`);
  await chooseFiles(page, { "many.pgn": many.join("\n") });
  await button(page, "Save all").tap();
  await games(page).last().scrollIntoViewIfNeeded();
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(page.getByRole("heading", { name: "My games" })).toBeInViewport();
});
