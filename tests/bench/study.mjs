// The library with 2,000 games, and the analysis board with a large tree.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { board, button } from "../player.js";
import { chooseFiles, games } from "../records.js";
import { corpusFile, masterGamesFile } from "./corpus.js";
import { median, ms, sample } from "./figures.js";
import { watchPaints, withPhones } from "./phone.js";
import { PAUSE } from "./tap-ratio.js";
import { storeGames } from "./veteran.js";

const GAMES = 2000;

/** Does something, and gives the time from its first `cause` to the paint after its first `event`. */
async function timed(page, event, act, cause = event) {
  await watchPaints(page);
  await page.evaluate(
    ([cause, event]) => {
      let start;
      addEventListener(cause, ({ timeStamp }) => (start = timeStamp), { once: true });
      globalThis.painted = new Promise((resolve) => {
        const hear = async () => resolve((await globalThis.nextPaint()) - start);
        addEventListener(event, hear, { once: true });
      });
    },
    [cause, event],
  );
  await act();
  const time = await page.evaluate(() => globalThis.painted);
  await page.waitForTimeout(PAUSE);
  return time;
}

const row = async (what, count, take) => ({
  what,
  measured: ms(median(await sample(count, take))),
});

function openLibrary(page, kind) {
  const goTo = (hash) => page.evaluate((hash) => (location.hash = hash), hash);
  return row(`Opening a library of 2,000 ${kind}`, 3, async () => {
    await goTo("#/editor");
    await expect(board(page)).toBeVisible();
    const time = await timed(page, "hashchange", () => goTo("#/library"));
    await expect(games(page)).toHaveCount(GAMES, { timeout: 120_000 });
    return time;
  });
}

async function* records(page) {
  await chooseFiles(page, { "games.pgn": masterGamesFile(GAMES) });
  await page.locator(".list-title button", { hasText: "Save all" }).tap();
  yield await openLibrary(page, "records");
  const words = ["棋", "棋手", "棋手1", "棋手17", "1999", ""];
  yield await row("Searching them", words.length, (run) =>
    timed(page, "input", () => page.locator("[type=search]").fill(words[run])),
  );
}

async function* playedGames(page) {
  await storeGames(page, GAMES);
  await page.reload();
  yield await openLibrary(page, "played games");
}

async function* tree(page) {
  const tap = async (target) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y, height } = await target.boundingBox();
    return timed(page, "click", () => page.touchscreen.tap(x + 20, y + height / 2), "pointerup");
  };
  const next = page.locator(".actions button", { hasText: "Next" });
  await chooseFiles(page, { "tree.cbr": readFileSync(corpusFile("records/cbr/big_tree.cbr")) });
  await button(page, "Engine").tap();
  yield await row("A step in a tree of 15,352 moves", 15, () => tap(next));
  yield await row("A jump to a variation there", 9, () => tap(page.locator(".branch").first()));
}

export const needsCorpus = true;

export default () =>
  withPhones(async function* (newPage) {
    for (const measure of [records, playedGames, tree]) {
      const page = await newPage();
      yield* measure(page);
      await page.close();
    }
  });
