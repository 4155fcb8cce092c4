// Puzzles and lessons.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  expectPuzzle,
  fen,
  link,
  open,
  play,
  seedStorage,
  showTheMove,
  status,
  tap,
  visit,
} from "./player.js";
import { classics, generated } from "./puzzles.js";

async function solve(page, solution) {
  for (const move of solution.filter((_, ply) => ply % 2 === 0)) {
    await expect(button(page, "Hint")).toBeEnabled();
    await play(page, move);
  }
  await expectPuzzle(page, "solved");
}

test("a hint warns before it costs rating, and only then", async ({ page }) => {
  await open(page, "puzzles/10");
  for (const words of ["costs rating", "Tap Hint again"]) {
    await button(page, "Hint").tap();
    await button(page, "Hint").tap();
    await expect(status(page)).toContainText(words);
    await showTheMove(page);
    await page.reload();
  }
});

test("a hint still counts after a reload", async ({ page }) => {
  await open(page, "puzzles/1000");
  await button(page, "Hint").tap();
  await page.reload();
  await solve(page, generated[999].solution);
  await expect(page.getByText(/^Rating ≈\d+$/)).toBeVisible();
  await visit(page, "puzzles?series=missed");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Second chance");
});

test("trying moves in a solved puzzle does not make it a miss", async ({ page }) => {
  await open(page, "puzzles/2053");
  await solve(page, classics[2]);
  await page.reload();
  await tap(page, "f8 e8");
  await expectPuzzle(page, "failed");
  await visit(page, "puzzles/classics");
  await expect(page.locator('a[href="#/puzzles/2053"]')).toContainText("Done");
});

for (const [theme, asked, told] of [
  ["only-defence", "Find the only defence", "That holds"],
  ["only-draw", "Only one move draws", "holds the draw"],
  ["only-win", "Only one move wins", "The ending is won"],
]) {
  test(`a puzzle of the kind ${theme} says its aim and names its game`, async ({ page }) => {
    const { number, solution, game } = generated.find((it) => it.themes.includes(theme));
    await open(page, `puzzles/${number}`);
    await expect(status(page)).toContainText(asked);
    await expect(page.locator(".source")).toContainText(game[2].slice(0, 4));
    await expectAccessible(page);
    await solve(page, solution);
    await expect(status(page)).toContainText(told);
  });
}

test("a reply that mates is called mate", async ({ page }) => {
  await open(page, "puzzles/2053");
  await tap(page, "f8 e8");
  await expectPuzzle(page, "failed");
  await expect(status(page)).toContainText("and mates you.");
});

test("a solved puzzle raises the rating, and another follows", async ({ page }) => {
  await open(page, "puzzles/1000");
  await expectPuzzle(page, "open");
  await expectAccessible(page);
  await solve(page, generated[999].solution);
  await expect(page.getByText(/^Rating ≈\d+ \(\+\d+\)$/)).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  const title = page.getByText("Puzzle 1000", { exact: true });
  expect(await title.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectPuzzle(page, "open");
  await expect(page).not.toHaveURL(/puzzles\/1000$/);
});

test("a rating is no longer approximate after a dozen puzzles", async ({ page }) => {
  // Each try is its time, its position's key, its difficulty and its grade.
  const tries = Array.from({ length: 11 }, (_, n) => [
    1_790_000_000 + n,
    n,
    800,
    n % 2 ? "solved" : "missed",
  ]);
  const progress = { version: 1, data: { tries, kept: [], lessons: [] } };
  await seedStorage(page, { "chuhe/guest/progress/1": JSON.stringify(progress) });
  await open(page, "puzzles/611");
  await expectPuzzle(page, "open");
  await solve(page, generated[610].solution);
  await expect(page.getByText(/^Rating \d+ \(\+\d+\)$/)).toBeVisible();
});

test("a puzzle's moves are whole above the actions, or else left out", async ({ page }) => {
  await open(page, "puzzles/1000");
  await expectPuzzle(page, "open");
  await play(page, generated[999].solution[0]);
  const first = page.locator("[data-ply='1']");
  await expect(first).toBeVisible();
  for (let height = 640; height <= 900; height += 20) {
    await page.setViewportSize({ width: 390, height });
    if (await first.isVisible()) await expect(first).toBeInViewport({ ratio: 0.95 });
  }
});

test("the compositions keep their numbers", async ({ page }) => {
  await visit(page, "puzzles/classics");
  await expect(page.getByRole("link", { name: "Two Horses at the Spring" })).toBeVisible();
  await page.locator('a[href="#/puzzles/2051"]').tap();
  await expect(board(page)).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lüpi’s Study 3");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.getByText("Fantasy: a soldier off its path")).toBeVisible();
  await solve(page, classics[0]);
});

test("a puzzle whose move was shown comes back until it is solved", async ({ page }) => {
  await open(page, "puzzles/1");
  const start = await fen(page);
  await showTheMove(page);
  await button(page, "Back").tap();
  await link(page, "Missed puzzles").tap();
  await expect(board(page)).toHaveAttribute("data-fen", start);
  await solve(page, generated[0].solution);
  await button(page, "Next").tap();
  await expect(link(page, "Puzzle of the day")).toBeVisible();
  await expect(link(page, "Missed puzzles")).toBeHidden();
});

test("an imported position is practised, and a wrong move is refuted", async ({ page }) => {
  await visit(page, "library");
  const fens = "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\n9/4k4/R8/2p5R/9/9/9/9/9/3K5 w\n";
  const file = { name: "two.fen", mimeType: "text/plain", buffer: Buffer.from(fens) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.locator("[data-game]")).toHaveCount(2);
  await button(page, "Practise").tap();
  await expect(status(page)).toContainText("Red to play and mate.");
  await tap(page, "i0 i1");
  await expectPuzzle(page, "failed");
  await expect(status(page)).toContainText("Black answers");
  await button(page, "Try again").tap();
  await solve(page, ["i0i9"]);
});

test("in Guess the move, a tap on an earlier board only brings back the present one", async ({
  page,
}) => {
  await open(page, "guess/red/2?moves=h2e2,h9g7,h0g2,i9h9");
  const [present, asked] = [await fen(page), await status(page).textContent()];
  await page.locator("[data-ply='1']").tap();
  await expect(status(page)).toContainText("Earlier move");
  // The horse stands there in both positions, and this is the game's next move.
  await tap(page, "h0 g2");
  await expect(status(page)).toHaveText(asked);
  await expect(board(page)).toHaveAttribute("data-fen", present);
  await expect(page).toHaveURL(/guess\/red\/2\?/);
  await play(page, "h0g2");
  await expect(page).toHaveURL(/guess\/red\/4\/1\/3\?/);
});

test("a number beyond the set is an error", async ({ page }) => {
  await visit(page, "puzzles/99999");
  await expect(page.getByRole("alert")).toContainText("There is no such puzzle.");
});

test("a newcomer is offered the lessons, until one is finished", async ({ page }) => {
  await open(page);
  await button(page, "I am new").tap();
  await link(page, "Learn to play").tap();
  await expect(status(page)).toContainText("The chariot slides");
  await play(page, "a0a5 a5g5");
  await button(page, "Continue").tap();
  await expect(status(page)).toContainText("Capture by moving");
  await play(page, "c2c6 c6h6");
  await expectPuzzle(page, "solved");
  await button(page, "Back").tap();
  await expect(link(page, "The chariot Done")).toBeVisible();
  await expectAccessible(page);
  await open(page);
  await expect(link(page, "Learn to play")).toBeHidden();
});
