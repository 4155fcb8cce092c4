// Studying a game never rewrites it, and never loses a note without a word.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  expectResult,
  fen,
  fillStorage,
  fromMenu,
  open,
  play,
  review,
  sheet,
  tap,
  visit,
} from "./player.js";
import { chooseFiles, games, openRecord, recordKeys, saveAs, scoresheet } from "./records.js";
import { expectBottom } from "./viewpoint.js";

const moves = (page) => scoresheet(page).locator("button:not(.branch)");
const field = (page, name) => sheet(page).getByRole("textbox", { name });

async function resign(page, side) {
  await fromMenu(page, "Resign");
  await button(sheet(page), `${side} resigns`).tap();
  await expect(button(sheet(page), "Review")).toBeVisible();
  await visit(page, "library");
}

async function comment(page, text) {
  await fromMenu(page, "Comment");
  await field(page, "Comment").fill(text);
  await button(sheet(page), "Done").tap();
}

test("an engine line after a resignation is a variation, in the library and in an export", async ({
  page,
}) => {
  await open(page);
  await play(page, "h2e2 h9g7");
  await resign(page, "Black");
  await games(page).tap();
  await button(page, "Engine").tap();
  const line = page.getByRole("group", { name: "Engine" }).getByRole("button").first();
  await expect(line).toBeVisible({ timeout: 30_000 });
  await line.tap();
  await button(page, "Engine").tap();
  await expect(scoresheet(page).locator("[aria-current]")).toHaveClass(/off-main/);
  await button(page, "More").tap();
  await sheet(page).getByText("Edit the record").tap();
  await expect(button(sheet(page), "Delete variation")).toBeVisible();
  await expect(sheet(page)).not.toContainText(/Make main line|Promote|Correct the game/);
  await button(sheet(page), "Close").tap();
  await button(page, "Previous").tap();
  await expectResult(page, "1-0", "resignation");

  await page.reload();
  await expect(moves(page)).toHaveText(["C2=5", "H8+7"]);
  await expect(scoresheet(page).locator(".branch")).toHaveText(/^2\. /);
  await visit(page, "library");
  await expect(games(page)).toContainText(/Red wins.*Moves: 1/);
  await button(page, "Export").tap();
  const pgn = (await saveAs(page, "PGN")).bytes.toString();
  expect(pgn).toMatch(/\n1\. \S+ (\S+) \(1\.\.\. \1 2\. [^()]+\)\n1-0\n/);
});

