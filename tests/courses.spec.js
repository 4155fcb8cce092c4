// The courses' pages, and getting through a lesson.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { board, button, fen, link, open, play, status, visit } from "./player.js";

const step = (page, number, of) => page.getByRole("img", { name: `Step ${number} of ${of}` });

test("a lesson resumes after a reload, and skipping does not finish it", async ({ page }) => {
  await open(page, "lessons/check");
  await play(page, "h7f8");
  await button(page, "Continue").tap();
  await expect(step(page, 2, 3)).toBeVisible();
  await page.reload();
  await expect(step(page, 2, 3)).toBeVisible();
  await button(page, "Skip").tap();
  await expect(step(page, 3, 3)).toBeVisible();
  await play(page, "a5e5");
  await expectAccessible(page);
  await button(page, "Back").tap();
  await expect(link(page, "Check Done")).toHaveCount(0);

  await link(page, "Next lesson Check Continue").tap();
  await expect(step(page, 2, 3)).toBeVisible();
  await play(page, "d0e1");
  await button(page, "Back").tap();
  await expect(link(page, "Check Done")).toBeFocused();
  await expectAccessible(page);
});

test("a wrong move gets its reason, and a wrong check its escape", async ({ page }) => {
  await open(page, "lessons/general/2");
  await play(page, "e0f0");
  await expect(status(page)).toContainText("another piece should move: the advisor");
  await open(page, "lessons/checkmate");
  await play(page, "a8a9");
  await expect(status(page)).toContainText("general steps away with K5+1");
  expect(await fen(page)).toMatch(/^R8\/4k4\//);
  await button(page, "Try again").tap();
  await play(page, "i0i9");
  await expect(status(page)).toContainText("That is the aim of the game");
});

test("Back from a lesson returns to its board in the course", async ({ page }) => {
  await visit(page, "courses/basics");
  const tile = page.locator("a[href^='#/lessons/']").last();
  await tile.tap();
  await expect(board(page)).toBeVisible();
  await page.goBack();
  await expect(tile).toBeFocused();
  await expect(tile).toBeInViewport();
});

test("a course in a pack is played to a masters' game, and explains a careless move", async ({
  page,
}) => {
  await visit(page, "courses/mates");
  await link(page, "Double chariots").tap();
  await expect(board(page)).toBeVisible();
  await play(page, "b4d4");
  await expect(status(page)).toContainText("leave no way out");
  await open(page, "lessons/mate-double-chariot/4");
  await expect(page.getByText("Lü Qin – Hu Ronghua, 2001")).toBeVisible();

  await open(page, "lessons/tactic-meet-skewer");
  await expect(status(page)).toContainText("See the danger");
  await play(page, "a3a4");
  await expect(status(page)).toContainText("A skewer");
});
