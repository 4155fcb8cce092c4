// The library with 2,000 games, and the analysis board with a large tree. Beside the time to the paint it gives the
// processor time of script, style and layout, which other work on the machine hardly moves.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { board, button, open, play } from "../player.js";
import { choose, games } from "../reader.js";
import { hasCorpus, masterGames } from "./master-games.js";
import { watchPaints } from "./paint.js";
import { percentile, withPhones } from "./phone.js";

const GAMES = 2000;
const TREE = `${process.env.CHUHE_CORPUS}/records/cbr/big_tree.cbr`;

/** Does something, and gives the time from its first `cause` to the paint after its first `event`. */
async function timed({ page, devtools }, event, act, cause = event) {
  const worked = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const parts = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return parts.reduce((sum, { value }) => sum + 1000 * value, 0);
  };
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
  const before = await worked();
  await act();
  const time = await page.evaluate(() => globalThis.painted);
  const work = (await worked()) - before;
  await page.waitForTimeout(400);
  return { time, work };
}

async function report(label, count, measure) {
  const runs = [];
  while (runs.length < count) runs.push(await measure(runs.length));
  const at = (share, name) =>
    Math.round(
      percentile(
        runs.map((run) => run[name]),
        share,
      ),
    );
  console.log(
    `| ${label} | ${count} | ${at(0.5, "time")} | ${at(0.95, "time")} | ${at(0.5, "work")} |`,
  );
}

async function library(tab, kind) {
  const { page } = tab;
  const goTo = (hash) => page.evaluate((hash) => (location.hash = hash), hash);
  await report(`Open a library of 2,000 ${kind}`, 5, async () => {
    await goTo("#/editor");
    await expect(board(page)).toBeVisible();
    const time = await timed(tab, "hashchange", () => goTo("#/library"));
    await expect(games(page)).toHaveCount(GAMES, { timeout: 120_000 });
    return time;
  });
}

async function records(tab) {
  const { page } = tab;
  await choose(page, { "games.pgn": masterGames(GAMES) });
  await page.locator(".list-title button", { hasText: "Save all" }).tap();
  await library(tab, "records");
  const words = ["棋", "棋手", "棋手1", "棋手17", "1999", ""];
  await report("Search it", words.length * 2, (run) =>
    timed(tab, "input", () => page.locator("[type=search]").fill(words[run % words.length])),
  );
}

async function playedGames(tab) {
  const { page } = tab;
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
  await library(tab, "played games");
}

async function tree(tab) {
  const { page, devtools } = tab;
  const tap = async (target) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y, height } = await target.boundingBox();
    return timed(tab, "click", () => page.touchscreen.tap(x + 20, y + height / 2), "pointerup");
  };
  const next = page.locator(".actions button", { hasText: "Next" });
  await choose(page, { "tree.cbr": readFileSync(TREE) });
  await button(page, "Engine").tap();
  await report("Step on in the large tree, engine on", 40, () => tap(next));
  await report("Jump to a variation there", 20, () => tap(page.locator(".branch").first()));
  await page.keyboard.press("Home");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await report("Step on, with a 4× slower CPU", 40, () => tap(next));
}

async function bench(newPhone) {
  console.log(
    "| What | Runs | Median, ms | 95th percentile, ms | Processor time, ms |\n|---|---|---|---|---|",
  );
  for (const measure of [records, playedGames, tree]) {
    const phone = await newPhone();
    const page = await phone.newPage();
    const devtools = await phone.newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    await measure({ page, devtools });
    await phone.close();
  }
}

if (hasCorpus) await withPhones(bench);
else console.error("skipped: study (no corpus)");
