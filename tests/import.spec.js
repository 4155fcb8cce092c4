// Records on their way in: chosen, dropped or pasted; sound, flawed or no record at all.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import {
  START_FEN,
  board,
  button,
  expectResult,
  fromMenu,
  open,
  play,
  sheet,
  visit,
} from "./player.js";
import {
  STUDY,
  STUDY_END,
  chooseFiles,
  games,
  recordKeys,
  scoresheet,
  openRecord,
} from "./records.js";

const CORPUS = `${process.env.CHUHE_CORPUS}/records`;
const MANY = `[Red "许银川"] [Date "2001.05.12"] 1. h2e2 1-0
[Red "Lại Lý Huynh"] [Date "2019.09.08"] 1. c3c4 1/2-1/2
[Red "吕钦"] [Black "许银川"] 1. g0e2 0-1`;

test("a file of one game opens on the analysis board, and nothing is stored", async ({ page }) => {
  await openRecord(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("试局");
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  await expect(scoresheet(page)).toContainText("屏风马");
  await page.keyboard.press("End");
  await expect(board(page)).toHaveAttribute("data-fen", STUDY_END);
  await expectResult(page, "1-0", "recorded");
  expect(await recordKeys(page)).toEqual([]);

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("no longer open");
});

test("a file of many games is a list that keeps its search", async ({ page }) => {
  await chooseFiles(page, { "many.pgn": MANY });
  await expect(games(page)).toContainText(["许银川", "Lại Lý Huynh", "吕钦 vs 许银川"]);
  await page.getByRole("searchbox").fill("银川");
  await games(page).nth(1).tap();
  await expect(scoresheet(page)).toHaveText("E3+5");
  await fromMenu(page, "Previous game");
  await expect(scoresheet(page)).toHaveText("C2=5");
  await button(page, "Back to the list").tap();
  await expect(page.getByRole("searchbox")).toHaveValue("银川");
  await expect(games(page)).toHaveCount(2);
  expect(await recordKeys(page)).toEqual([]);
});

test("several files open together, and a bad one is named", async ({ page }) => {
  // 1. 炮二平五 in GBK, under a misleading extension.
  const gbk = Buffer.from("312e20c5dab6fec6bdcee520c2eda3b8bdf8a3b7", "hex");
  await chooseFiles(page, {
    "当头炮.xqf": gbk,
    "photo.pgn": "\x89PNG\0\0\x01",
    "study.txt": STUDY,
  });
  await expect(games(page)).toContainText(["当头炮", "试局"]);
  await expect(page.getByRole("alert")).toContainText("photo.pgn: This is no known kind");
});

test("a dropped file and pasted text open too", async ({ page }) => {
  await open(page, "analysis");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "study.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, STUDY);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("试局");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1. P2-5 M8.7");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(scoresheet(page).getByRole("button")).toHaveText(["C2=5", "H8+7"]);
});

test("pasted text that is no record can be mended, and a link is followed", async ({ page }) => {
  const paste = async (before, text) => {
    await button(page, "Paste").tap();
    await expect(sheet(page).getByRole("textbox")).toHaveValue(before);
    await sheet(page).getByRole("textbox").fill(text);
    await button(sheet(page), "Open").tap();
  };
  await visit(page, "library");
  await paste("", "你好");
  await expect(page.getByRole("alert")).toHaveText("No moves and no position were found in it.");
  await paste("你好", "1. 炮二平五 马８进７");
  await expect(scoresheet(page).getByRole("button")).toHaveText(["C2=5", "H8+7"]);
  await page.goBack();
  await paste("", "甲: https://example.org/chuhe/#/analysis?moves=c3c4 你看看\n");
  await expect(scoresheet(page)).toHaveText("P7+1");
});

