// A set of exercises, from the coach to the pupil and back.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { board, button, exercise, play, sheet, status, tap } from "./player.js";
import { chooseFiles, games, print } from "./records.js";

/** A mate in two, a bare position, a game with a move to find, and a game with none. */
const FILE = `
[Title "Two <chariots>"] [FEN "9/5k3/9/R8/8R/9/9/9/9/4K4 w"] {Use both.} 1. a6a7 f8f9 2. i5f5 *

[Title "Race"] [FEN "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w"] *

[Title "Opening"] 1. h2e2 h9g7! *

[Title "Plain"] 1. c3c4 *
`;

const link = (page) => sheet(page).locator(".link-text");
const grades = (page) =>
  page.locator("[data-grade]").evaluateAll((all) => all.map((it) => it.dataset.grade));

async function makeSet(page, file = FILE) {
  await chooseFiles(page, { "class.pgn": file });
  await expect(games(page).first()).toBeVisible();
  await button(page, "Hand out").tap();
}

test("a pupil solves a coach's set with no engine, and sends back the results", async ({
  page,
  phone,
}) => {
  await makeSet(page);
  await sheet(page).getByRole("textbox").fill("Week 1");
  await expect(sheet(page).getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(sheet(page)).toContainText(
    "Exercises: 3 · Answered by the computer: 1 · Games with nothing to solve: 1",
  );
  await expectAccessible(page);

  const pupil = await phone(await link(page).textContent());
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText("Two <chariots>");
  await expect(status(pupil)).toContainText("Red to play. Use both.");
  await expectAccessible(pupil);
  // Not the coach's mate, but as quick.
  await play(pupil, "i5i7");
  await expect(board(pupil)).toHaveAttribute("data-fen", /^5k3/);
  await play(pupil, "a6f6");
  await expect(exercise(pupil)).toHaveAttribute("data-puzzle", "solved");
  await expect(button(pupil, "Analysis")).toHaveCount(0);
  await button(pupil, "Next").tap();
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText("Race");
  await button(pupil, "Hint").tap();
  expect(pupil.workers()).toEqual([]);

  await pupil.reload();
  await expect(board(pupil)).toBeVisible();
  await play(pupil, "i0i9");
  await button(pupil, "Next").tap();
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText("Opening");
  await tap(pupil, "a9 a8");
  await expect(exercise(pupil)).toHaveAttribute("data-puzzle", "failed");
  expect(pupil.workers()).toEqual([]);
  // The link from the chat now leads to the end.
  await pupil.goto(await link(page).textContent());
  await expect(pupil.getByText("1 of 3 solved")).toBeVisible();
  await expectAccessible(pupil);
  await button(pupil, "Send results").tap();
  await sheet(pupil).getByRole("textbox").fill("<b>小明</b>");
  await expectAccessible(pupil);

  const results = await link(pupil).textContent();
  await page.goto(results);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Results: <b>小明</b>");
  expect(await grades(page)).toEqual(["solved", "helped", "missed"]);
  await expect(page.locator("[data-grade=missed]")).toContainText("Played: R1+1Answer: H8+7");
  await expectAccessible(page);
  await page.goto(results.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");

  await button(sheet(pupil), "Close").tap();
  await button(pupil, "Start again").tap();
  await expectAccessible(pupil);
  await button(sheet(pupil), "Start again").tap();
  await expect(pupil.getByText("Not tried: 3 · Attempt 2")).toBeVisible();
});

test("a worksheet has the problems on one page and their answers on the next", async ({ page }) => {
  await makeSet(page);
  await print(page, "Print worksheet");
  await expect(page.locator(".paper figcaption")).toHaveText([
    "1. Two <chariots>Red to play. Use both.",
    "2. RaceRed to play and mate in 1.",
    "3. OpeningBlack to play. Find the best move.",
  ]);
  await expect(page.locator(".paper .answers p").nth(1)).toHaveText("2. Race1. R1+9");
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("wordy exercises still print nine to a page, and are split into QR codes", async ({
  page,
}) => {
  const wordy = `[Title "${"题".repeat(60)}"] [FEN "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w"]
    {${"问".repeat(80)}} 1. i0i9 *\n\n`;
  await makeSet(page, wordy.repeat(9));
  await print(page, "Print worksheet");
  const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.emulateMedia({ media: "screen" });
  await button(sheet(page), "Split into QR codes").tap();
  await expect(sheet(page).getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(sheet(page)).toContainText("Exercises: 2");
});

test("a selection and a folder become sets, in the order that the coach chooses", async ({
  page,
}) => {
  const captions = page.locator(".paper figcaption b");
  await chooseFiles(page, { "class.pgn": FILE });
  await button(page, "Save all").tap();
  await button(page, "My games").tap();
  await button(page, "Select").tap();
  for (const name of [/^Two/, /^Opening/]) await page.getByRole("button", { name }).tap();
  const selection = page.getByRole("group", { name: "For the selected games" });
  await button(selection, "Hand out").tap();
  await print(page, "Print worksheet");
  await expect(captions).toHaveText(["1. Two <chariots>", "2. Opening"]);
  await page.emulateMedia({ media: "screen" });
  await button(sheet(page), "Close").tap();

  await button(selection, "Move").tap();
  await sheet(page).getByRole("textbox").fill("Tuesday");
  await button(sheet(page), "Create and move").tap();
  await page.getByRole("link", { name: "Tuesday" }).tap();
  await expect(games(page)).toHaveCount(2);
  await button(page, "Hand out").tap();
  await sheet(page).getByRole("combobox", { name: "Order" }).selectOption("By title");
  await print(page, "Print worksheet");
  await expect(page.locator(".paper h1").first()).toHaveText("Tuesday");
  await expect(captions).toHaveText(["1. Opening", "2. Two <chariots>"]);
});

test("games with nothing to solve make no set, and the sheet says what would", async ({ page }) => {
  await makeSet(page, '[Title "A"] 1. c3c4 *\n\n[Title "B"] 1. g3g4 *');
  await sheet(page).getByRole("link", { name: "Set up a position" }).tap();
  await expect(page).toHaveURL(/#\/editor/);
});
