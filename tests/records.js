// What a player does with records.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { board, button, sheet, visit } from "./player.js";

/** A main line of three plies, two comments, and a variation within a variation. */
export const STUDY = readFileSync(
  new URL("../src/records/tests/fixtures/study.pgn", import.meta.url),
  "utf8",
);
export const STUDY_END = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB1R b - - 3 2";

export const games = (page) => page.locator("[data-game]");
export const scoresheet = (page) => page.getByRole("group", { name: "Moves" });

/** Chooses files in the library, each given as `name: content`. */
export async function chooseFiles(page, files) {
  await visit(page, "library");
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  await page.locator("input[type=file]").setInputFiles(chosen);
}

/** Opens a file of one game. */
export async function openRecord(page, content = STUDY) {
  await chooseFiles(page, { "study.pgn": content });
  await expect(board(page)).toBeVisible();
}

/** Chooses a format in the open export sheet. On a board, links and records each have a row of them. */
export async function chooseFormat(page, format) {
  const radio = (name) => sheet(page).getByRole("radio", { name, exact: true });
  await expect(sheet(page).locator(".outlet")).toBeVisible();
  if (!(await radio(format).count())) await radio(/link$/.test(format) ? "Link" : "Record").check();
  await radio(format).check();
}

/** Saves the file that the open export sheet makes in a format. */
export async function saveAs(page, format) {
  await chooseFormat(page, format);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(sheet(page), "Save file").tap(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The keys of the stored records. */
export const recordKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/record/")));

/** Prints with that button of the open sheet, and shows the page as the printer gets it. */
export async function print(page, label) {
  await page.evaluate(() => void (globalThis.print = () => (globalThis.hasPrinted = true)));
  await button(sheet(page), label).tap();
  expect(await page.evaluate(() => globalThis.hasPrinted)).toBe(true);
  await page.emulateMedia({ media: "print" });
}
