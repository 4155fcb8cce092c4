// The position editor.

import { expect, test } from "./fixtures.js";
import { board, button, centre, fen, fromMenu, open, play, sheet, tap, visit } from "./player.js";
import { expectBottom } from "./viewpoint.js";

const ENDING = "4k4/9/9/9/9/R8/9/9/9/3K5 b - - 0 1";

test("a position is set up from the tray, and outlives a reload", async ({ page }) => {
  await visit(page, "library");
  await button(page, "Set up").tap();
  await button(page, "Clear").tap();
  await button(page, "red chariot").tap();
  await tap(page, "a4 b4");
  await button(page, "Remove pieces").tap();
  await tap(page, "b4");
  await page.getByRole("radio", { name: "Black first" }).check();
  await expect(board(page)).toHaveAttribute("data-fen", ENDING);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-fen", ENDING);
});

test("every change can be undone and made again, also after a look at the analysis", async ({
  page,
}) => {
  await open(page, `editor?fen=${ENDING}`);
  await play(page, "a4b4");
  const moved = await fen(page);
  await button(page, "Reset").tap();
  await play(page, "h2e2");
  await button(page, "Analyse").tap();
  await expect(button(page, "Engine")).toBeVisible();
  await page.goBack();
  for (let step = 0; step < 3; step++) await button(page, "Undo").tap();
  await expect(board(page)).toHaveAttribute("data-fen", ENDING);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").tap();
  await expect(board(page)).toHaveAttribute("data-fen", moved);
  await page.keyboard.press("Control+z");
  await expect(board(page)).toHaveAttribute("data-fen", ENDING);
});

test("a flipped board stays so through a reload, the analysis, a note and back", async ({
  page,
}) => {
  await open(page, `editor?fen=${ENDING}`);
  await button(page, "Flip").tap();
  await expect(page).toHaveURL(/side=black/);
  await page.reload();
  await expectBottom(page, "black");
  await button(page, "Analyse").tap();
  await expect(button(page, "Engine")).toBeVisible();
  await expectBottom(page, "black");
  await play(page, "e9f9");
  await page.reload();
  await expectBottom(page, "black");
  await fromMenu(page, "Edit position");
  await expect(button(page, "Clear")).toBeVisible();
  await expectBottom(page, "black");
});

test("an impossible position is explained, and cannot be played", async ({ page }) => {
  await open(page, `editor?fen=${ENDING}`);
  for (const [taps, reason] of [
    ["d0 e0", "The generals face each other"],
    ["e0 a0", "The ringed red general can never stand there."],
  ]) {
    await tap(page, taps);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  const { x, y } = await centre(page, "a0");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 120, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole("alert")).toHaveText("The red general is missing.");
  await expect(button(page, "Play")).toBeDisabled();
  await expect(button(page, "Analyse")).toBeDisabled();
});

test("a FEN in the address may have underscores for its spaces", async ({ page }) => {
  await open(page, `editor?fen=${ENDING.replaceAll(" ", "_")}`);
  await expect(board(page)).toHaveAttribute("data-fen", ENDING);
});

test("a position can be shared, analysed and played against the computer", async ({ page }) => {
  await open(page, `editor?fen=${ENDING}`);
  await button(page, "Share").tap();
  await expect(sheet(page)).toContainText(
    `#/analysis?n=0&fen=${ENDING.replaceAll(" ", "+")}&moves=`,
  );
  await button(sheet(page), "Close").tap();
  await button(page, "Analyse").tap();
  await expect(button(page, "Engine")).toBeVisible();
  expect(await fen(page)).toBe(ENDING);
  await page.goBack();
  await button(page, "Play").tap();
  await sheet(page).getByRole("radio", { name: "Computer" }).check();
  await button(sheet(page), "Start").tap();
  await expect(button(page, "Undo")).toBeVisible();
  await play(page, "e9f9");
  await expect(page.locator("[data-ply]")).toHaveCount(2);
});