test("a deletion is undone after other touches and changes, and made again", async ({ page }) => {
  await open(page, "analysis?moves=h2e2,h9g7,h0g2");
  await button(page, "Previous").tap();
  await fromMenu(page, "Delete from here", "Edit");
  await tap(page, "a9 a9");
  await expect(button(page, "Undo")).toBeVisible();
  await play(page, "b9c7");
  await comment(page, "Other horse");
  await fromMenu(page, "Undo");
  await expect(scoresheet(page)).not.toContainText("Other horse");
  await button(page, "Undo").tap();
  await button(page, "Undo").tap();
  await expect(moves(page)).toHaveText(["C2=5", "H8+7", "H2+3"]);
  await expect(button(page, "Undo")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Redo").tap();
  await page.keyboard.press("Control+Shift+z");
  await expect(moves(page)).toHaveText(["C2=5", "H2+3"]);
  await page.keyboard.press("Control+z");
  await page.reload();
  await expect(moves(page)).toHaveText(["C2=5"]);
});

test("a game played as Black opens from Black's side after a comment", async ({ page }) => {
  await open(page, "new?opponent=computer&level=1&side=black");
  await expect(board(page)).toHaveAttribute("data-fen", / b /, { timeout: 30_000 });
  await resign(page, "Black");
  await games(page).tap();
  await comment(page, "Too soon");
  await visit(page, "library");
  await page.reload();
  await games(page).tap();
  await expect(scoresheet(page)).toContainText("Too soon");
  await expectBottom(page, "black");
});

test("a file that is opened again has its notes, and makes no twin", async ({ page }) => {
  await openRecord(page);
  await comment(page, "First look");
  await visit(page, "library");
  await page.reload();
  await openRecord(page);
  await expect(scoresheet(page)).toContainText("First look");
  await play(page, "c3c4");
  expect(await recordKeys(page)).toHaveLength(1);
});

test("Next game and Previous game keep to the search", async ({ page }) => {
  const names = ["Hu 1", "Lu 2", "Hu 3", "Lu 4"];
  await chooseFiles(page, {
    "club.pgn": names.map((it) => `[Red "${it}"] 1. h2e2 1-0`).join("\n"),
  });
  await page.getByRole("searchbox").fill("hu");
  await expect(games(page)).toHaveCount(2);
  await games(page).first().tap();
  await fromMenu(page, "Next game");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hu 3");
  await button(page, "More").tap();
  await expect(button(sheet(page), "Next game")).toBeDisabled();
  await button(sheet(page), "Previous game").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hu 1");
});

test("on a phone a review keeps the moves and the comments in view", async ({ page }) => {
  await openRecord(
    page,
    "1. a0a1 h9g7 {Solid} 2. a1b1 {Oops} b7b1 3. h2e2 i9h9 4. h0g2 g6g5 {Last}",
  );
  await button(page, "Review").tap();
  await expect(review(page).getByRole("table")).toBeVisible({ timeout: 60_000 });
  for (const screen of [
    { width: 390, height: 760 },
    { width: 360, height: 640 },
    { width: 760, height: 360 },
  ]) {
    await page.setViewportSize(screen);
    await moves(page).nth(1).tap();
    await expect(review(page).getByText("Solid")).toBeInViewport();
    await button(page, "Next").tap();
    await expect(review(page).getByText("Oops")).toBeInViewport({ ratio: 0.9 });
    await expect(button(review(page), "Show me")).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press("End");
    await expect(moves(page).last()).toBeInViewport({ ratio: 0.9 });
  }
  await expectAccessible(page);
  await review(page).getByText("Last").tap();
  await expect(field(page, "Comment")).toHaveValue("Last");
});

test("Enter finishes a name or a title, unless it is an input method's", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  await fromMenu(page, "Names");
  await sheet(page).getByRole("textbox").first().focus();
  await page.keyboard.type("Ann\nBao\n");
  await expect(sheet(page)).toBeHidden();

  await visit(page, "library");
  await button(page, "More for Ann vs Bao").tap();
  await field(page, "Title").fill("中炮");
  for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
    await field(page, "Title").dispatchEvent("keydown", { key: "Enter", ...composing });
  }
  await field(page, "Title").pressSequentially("局\n");
  await expect(sheet(page)).toBeHidden();
  await expect(games(page).locator("b")).toHaveText("中炮局");

  await open(page, "analysis?moves=h2e2");
  await fromMenu(page, "Details", "Edit");
  await field(page, "Title").pressSequentially("Mine\n");
  await expect(sheet(page)).toBeHidden();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mine");
});

test.describe("with full storage", () => {
  test("a finished lesson has a warning and no tick, until it is stored", async ({ page }) => {
    const done = page.getByRole("link", { name: "The chariot Done" });
    const finish = async () => {
      await open(page, "lessons/chariot");
      await play(page, "a0a5 a5g5");
      const before = await fen(page);
      await button(page, "Continue").tap();
      await expect(board(page)).not.toHaveAttribute("data-fen", before);
      await play(page, "c2c6 c6h6");
      await expect(page.locator("[data-puzzle]")).toHaveAttribute("data-puzzle", "solved");
    };
    await open(page);
    await fillStorage(page);
    await finish();
    await expect(page.getByRole("alert")).toContainText("your progress is not saved");
    await button(page, "Back").tap();
    await expect(page.locator(".learn").getByRole("alert")).toContainText("is not saved");
    await expect(done).toHaveCount(0);

    await page.evaluate(() => localStorage.removeItem("filler"));
    await finish();
    await button(page, "Back").tap();
    await expect(done).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a title, a comment and a review each say that they are not saved", async ({ page }) => {
    await open(page);
    await play(page, "h2e2 h9g7");
    await resign(page, "Black");
    await fillStorage(page);
    await button(page, "More for Red vs Black").tap();
    await field(page, "Title").pressSequentially("Final\n");
    await expect(sheet(page).getByRole("alert")).toHaveText(
      "There is no room to save this title. Delete some games first.",
    );
    await expect(field(page, "Title")).toHaveValue("Final");
    await button(sheet(page), "Close").tap();

    await games(page).tap();
    await button(page, "Review").tap();
    await expect(page.getByRole("alert")).toHaveText("This review could not be saved.", {
      timeout: 60_000,
    });
    await fromMenu(page, "Comment");
    await field(page, "Comment").fill("Lost?");
    await expect(sheet(page).getByRole("alert")).toContainText("There is no room");
  });
});
