// The course of openings, and the trainer.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  expectPuzzle,
  fromMenu,
  link,
  open,
  play,
  sheet,
  status,
  tap,
  visit,
} from "./player.js";

const NOON = Date.UTC(2027, 0, 4, 12);
const DAY = 24 * 60 * 60 * 1000;
const REPLY_PAUSE = 400;

/** Plays the player's moves to the end of a line, each once the other side has replied. */
async function playLine(page, side, moves, { skipsPauses = false } = {}) {
  for (const move of moves.split(" ")) {
    if (skipsPauses) await page.clock.fastForward(REPLY_PAUSE);
    await expect(board(page)).toHaveAttribute("data-fen", new RegExp(` ${side} `));
    await play(page, move);
  }
  await expectPuzzle(page, "solved");
}

test("a system goes from its lesson to the trainer, and is due the next day", async ({ page }) => {
  const playSystem = () =>
    playLine(page, "b", "h9g7 i9h9 h7i7 g6g5 h9h4 b7e7", { skipsPauses: true });
  await page.clock.setFixedTime(NOON);
  await open(page, "lessons/opening-three-step-tiger/4");
  await playLine(page, "b", "h4d4");
  await button(page, "Train").tap();
  await expect(status(page)).toContainText("A new move: H8+7");
  await playSystem();
  await button(page, "Continue").tap();
  await expect(status(page)).toContainText("What does Black play here?");
  await playSystem();
  await button(page, "Back").tap();
  await expect(link(page, /Three-step tiger Black · 6 of \d+ moves learned$/)).toBeVisible();
  await expectAccessible(page);

  await page.clock.setFixedTime(NOON + DAY);
  await visit(page, "learn");
  await link(page, "Moves to review: 6").tap();
  await expect(status(page)).toContainText("What does Black play here?");
  await playSystem();
  await button(page, "Done").tap();
  await button(page, "Stop training Three-step tiger").tap();
  await expect(page.getByRole("heading", { name: "In training" })).toBeHidden();
});

test("a record is drilled with its variations, and a miss outlasts a reload", async ({ page }) => {
  await open(page, "analysis?moves=h2e2,h9g7,h0g2&title=Mine");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await tap(page, "h7 e7 i0 i1");
  await fromMenu(page, "Train these lines", "practise");
  await expectAccessible(page);
  await button(sheet(page), "Play as Red").tap();
  await expect(status(page)).toContainText("A new move: C2=5");
  await playLine(page, "w", "h2e2 h0g2");
  await button(page, "Continue").tap();
  await playLine(page, "w", "h2e2 h0g2");
  await button(page, "Continue").tap();
  await expect(status(page)).toContainText("A new move: R1+1");
  await playLine(page, "w", "i0i1");
  await button(page, "Continue").tap();
  await tap(page, "a3 a4");
  await expect(status(page)).toContainText("Not P9+1. This line has R1+1.");
  await expectAccessible(page);
  await playLine(page, "w", "i0i1");
  await page.reload();
  await expect(status(page)).toContainText("What does Red play here?");
  await playLine(page, "w", "i0i1");
  await button(page, "Done").tap();
  await expect(link(page, "Red · 3 of 3 moves learned")).toBeVisible();

  await visit(page, "library");
  await button(page, "More for Mine").tap();
  await button(sheet(page), "Train these lines").tap();
  await button(sheet(page), "Play as Black").tap();
  await expect(status(page)).toContainText("A new move: H8+7");
  await visit(page, "trainer/red/nothing");
  await expect(page.getByRole("alert")).toBeVisible();
});
