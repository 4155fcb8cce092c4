// Nobody loses on time unawares, and a game's end is always told.

import { expect, test } from "./fixtures.js";
import {
  SHORT_MATE,
  board,
  button,
  clocks,
  expectResult,
  fromMenu,
  open,
  play,
  plies,
  sheet,
  status,
} from "./player.js";

/** Starts a game of one minute a side, and gives a way to set the seconds since then in every tab. */
async function startMinute(page, opponent) {
  const at = (seconds) => page.context().clock.setFixedTime(1_800_000_000_000 + seconds * 1000);
  await at(0);
  await open(page, `new?opponent=${opponent}&level=1&minutes=1&increment=0`);
  await play(page, "h2e2");
  return at;
}

test("undo during a pause leaves the clock paused", async ({ page }) => {
  const at = await startMinute(page, "local");
  await play(page, "h9g7");
  await fromMenu(page, "Pause the clock");
  await button(page, "Undo").tap();
  await at(600);
  await page.reload();
  await expect(status(page)).toContainText("The clock is paused.");
  await expect(clocks(page)).toHaveText(["1:00", "1:00"]);
});

test("closing the page pauses a game against the computer", async ({ page, context }) => {
  const at = await startMinute(page, "computer");
  await expect(plies(page)).toHaveCount(2);
  await at(20);
  await page.close();
  await at(50);
  const next = await context.newPage();
  await open(next);
  await expect(status(next)).toContainText("The clock is paused.");
  await expect(clocks(next).last()).toHaveText("0:40");
  await button(next, "Resume").tap();
  await at(91);
  await expectResult(next, "0-1", "timeout");
});

test("another tab that goes to the library leaves the clock running", async ({ page, context }) => {
  const at = await startMinute(page, "local");
  const other = await context.newPage();
  await open(other);
  await other.getByRole("link", { name: "Library" }).tap();
  await expect(other.locator("[data-game]")).toHaveCount(1);
  await at(30);
  await expect(clocks(page)).toHaveText(["0:30", "1:00"]);
  await expect(page.locator(".clock.running")).toHaveCount(1);
});

test("a flag that falls behind a sheet puts the result in its place", async ({ page }) => {
  const at = await startMinute(page, "local");
  await fromMenu(page, "Agree a draw");
  await expect(button(page, "We agree")).toBeVisible();
  await at(61);
  await expect(sheet(page).getByRole("heading")).toHaveText("Red wins");
  await expectResult(page, "1-0", "timeout");
});

test("the result waits for a new game that is half chosen", async ({ page }) => {
  const at = await startMinute(page, "local");
  await button(page, "New").tap();
  await expect(button(sheet(page), "Start")).toBeVisible();
  await at(61);
  await expectResult(page, "1-0", "timeout");
  await button(sheet(page), "Close").tap();
  await expect(sheet(page).getByRole("heading")).toHaveText("Red wins");
});

test("a game that ends in another tab leaves no stale sheet", async ({ page, context }) => {
  await open(page);
  await play(page, "h2e2");
  await fromMenu(page, "Agree a draw");
  const other = await context.newPage();
  await open(other);
  await fromMenu(other, "Resign");
  await button(other, "Red resigns").tap();
  await expect(sheet(page).getByRole("heading")).toHaveText("Black wins");
});

test("the smallest phone shows a notice or the result together with the moves", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startMinute(page, "local");
  const expectBoth = async (text) => {
    await expect(status(page)).toContainText(text);
    await expect(page.locator(".status")).toHaveCSS("opacity", "1");
    for (const part of [status(page), plies(page).last()]) {
      await expect(part).toBeInViewport({ ratio: 0.95 });
    }
    const [message, move] = [
      await status(page).boundingBox(),
      await plies(page).last().boundingBox(),
    ];
    expect(message.y + message.height).toBeLessThanOrEqual(move.y + 0.5);
    return move.y;
  };
  await expect(plies(page)).toBeVisible();
  const { y } = await plies(page).boundingBox();
  await fromMenu(page, "Pause the clock");
  expect(await expectBoth("The clock is paused.")).toBe(y);
  await play(page, SHORT_MATE.slice("h2e2 ".length));
  await button(sheet(page), "Close").tap();
  expect(await expectBoth("Red wins. Black is checkmated.")).toBe(y);
  expect((await board(page).boundingBox()).width).toBeCloseTo(360, 0);
  await page.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  await page.setViewportSize({ width: 360, height: 641 });
  await expectBoth("Red wins.");
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await expect(plies(page).last()).toBeInViewport({ ratio: 0.95 });
});
