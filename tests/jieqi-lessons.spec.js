// The course of jieqi, and its place on the Rules page.

import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { board, button, exercise, fen, open, play, status, visit } from "./player.js";

const COURSE = JSON.parse(
  readFileSync(new URL("../public/packs/course-jieqi/steps.json", import.meta.url)),
);

test("the course is played through from the Learn tab to a first game", async ({ page }) => {
  await visit(page, "learn");
  await page.locator("a[href='#/courses/jieqi']").tap();
  await expect(page.getByRole("link", { name: "Play jieqi against the computer" })).toBeAttached();
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Next lesson/ }).tap();
  for (const { id, steps } of COURSE) {
    for (const [index, { goal, solution }] of steps.entries()) {
      await expect(page).toHaveURL(new RegExp(`${id}/${index + 1}$`));
      await expect(exercise(page)).toHaveAttribute("data-puzzle", "open");
      for (const [ply, move] of solution.split(" ").entries()) {
        if (goal === "visit" || ply % 2 === 0) await play(page, move.slice(0, 4));
        else await expect(board(page)).toHaveAttribute("data-fen", / w /);
      }
      await expect(exercise(page)).toHaveAttribute("data-puzzle", "solved");
      await page.locator(".strip .primary").tap();
    }
  }
  await expect(button(page, "Undo")).toBeVisible();
  expect(await fen(page)).toMatch(/^xxxxkxxxx\//);
  await visit(page, "courses/jieqi");
  await expect(page.getByText("5 / 5")).toBeVisible();
});

test("a gamble turns up the wrong piece and is corrected", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "lessons/jieqi-counting/3");
  await expect(page.locator(".pool").last()).toBeVisible();
  const before = await fen(page);
  await play(page, "i0e0");
  await expect(status(page)).toContainText("That does not mate for sure.");
  expect(await fen(page)).toContain("/3KP4 b");
  await expectAccessible(page);
  await button(page, "Try again").tap();
  await expect(board(page)).toHaveAttribute("data-fen", before);
});

test("the Rules page draws face-down pieces", async ({ page }) => {
  await visit(page, "rules");
  const section = page.locator("section", { hasText: "Jieqi: face-down pieces" });
  await expect(section.locator(".face-down")).toHaveCount(28);
});
