// Records of jieqi: in by paste, file and link, kept in the library, and out again.

import { restore, saveBackup } from "./accounts.js";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { board, button, fen, fromMenu, open, play, sheet, visit } from "./player.js";
import {
  chooseFiles,
  chooseFormat,
  games,
  openRecord,
  print,
  saveAs,
  scoresheet,
} from "./records.js";

const MOVES = "e3e4R b7b0cN e4e6p";
const END = /^xxxxkxxxx\/9\/7x1\/x1x1R1x1x\/9\/9\/X1X3X1X\/1X5X1\/9\/XcXXKXXXX b /;
const MIXED = `[Title "Plain"] 1. h2e2 h9g7 *\n\n[Title "Dealt"] [Variant "jieqi"] ${MOVES} 1-0`;

async function paste(page, text) {
  await visit(page, "library");
  await button(page, "Paste").tap();
  await sheet(page).getByRole("textbox").fill(text);
  await button(sheet(page), "Open").tap();
}

test("Pikafish's moves are pasted, and come back from PGN and from a link", async ({ page }) => {
  const listed = ["P5+1(R)", "C2+7(CxH)", "R5+2(xP)"];
  await paste(page, `position startpos moves ${MOVES}`);
  await expect(scoresheet(page).getByRole("button")).toHaveText(listed);
  await fromMenu(page, "Share");
  const link = await sheet(page).locator(".link-text").textContent();
  expect((await saveAs(page, "GIF")).bytes.subarray(0, 6).toString()).toBe("GIF89a");
  await chooseFormat(page, "PGN");
  await expect(sheet(page).getByRole("radio", { name: /XQF|DhtmlXQ/ })).toHaveCount(0);
  await sheet(page).getByRole("combobox", { name: "Notation" }).selectOption({ index: 0 });
  await expect(sheet(page)).toContainText("兵五进一翻车 炮２进７翻炮吃马");
  await expectAccessible(page);
  await openRecord(page, (await saveAs(page, "PGN")).bytes);
  await expect(scoresheet(page).getByRole("button")).toHaveText(listed);

  await page.goto(link);
  await expect(board(page)).toHaveAttribute("data-fen", END);
  await page.goto(link.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("a missing or impossible reveal is named", async ({ page }) => {
  await paste(page, "h2e2N h7e7");
  await expect(page.getByRole("alert")).toContainText(/Black’s move 1.*does not say what/);
  await visit(page, "analysis?variant=jieqi&moves=a3a4R,a6a5p,c3c4R,c6c5p,e3e4R");
  await expect(page.getByRole("alert")).toContainText("No red chariot is still hidden.");
});

test("a link starts a game from a position with face-down pieces", async ({ page }) => {
  await open(page, "new?variant=jieqi&fen=3k5/9/9/9/9/9/X8/9/9/4K4+w+N1");
  await play(page, "a3a4");
  expect(await fen(page)).toMatch(/^3k5\/9\/9\/9\/9\/N8\//);
});

test("the library marks, finds, exports and backs up jieqi", async ({ page, phone, baseURL }) => {
  await chooseFiles(page, { "mixed.pgn": MIXED });
  await button(page, "Save all").tap();
  await open(page, "new?variant=jieqi");
  await play(page, "h2e2");
  const played = await fen(page);
  await visit(page, "library");
  await expect(games(page).filter({ hasText: "Jieqi" })).toHaveCount(2);
  await expect(games(page).filter({ hasText: /Central cannon/i })).toHaveText([/Plain/]);
  await expectAccessible(page);
  await button(page, "Export").tap();
  await expect(sheet(page).getByRole("radio")).toHaveCount(3);
  const pgn = (await saveAs(page, "PGN")).bytes.toString();
  expect(pgn.match(/\[Variant "jieqi"\]/g)).toHaveLength(2);
  await button(sheet(page), "Close").tap();
  await page.getByRole("searchbox").fill("揭棋");
  await expect(games(page)).toHaveCount(2);
  await button(page, "Practise").tap();
  await expect(page.getByText("Only set-up positions of xiangqi")).toBeVisible();
  await button(page, "Select").tap();
  await games(page).first().tap();
  await button(page.getByRole("group", { name: "For the selected games" }), "Hand out").tap();
  await expect(sheet(page)).toContainText("from xiangqi only");

  const backup = await saveBackup(page);
  const other = await phone(`${baseURL}#/account`);
  await restore(other, backup);
  await expect(other.getByText("Games added: 3.")).toBeVisible();
  await visit(other, "library");
  await games(other).filter({ hasText: "Dealt" }).tap();
  await expect(scoresheet(other)).toContainText("C2+7(CxH)");
  await visit(other, "library");
  await games(other).first().tap();
  await expect(board(other)).toHaveAttribute("data-fen", played);
});

test("a score sheet has the reveals and the face-down pieces", async ({ page }) => {
  await open(page, `analysis?variant=jieqi&moves=${MOVES.replaceAll(" ", ",")}`);
  await fromMenu(page, "Print");
  await print(page, "Print");
  await expect(page.locator(".paper header")).toContainText("Jieqi");
  await expect(page.locator(".paper figcaption")).toHaveText(["After 2. R5+2(xP)"]);
  await expect(page.locator(".paper .face-down")).toHaveCount(26);
});
