// Jieqi on the analysis board, in the review and in the editor.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { board, button, fromMenu, open, review, sheet, status, tap } from "./player.js";
import { scoresheet } from "./records.js";

const address = (page, moves) => `${page}?variant=jieqi&moves=${moves}`;

const question = (page) => page.getByRole("group", { name: /^What / });
const choose = (page, name) => question(page).getByRole("button", { name }).tap();
const hidden = (page) => page.getByRole("group", { name: "Still hidden" });
const expectFen = (page, pattern) => expect(board(page)).toHaveAttribute("data-fen", pattern);

test("a variation chooses what turns up, and is there after a reload", async ({ page }) => {
  await open(page, address("analysis", "h2e2N,h7e7c"));
  await expect(hidden(page)).toBeVisible();
  await expect(button(page, "Openings")).toHaveCount(0);
  await page.keyboard.press("Home");
  await tap(page, "h2 e2");
  await expectFen(page, /\/1X2N4\//);
  await button(page, "Another piece").tap();
  await expectFen(page, /\/1X2X4\//);
  await expect(question(page).getByRole("button", { name: "soldier ×5" })).toBeVisible();
  await expectAccessible(page);
  await choose(page, "chariot ×2");
  await expectFen(page, /\/1X2R4\/.* R1A2/);

  await tap(page, "b7 b0");
  await choose(page, "horse");
  await expect(question(page)).toContainText("What was the captured piece?");
  await choose(page, "Unseen");
  await expectFen(page, /\/XnXXKXXXX w R1A2C2P5N2B2r2a2c2p5n1b2 /);

  await page.reload();
  await scoresheet(page).locator(".branch").tap();
  await button(page, "Next").tap();
  await expectFen(page, /\/XnXXKXXXX w /);
  await button(page, "Engine").tap();
  await page.getByRole("group", { name: "Engine" }).getByRole("button").first().tap();
  await choose(page, "soldier");
  await fromMenu(page, "Play on");
  await sheet(page).getByRole("radio", { name: "Same device" }).check();
  await button(sheet(page), "Start").tap();
  await expectFen(page, /^xxxxkxxxx.* b R1A2C2P4/);
});

test("the review tells a bad move from bad luck", async ({ page }) => {
  // Red takes a chariot unseen, and later puts its own where a face-down soldier takes it.
  await open(page, address("review", "b2b9Nr,a9b9p,c3c4R,g6g5p,c4c5,c6c5p"));
  const table = review(page).getByRole("table");
  await expect(table).toContainText(/Luck.*Red\d+%\+\d+/, { timeout: 60_000 });
  await expectAccessible(page);
  await button(page, "Next").tap();
  await expect(review(page)).toContainText(/Lucky.*took the chariot \(2 in 15\)/);
  await expect(review(page)).not.toContainText("The move itself");
  await scoresheet(page).getByRole("button").nth(4).tap();
  await expect(review(page)).toContainText(/(Mistake|Blunder).*chariot.*Black’s face-down piece/);
  await expect(button(page, "Try again")).toHaveCount(0);
  await button(page, "Show me").tap();
  await expectFen(page, /\/x3x3x\/2x3p2\//);

  await page.reload();
  await expect(review(page)).toContainText(/Luck.*Red\d+%\+\d+/);
  expect(page.workers()).toEqual([]);
});

test("the editor sets up face-down pieces and what is hidden", async ({ page }) => {
  await open(page, "editor");
  await button(page, "Jieqi").tap();
  await expectFen(page, /^xxxxkxxxx.* w R2A2C2P5N2B2r2a2c2p5n2b2 /);
  await button(page, "Clear").tap();
  await page.getByRole("button", { name: /^red face-down/i }).tap();
  await tap(page, "e4");
  await expect(status(page)).toContainText("starting points");
  await tap(page, "a0");
  await hidden(page)
    .getByRole("button", { name: /^red chariot/i })
    .tap();
  await expectAccessible(page);
  await page.reload();
  await button(page, "Analyse").tap();
  await tap(page, "a0 a5");
  await choose(page, "chariot ×1");
  await expectFen(page, /^4k4\/9\/9\/9\/R8\//);
});
