// Endings to win or to hold, judged by a table that the device solves or by a book from the pack.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { button, open, play, status } from "./player.js";

test("a move that lets the win go is named at once, and the win is counted down", async ({
  page,
}) => {
  await open(page, "lessons/ending-soldier-advisor");
  await expect(status(page)).toContainText("Red to win");
  await play(page, "c8c9");
  await expect(status(page)).toContainText("That lets the win go");
  await expectAccessible(page);
  await button(page, "Try again").tap();
  await play(page, "c8d8");
  await expect(status(page)).toContainText("You win in 2");
});

test("a move that lets the draw go is shown losing, and a hold is counted", async ({ page }) => {
  await open(page, "lessons/ending-hold-guards-chariot");
  await expect(status(page)).toContainText("Hold for 12 moves");
  await play(page, "e7c5");
  await expect(status(page)).toContainText(/lets the draw go.* wins in 9/);
  await button(page, "Try again").tap();
  await play(page, "e9f9");
  await expect(status(page)).toContainText("Held 1 of 12");
});

test("an ending too large for the device is judged by its book", async ({ page }) => {
  await open(page, "lessons/ending-three-soldiers/3");
  await play(page, "c6c7");
  await expect(status(page)).toContainText("You win in 14");
});
