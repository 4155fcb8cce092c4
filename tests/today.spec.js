// Learn's front page, what comes back, the stages and the rush.

import { readFileSync } from "node:fs";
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
  status,
  stored,
  visit,
} from "./player.js";

const DAY = 86_400_000;
/** Half past eleven at night in Shanghai, where it is the next day well before it is in UTC. */
const EVENING = Date.parse("2027-03-01T23:30:00+08:00");
const stages = readFileSync("public/puzzles/stages.txt", "utf8")
  .split("\n")
  .filter((line) => line.includes("\t"));

const practice = async (page) => JSON.parse((await stored(page))["chuhe/guest/practice/1"]).data;

/** Plays the solver's moves of a puzzle, given as its line in a file. */
async function solve(page, line) {
  const fields = line.split("\t");
  const start = fields.findIndex((field) => field.includes("/"));
  for (const [ply, move] of fields[start + 1].split(" ").entries()) {
    if (ply % 2) continue;
    if (ply > 0) await expect(page.locator(`[data-ply='${ply}']`)).toBeAttached();
    await play(page, move);
  }
}

/** The line of the core's puzzle that the board shows. */
async function shownPuzzle(page) {
  const position = (await fen(page)).split(" -")[0];
  const lines = readFileSync("public/puzzles/starter.txt", "utf8").split("\n");
  return lines.find((line) => line.includes(position));
}

test.use({ timezoneId: "Asia/Shanghai" });

test("the puzzle of the day needs no pack, is ticked, and gives way at midnight", async ({
  page,
}) => {
  await page.route("**/packs/**", (route) => route.abort());
  await page.clock.setFixedTime(EVENING);
  await visit(page, "learn");
  await link(page, /Puzzle of the day.*Solve$/).tap();
  await expectPuzzle(page, "open");
  await solve(page, await shownPuzzle(page));
  await expectPuzzle(page, "solved");
  await button(page, "Back").tap();
  await expect(link(page, "Puzzle of the day Solved")).toBeVisible();
  await expectAccessible(page);

  await page.clock.setFixedTime(EVENING + 3_600_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(link(page, /Puzzle of the day.*Solve$/)).toBeVisible();
  await expect(page.getByText("1 day", { exact: true })).toBeVisible();
  await open(page, "stages/1");
  await solve(page, stages[0]);
  await visit(page, "learn");
  await expect(page.getByText("2 days", { exact: true })).toBeVisible();
});

test("a mistake and a lesson's exercise come back today, tomorrow, and then later", async ({
  page,
}) => {
  const mistake = "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t0";
  const data = { tries: [[1_790_000_000, 3874993270, 0, "missed"]], kept: [mistake], lessons: [] };
  await page.clock.setFixedTime(EVENING);
  await seedStorage(page, { "chuhe/guest/progress/1": JSON.stringify({ version: 1, data }) });
  await open(page, "lessons/chariot/1");
  await button(page, "Hint").tap();
  await play(page, "a0a5 a5g5");
  await expectPuzzle(page, "solved");
  for (const day of [0, 1]) {
    await page.clock.setFixedTime(EVENING + day * DAY);
    await visit(page, "learn");
    await page.reload();
    await link(page, "1 of your own mistakes, and 1 more").tap();
    await expectPuzzle(page, "open");
    if (day === 0) await expectAccessible(page);
    await solve(page, mistake);
    await button(page, "Next").tap();
    await expect(status(page)).toContainText("The chariot slides");
    await play(page, "a0a5 a5g5");
    await button(page, "Done").tap();
    await expect(link(page, "Puzzle of the day")).toBeVisible();
    await expect(link(page, "Second chance")).toBeHidden();
  }
});

test("a hint costs a stage a star across a reload, and Next and Back follow the list", async ({
  page,
}) => {
  const stars = page.locator(".seat [data-stars]");
  await open(page, "stages/25");
  await button(page, "Hint").tap();
  await expect.poll(async () => (await stored(page))["chuhe/guest/practice/1"]).toBeDefined();
  await page.reload();
  await expectPuzzle(page, "open");
  await solve(page, stages[24]);
  await expect(stars).toHaveAttribute("data-stars", "2");
  await button(page, "Restart").tap();
  await solve(page, stages[24]);
  await expect(status(page)).toContainText("Three stars");
  await expectAccessible(page);
  await button(page, "Next").tap();
  await expect(page.getByRole("heading", { name: "Stage 26" })).toBeVisible();
  await button(page, "Previous").tap();
  await expect(stars).toHaveAttribute("data-stars", "3");
  await button(page, "Back").tap();
  await expect(link(page, "25 Stars: 3")).toBeVisible();
  await expect(link(page, /Stage 26.*Continue/)).toBeVisible();
  await expectAccessible(page);
  await visit(page, `stages/${stages.length + 1}`);
  await expect(page.getByRole("alert")).toContainText("There is no such stage.");
});

test("a rush outlasts a reload, ends at the third miss or in time, and keeps its best", async ({
  page,
}) => {
  const skip = async () => {
    const before = await fen(page);
    await button(page, "Skip").tap();
    await expect(page.locator(`svg[data-fen='${before}']`)).toBeHidden();
  };
  await page.clock.setFixedTime(EVENING);
  await open(page, "rush");
  await expectPuzzle(page, "open");
  await expectAccessible(page);
  await skip();
  const { puzzles } = (await practice(page)).rush;
  await solve(page, puzzles[1]);
  await expect(page.locator("[data-score]")).toHaveText("1");

  await page.clock.setFixedTime(EVENING + 60_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("2:00");
  expect(await fen(page)).toContain(puzzles[2].split("\t")[0]);
  await skip();
  await skip();
  await expect(page.getByText("A new personal best!")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Puzzle 1 ").tap();
  await expect(board(page)).toBeVisible();
  await expectAccessible(page);
  await solve(page, puzzles[0]);
  await expectPuzzle(page, "solved");
  await button(page, "Back").tap();

  await button(page, "Play again").tap();
  await expect(board(page)).toBeVisible();
  await skip();
  await page.clock.setFixedTime(EVENING + 240_000);
  await expect(page.getByText("The run is over")).toBeVisible();
  await button(page, "Learn").tap();
  await expect(link(page, "Rush Best 1")).toBeVisible();
});