test("a paste keeps its talk as comments, and its typo can be edited", async ({ page }) => {
  const text = "昨天输了:(\n1.炮二平五 马8进7\n也可炮8平5。\n2.兵七进— 卒7进1";
  await visit(page, "library");
  await button(page, "Paste").tap();
  await sheet(page).getByRole("textbox").fill(text);
  await button(sheet(page), "Open").tap();
  await expect(page.getByRole("alert")).toContainText("Red’s move 2, “兵七进—”");
  await expect(scoresheet(page)).toContainText("也可炮8平5。");
  await button(page, "Edit text").tap();
  await expect(sheet(page).getByRole("textbox")).toHaveValue(text);
  await sheet(page).getByRole("textbox").fill(text.replace("—", "一"));
  await button(sheet(page), "Open").tap();
  await expect(scoresheet(page).getByRole("button")).toHaveText(["C2=5", "H8+7", "P7+1", "P7+1"]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an archive opens as its files, and one that is no record is named", async ({ page }) => {
  const zip = readFileSync(new URL("../src/records/tests/fixtures/games.zip", import.meta.url));
  await chooseFiles(page, { "games.zip": zip });
  await expect(games(page)).toContainText(["当头炮", "仙人指路"]);
  await expect(page.getByRole("alert")).toContainText("photo.png: This is no known kind");
});

test("a library that is cut short says so above its games", async ({ page }) => {
  test.skip(!existsSync(CORPUS), "skipped: a library cut short (no corpus)");
  const libraries = readdirSync(`${CORPUS}/cbl`).map((it) => readFileSync(`${CORPUS}/cbl/${it}`));
  const [library] = libraries.sort((a, b) => b.length - a.length);
  const end = library.lastIndexOf("CCBridge Record");
  await chooseFiles(page, { "cut.cbl": library.subarray(0, end) });
  await expect(games(page).first()).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("cut.cbl: The file is cut short.");
});

test("a record opens up to a bad move, and says which and why", async ({ page }) => {
  await openRecord(page, "1. 炮二平五 马8进7 2. 马二进四 车9平8");
  await expect(scoresheet(page).getByRole("button")).toHaveCount(2);
  await expect(page.getByRole("alert")).toContainText("Red’s move 2, “马二进四”, cannot be played");
  await expect(page.getByRole("alert")).toContainText("The elephant blocks this horse’s leg");
  await page.keyboard.press("End");
  await expect(page.locator(".mark.culprit")).toHaveCount(1);
  await play(page, "h0g2");
  await expect(page.getByRole("alert")).toBeHidden();

  await openRecord(page, "1. h2e2 (1. h0h1) h9g7");
  await button(page, "Details").tap();
  await expect(sheet(page)).toContainText("In a variation, Red’s move 1, “h0h1”");
});

test("an impossible set-up is shown as it stands, with the reason", async ({ page }) => {
  await openRecord(page, '[Title "第一章"] [FEN "9/9/9/9/9/9/9/9/9/9 w"] {车类} *');
  await expect(board(page)).toHaveAttribute("data-fen", "9/9/9/9/9/9/9/9/9/9 w - - 0 1");
  await expect(page.getByRole("alert")).toContainText("The red general is missing");
  await expect(scoresheet(page)).toHaveText("车类");
});

test("a piece that cannot stand where it starts is ringed", async ({ page }) => {
  await openRecord(page, '[FEN "3k5/9/9/9/9/9/9/9/9/A3K4 w"] *');
  await expect(page.getByRole("alert")).toContainText("The ringed red advisor can never stand");
  await expect(page.locator(".mark.culprit")).toHaveCount(1);

  await openRecord(page, '[FEN "3k5/9/9/9/9/9/1P7/9/9/4K4 w"] 1. b3b4 *');
  await expect(page.getByText("The ringed soldier could not get there")).toBeVisible();
  await expect(page.locator(".mark.culprit")).toHaveCount(1);
  await page.keyboard.press("End");
  await expect(page.getByText("The ringed soldier")).toBeHidden();
  await expect(page.locator(".mark.culprit")).toHaveCount(0);
});

test("text in a record is only ever text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>{0}";
  await openRecord(page, `[Title "${markup}"] 1. h2e2 {<script>alert(1)</script>}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(scoresheet(page)).toContainText("<script>alert(1)</script>");
  await button(page, "Save").tap();
  await visit(page, "library");
  await expect(games(page)).toContainText(markup);
  await expect(page.locator("main img, main script")).toHaveCount(0);
});

test("an empty file and one past the limit are refused with the cause", async ({
  page,
}, testInfo) => {
  // The browser reads a file from the disk far sooner than it is sent one.
  const [empty, huge] = ["empty.pgn", "huge.pgn"].map((name) => testInfo.outputPath(name));
  writeFileSync(empty, "");
  writeFileSync(huge, Buffer.alloc(33 << 20, "h2e2 "));
  await visit(page, "library");
  await page.locator("input[type=file]").setInputFiles([empty, huge]);
  await expect(page.getByRole("alert")).toContainText("empty.pgn: It is empty.");
  await expect(page.getByRole("alert")).toContainText("huge.pgn: It is too large. Split it");
  rmSync(huge);
});

test("reading shows its progress and can be cancelled", async ({ page, context }) => {
  await context.route("**/jobs_bg.wasm", () => {});
  const [worker] = await Promise.all([page.waitForEvent("worker"), chooseFiles(page, { a: MANY })]);
  await expect(page.getByRole("progressbar", { name: "Reading…" })).toBeVisible();
  await Promise.all([worker.waitForEvent("close"), button(page, "Cancel").tap()]);
  await expect(page.getByRole("progressbar", { name: "Reading…" })).toBeHidden();
  await expect(games(page)).toHaveCount(0);
});

test("a worker that cannot load is reported", async ({ page, context }) => {
  await context.route("**/jobs_bg.wasm", (route) => route.abort());
  await chooseFiles(page, { a: MANY });
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("a real file of each kind gives its games, its start and its main line", async ({ page }) => {
  test.skip(!existsSync(CORPUS), "skipped: real files (no corpus)");
  const table = readFileSync(`${CORPUS}/expected.tsv`, "utf8").trim().split("\n").slice(1);
  const rows = table.map((line) => line.split("\t"));
  for (const [path, count, start, , end] of new Map(
    rows.map((row) => [row[0].split("/")[0], row]),
  ).values()) {
    await test.step(path, async () => {
      await chooseFiles(page, { [path.split("/")[1]]: readFileSync(`${CORPUS}/${path}`) });
      if (count !== "1") {
        await expect(games(page)).toHaveCount(Number(count));
        await games(page).first().tap();
      }
      await expect(board(page)).toHaveAttribute("data-fen", new RegExp(`^${start} `));
      await page.keyboard.press("End");
      await expect(board(page)).toHaveAttribute("data-fen", new RegExp(`^${end} `));
    });
  }
});
