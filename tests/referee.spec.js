// The referee warns, asks, rules and explains.

import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  expectResult,
  open,
  play,
  playFrom,
  point,
  sheet,
  status,
  tap,
} from "./player.js";

const CHASE = "3k5/9/1c7/9/9/9/R8/9/9/4K4 w";
const CHASING_ROUND = "a3b3 b7a7 b3a3 a7b7";
const IDLE_ROUND = "b0c2 b9c7 c2b0 c7b9";

test("a chase is warned of, confirmed, ruled on, explained and taken back", async ({ page }) => {
  await playFrom(page, CHASE);
  await play(page, CHASING_ROUND);
  await expect(status(page)).toContainText(
    "Red is chasing the cannon. Repeat again and Red loses.",
  );
  await play(page, "a3b3 b7a7");
  await tap(page, "b3");
  await expect(point(page, "a3")).toHaveAccessibleName("a3, loses by repetition");
  await expect(board(page).locator(".mark.forfeit")).toHaveCount(1);
  await tap(page, "a3");
  await expect(status(page)).toContainText("This can lose by perpetual chase.");
  await button(page, "Play it").tap();
  await play(page, "a7b7");

  await expectResult(page, "0-1", "perpetual-chase");
  await expect(sheet(page)).toContainText("Red loses by perpetual chase.");
  await button(sheet(page), "Why?").tap();
  await expect(sheet(page).locator("figure:has(.arrow.threat)")).toContainText(
    "the chariot chases the cannon",
  );
  await page.setViewportSize({ width: 740, height: 360 });
  const [caption, done] = await Promise.all(
    [page.locator("figcaption"), button(page, "Done")].map((part) => part.boundingBox()),
  );
  expect(caption.y + caption.height).toBeLessThanOrEqual(done.y);
  await button(sheet(page), "Close").tap();
  await button(page, "Undo").tap();
  await expect(status(page)).toHaveAttribute("data-result", "*");
});

test("a drawn loop notes that the Chinese rules differ, and leads to the rules page", async ({
  page,
}) => {
  await open(page);
  await play(page, IDLE_ROUND);
  await expect(status(page)).toContainText("Once more and it is a draw.");
  await play(page, IDLE_ROUND);
  await expectResult(page, "1/2-1/2", "repetition");
  await button(sheet(page), "Why?").tap();
  await expect(sheet(page)).toContainText("The Chinese (CXA) rules forbid some loops");
  await page.getByRole("link", { name: "Read the rules" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rules");
  await expect(page.getByRole("img", { name: "Horse", exact: true })).toBeVisible();
});

test("a draw is claimed after 100 plies without a capture", async ({ page }) => {
  await playFrom(page, "3k5/9/9/9/p8/9/R7P/9/9/4K4 w - - 99 90");
  await play(page, "a3b3");
  await button(page, "Claim a draw").tap();
  await expectResult(page, "1/2-1/2", "move-limit");
});

test("a record that goes on past a verdict shows it only at that move", async ({ page }) => {
  const moves = `${CHASING_ROUND} ${CHASING_ROUND} a3a2`.replaceAll(" ", ",");
  await open(page, `analysis?fen=${CHASE}&moves=${moves}`);
  await expect(point(page, "a2")).toHaveAccessibleName("a2, red chariot");
  await expect(status(page)).toHaveAttribute("data-result", "*");
  await page.keyboard.press("ArrowLeft");
  await expectResult(page, "0-1", "perpetual-chase");
  await button(page, "Why?").tap();
  await expect(sheet(page)).toContainText("Red is chasing the cannon.");
});
