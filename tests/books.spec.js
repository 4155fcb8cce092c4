// Books: finding a page, reading it, the bookmark, and playing a composition out.

import { expectAccessible } from "./axe.js";
import { test, withoutCollections } from "./collections.js";
import { expect } from "./fixtures.js";
import { board, button, exercise, heading, link, open, play, status, visit } from "./player.js";
import { recordKeys, scoresheet } from "./records.js";

const BOOK = "books/mei-hua-quan";

test("a book is read by chapter with its variations, and keeps the reader's place", async ({
  page,
}) => {
  await visit(page, "library");
  await link(page, "Books").tap();
  await expect(link(page, "The Plum Blossom Spring")).toContainText("Diagrams: 4");
  await expectAccessible(page);
  await link(page, "The Plum Blossom Spring").tap();
  await expect(page.locator("[data-page] b")).toHaveText([
    "1. Two chariots",
    "2. The Seven Stars Gather",
    "3. A flawed line",
  ]);
  await expect(page.locator("[data-page='1'] .piece")).toHaveCount(6);
  await expectAccessible(page);
  await page.locator("[data-page='1']").tap();
  await expect(scoresheet(page).locator(".branch")).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Next page").tap();
  await expect(heading(page)).toHaveText("2. The Seven Stars Gather");
  await button(page, "Back to the list").tap();
  await link(page, "Last volume").tap();
  await expect(page.locator("[data-page] b")).toHaveText(["Same Direction Cannons"]);

  await visit(page, "books");
  await page.reload();
  await link(page, "Read on").tap();
  await expect(heading(page)).toHaveText("2. The Seven Stars Gather");
  expect(await recordKeys(page)).toEqual([]);

  await button(page, "Settings").tap();
  for (const [language, title] of [
    ["繁體中文", "2. 七星聚會"],
    ["Tiếng Việt", "2. Thất tinh tụ hội"],
  ]) {
    await page.getByRole("combobox").first().selectOption(language);
    await expect(page.locator("h1")).toHaveText(title);
  }
});

test("a page is found by its title, and Back returns to the search", async ({ page }) => {
  await visit(page, "books");
  await page.getByRole("searchbox").fill("七星聚會");
  await expect(page.locator("[data-book] b")).toHaveText(["2. The Seven Stars Gather"]);
  await expectAccessible(page);
  await page.locator("[data-book]").tap();
  await expect(heading(page)).toHaveText("2. The Seven Stars Gather");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("七星聚會");
  await page.getByRole("searchbox").fill("nothing");
  await expect(page.getByText("No title has those words.")).toBeVisible();
  await page.getByRole("searchbox").clear();
  await expect(link(page, "Read on")).toBeVisible();
  await expect(page).toHaveURL(/#\/books$/);
});

test("a reader's own move is kept in the library, and is there on coming back", async ({
  page,
}) => {
  await open(page, `${BOOK}/4`);
  await play(page, "c3c4");
  await button(page, "Previous page").tap();
  await button(page, "Next page").tap();
  await expect(scoresheet(page)).toContainText("P7+1");
  expect(await recordKeys(page)).toHaveLength(1);
});

test("a win and a draw are played out, and a flaw is laid at the book's door", async ({ page }) => {
  await open(page, `${BOOK}/1`);
  await link(page, "Play it out: Red to win").tap();
  await expect(exercise(page)).toHaveAttribute("data-puzzle", "open");
  await play(page, "a7a6");
  await expect(exercise(page)).toHaveAttribute("data-puzzle", "failed");
  await expectAccessible(page);
  await button(page, "Try again").tap();
  await play(page, "i5i9");
  await expect(status(page)).toContainText("As in the book");
  await play(page, "a7a8");
  await expect(status(page)).toContainText("As in the book");
  await play(page, "i9f9");
  await expect(status(page)).toHaveAttribute("data-result", "1-0");

  await open(page, `${BOOK}/2/play`);
  await expect(board(page)).toHaveAttribute("data-fen", / b /);
  await play(page, "c9e7");
  await expect(status(page)).toContainText("You have held the draw.");

  await open(page, `${BOOK}/3/play`);
  await play(page, "a7a8");
  await expect(status(page)).toContainText("the computer refutes it");
  await expect(exercise(page)).toHaveAttribute("data-puzzle", "solved");

  await visit(page, BOOK);
  await expect(page.locator("[data-page]").filter({ hasText: "Played out" })).toHaveCount(3);
  await visit(page, `${BOOK}/5`);
  await expect(page.getByRole("alert")).toContainText("no such book or page");
});

withoutCollections("a site without books has no way to them", async ({ page }) => {
  await visit(page, "books");
  await expect(heading(page)).toHaveText("My games");
  await expect(link(page, "Books")).toHaveCount(0);
});
