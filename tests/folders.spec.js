// Folders, selecting many games, what rows show, and the opened file across a reload.

import { logOut, register } from "./accounts.js";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { board, button, sheet, stored, visit } from "./player.js";
import { chooseFiles, games, saveAs } from "./records.js";

const CLUB = `[Red "An"] 1. h2e2 {Bold} 1-0
[Red "Bo"] 1. c3c4 0-1
[Red "Cai"] 1. g0e2 0-1`;

const titles = (page) => games(page).locator("b");
const selection = (page) => page.getByRole("group", { name: "For the selected games" });
const folder = (page, name) =>
  page.getByRole("navigation", { name: "Folders" }).getByRole("link", { name });

async function fillLibrary(page, content = CLUB) {
  await chooseFiles(page, { "club.pgn": content });
  await button(page, "Save all").tap();
  await button(page, "My games").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("My games");
}

async function select(page, ...rows) {
  await button(page, "Select").tap();
  for (const row of rows) await games(page).nth(row).tap();
  await expect(page.locator("[data-game][aria-pressed=true]")).toHaveCount(rows.length);
}

test("selected games are exported and moved to a folder, which is renamed and removed", async ({
  page,
}) => {
  await fillLibrary(page);
  await select(page, 0, 2);
  await expectAccessible(page);
  await button(selection(page), "Export").tap();
  const { bytes } = await saveAs(page, "PGN");
  expect(bytes.toString().match(/(?<=\[Red ")[^"]*/g)).toEqual(["An", "Cai"]);
  await button(sheet(page), "Close").tap();

  await button(selection(page), "Move").tap();
  await button(sheet(page), "Create and move").tap();
  await expect(sheet(page).getByRole("alert")).toHaveText("Give the folder a name.");
  await sheet(page).getByRole("textbox").fill("周二 <b>&#?");
  await button(sheet(page), "Create and move").tap();
  await folder(page, "周二 <b>&#?").tap();
  await expect(titles(page)).toHaveText(["An", "Cai"]);
  await page.reload();
  await expect(titles(page)).toHaveText(["An", "Cai"]);
  await expectAccessible(page);
  await games(page).last().tap();
  await button(page, "Back to the list").tap();

  await button(page, "Rename or remove this folder").tap();
  await sheet(page).getByRole("textbox").fill("Club");
  await button(sheet(page), "Rename").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Club");
  await button(page, "Rename or remove this folder").tap();
  await button(sheet(page), "Remove the folder, keep its games").tap();
  await expect(games(page)).toHaveCount(3);
  await button(page, "Undo").tap();
  await expect(folder(page, "Club")).toHaveText("Club2");
});

test("all that a search finds is deleted at once, and comes back at once", async ({ page }) => {
  await fillLibrary(page);
  const before = await stored(page);
  await page.getByRole("combobox", { name: "Result" }).selectOption("Black wins");
  await button(page, "Select").tap();
  await button(page, "Select all").tap();
  await button(selection(page), "Delete").tap();
  await expect(page.getByText("Games deleted: 2.")).toBeVisible();
  await button(page, "Undo").tap();
  await expect(titles(page)).toHaveText(["Bo", "Cai"]);
  expect(await stored(page)).toEqual(before);
});

test("rows show notes, and their own boards as they come into sight", async ({ page }) => {
  const many = Array.from({ length: 60 }, (_, n) => `[Red "P${n}"] 1. h2e2 h9g7 2. e2e6 1-0`);
  await fillLibrary(page, [CLUB, ...many].join("\n"));
  await expect(games(page).filter({ hasText: "Notes" }).locator("b")).toHaveText(["An"]);
  const pieces = (row) => row.locator(".thumbnail .piece");
  await expect(pieces(games(page).first())).toHaveCount(32);
  await expect(pieces(games(page).last())).toHaveCount(0);
  await games(page).last().scrollIntoViewIfNeeded();
  await expect(pieces(games(page).last())).toHaveCount(31);
  await page.getByRole("searchbox").fill("P59");
  await expect(games(page)).toHaveCount(1);
  await expect(pieces(games(page))).toHaveCount(31);
});

test("an opened file outlasts a reload, and is gone for the next account", async ({ page }) => {
  const kept = () => page.evaluate(() => Object.keys(sessionStorage).join());
  for (const changeAccount of [() => register(page, "Lan"), () => logOut(page)]) {
    await chooseFiles(page, { "club.pgn": CLUB });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("club.pgn");
    await page.reload();
    await games(page).nth(1).tap();
    await expect(board(page)).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bo");
    expect(await kept()).toContain("opened-file");

    await changeAccount();
    expect(await kept()).not.toContain("opened-file");
    await visit(page, "library/file");
    await expect(page.getByText("Every game that you play is kept here.")).toBeVisible();
  }
});

test("a file that the tab has no room for outlasts a reload too, until it is closed", async ({
  page,
}) => {
  const isCached = () => page.evaluate(async () => Boolean(await caches.match("opened-file")));
  await visit(page, "library");
  await page.evaluate(() => sessionStorage.setItem("filler", "x".repeat(5_000_000)));
  await chooseFiles(page, { "club.pgn": CLUB.replace("Bold", "long ".repeat(80_000)) });
  await expect.poll(isCached).toBe(true);
  await page.reload();
  await expect(titles(page)).toHaveText(["An", "Bo", "Cai"]);
  await button(page, "My games").tap();
  await button(page, "Close this file").tap();
  await expect.poll(isCached).toBe(false);
});
