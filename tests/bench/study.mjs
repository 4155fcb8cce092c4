// The library with 2,000 games and the analysis board with a large tree, on a slow CPU.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { board, button, open, play } from "../player.js";
import { choose, games } from "../reader.js";
import { hasCorpus, masterGames } from "./master-games.js";
import { percentile, slowPage, withPhones } from "./phone.js";

const GAMES = 2000;
const TREE = `${process.env.CHUHE_CORPUS}/records/cbr/big_tree.cbr`;

/** Does something, and gives the time from its first `event` to the paint that answers it. */
async function timed(page, event, act) {
  await page.evaluate((event) => {
    globalThis.painted = new Promise((resolve) => {
      const hear = ({ timeStamp }) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      addEventListener(event, hear, { once: true });
    });
  }, event);
  await act();
  const time = await page.evaluate(() => globalThis.painted);
  await page.waitForTimeout(300);
  return time;
}

async function report(label, count, measure) {
  const times = [];
  while (times.length < count) times.push(await measure(times.length));
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(percentile(times, share)));
  console.log(`| ${label} | ${count} | ${median} | ${slow} |`);
}

async function library(page, kind) {
  const goTo = (hash) => page.evaluate((hash) => (location.hash = hash), hash);
  await report(`Open a library of 2,000 ${kind}`, 5, async () => {
    await goTo("#/editor");
    await expect(board(page)).toBeVisible();
    const time = await timed(page, "hashchange", () => goTo("#/library"));
    await expect(games(page)).toHaveCount(GAMES, { timeout: 120_000 });
    return time;
  });
}

async function records(page) {
  await choose(page, { "games.pgn": masterGames(GAMES) });
  await page.locator(".list-title button", { hasText: "Save all" }).tap();
  await library(page, "records");
  const words = ["棋", "棋手", "棋手1", "棋手17", "1999", ""];
  await report("Search it", words.length * 2, (run) =>
    timed(page, "input", () => page.locator("[type=search]").fill(words[run % words.length])),
  );
}

async function playedGames(page) {
  await open(page);
  await play(page, "h2e2");
  const lines = readFileSync(`${process.env.CHUHE_CORPUS}/games.tsv`, "utf8").split("\n", GAMES);
  // Master games in the place of the one just played, in the form of docs/storage.md.
  await page.evaluate((lines) => {
    const key = Object.keys(localStorage).find((key) => key.includes("/game/"));
    const { version, data } = JSON.parse(localStorage.getItem(key));
    const pack = (_, file, rank) => {
      const code = 35 + 9 * rank + file.charCodeAt(0) - 97;
      return String.fromCharCode(code < 92 ? code : code + 1);
    };
    lines.forEach((line, index) => {
      const [result, text] = line.split("\t");
      const moves = text.replace(/([a-i])(\d) ?/g, pack);
      const game = {
        ...data,
        moves,
        result,
        reason: "resignation",
        updated: data.updated - index * 6e4,
      };
      localStorage.setItem(key + (index || ""), JSON.stringify({ version, data: game }));
    });
  }, lines);
  await page.reload();
  await library(page, "played games");
}

async function tree(page) {
  await choose(page, { "tree.cbr": readFileSync(TREE) });
  await button(page, "Engine").tap();
  const next = await button(page, "Next").elementHandle();
  await report("Step on in the large tree, engine on", 40, () =>
    timed(page, "pointerup", () => next.tap()),
  );
  await report("Jump to a variation there", 20, (run) =>
    timed(page, "pointerup", () =>
      page
        .locator(".branch")
        .nth(run % 3)
        .tap(),
    ),
  );
}

async function bench(newPhone) {
  console.log("| What | Runs | Median, ms | 95th percentile, ms |\n|---|---|---|---|");
  for (const measure of [records, playedGames, tree]) {
    const phone = await newPhone();
    await measure((await slowPage(phone)).page);
    await phone.close();
  }
}

if (hasCorpus) await withPhones(bench);
else console.error("skipped: study (no corpus)");
