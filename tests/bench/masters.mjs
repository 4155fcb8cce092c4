// How long the worker takes to search the master games, and how that and its memory grow with the games.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writePacks } from "../../src/tools/scripts/packs.js";
import { DIST } from "../../src/tools/scripts/server.js";
import { corpusFile } from "./corpus.js";
import { median, megabytes, ms, sampleCount, whole } from "./figures.js";
import { withPhones } from "./phone.js";

const BUDGET = 100;
const WORDS = ["", "胡荣华", "Hu Ronghua vs Yang Guanlin", "五羊杯 1990-1999 红胜", "screen"];

export const needsCorpus = true;

/** Runs in the page: feeds the pack to a worker of its own, and times each search with its rows. */
async function timeSearches({ texts, fens, samples }) {
  const worker = new Worker("./masters_loader.js");
  const answer = () =>
    new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(JSON.parse(data))));
  const send = (order, bytes = new Uint8Array()) => {
    worker.postMessage([JSON.stringify(order), bytes]);
    return answer();
  };
  await answer();
  const { masters } = await (await fetch("packs.json")).json();
  const download = async ({ path }) => new Uint8Array(await (await fetch(path)).arrayBuffer());
  const [index, ...parts] = await Promise.all(masters.map(download));
  const began = performance.now();
  await send("TakeIndex", index);
  for (const [part, bytes] of parts.entries()) await send({ TakePart: part }, bytes);
  const loading = performance.now() - began;

  const blank = { words: "", fen: "", opening: "", side: "", year: "", result: "" };
  const search = async (asked) =>
    (await send({ Ask: [{ Search: { ...blank, is_best_first: false, rows: 30, ...asked } }, 0] }))
      .Found;
  const time = async (asked) => {
    const times = [];
    while (times.length < samples) {
      const began = performance.now();
      await search(asked);
      times.push(performance.now() - began);
    }
    return times;
  };
  const [byWords, byPosition] = [[], []];
  for (const text of texts) byWords.push(await time({ words: text }));
  for (const fen of fens) byPosition.push(await time({ fen, is_best_first: true }));
  return { loading, byWords, byPosition, games: (await search({})).count };
}

/** The positions of a game at every twelfth ply from the second, by way of the analysis board. */
async function positionsOf(page, game) {
  const moves = game.match(/\b[a-i]\d[a-i]\d\b/g);
  const fens = [];
  for (let plies = 1; plies < moves.length; plies += 12) {
    await page.goto(`./#/analysis?moves=${moves.slice(0, plies)}`);
    const board = page.locator(`svg[data-fen$=" ${(plies + 1) / 2}"]`);
    fens.push(await board.getAttribute("data-fen"));
  }
  return fens;
}

/** The figures of a site with those games. Each time is the median of the slowest search of its kind. */
async function measure(games, probe) {
  const folder = mkdtempSync(join(tmpdir(), "chuhe-masters-"));
  const [source, packs, root] = ["source", "packs", "site"].map((name) => join(folder, name));
  mkdirSync(source);
  writeFileSync(join(source, "masters.pgn"), games.join("\n\n"));
  execFileSync(process.env.CHUHE_TOOLS, ["collections", source, packs], { stdio: "pipe" });
  cpSync(DIST, root, { recursive: true });
  writePacks(root, [packs]);
  const run = async function* (newPage) {
    const page = await newPage();
    const asked = { texts: WORDS, fens: await positionsOf(page, probe), samples: sampleCount(9) };
    const figures = await page.evaluate(timeSearches, asked);
    const worker = page.workers().find((each) => each.url().endsWith("masters_loader.js"));
    const memory = await worker.evaluate(
      "wasm_bindgen().then((it) => it.memory.buffer.byteLength)",
    );
    const slowest = (searches) => Math.max(...searches.map(median));
    yield {
      ...figures,
      memory,
      byWords: slowest(figures.byWords),
      byPosition: slowest(figures.byPosition),
    };
  };
  let figures;
  for await (figures of withPhones(run, { root }));
  rmSync(folder, { recursive: true });
  return figures;
}

export default async function* () {
  const games = readFileSync(corpusFile("collections/masters.pgn"), "utf8").split(/\n\n(?=\[)/);
  const probe = games.findLast((game) => game.includes("\nh2e2 h9g7") && game.length > 800);
  const all = await measure(games, probe);
  const tenth = await measure(
    games.filter((_, place) => place % 10 === 0),
    probe,
  );
  const of = `${whole(all.games)} master games`;
  yield { what: `Reading ${of} into the worker`, measured: ms(all.loading) };
  for (const [what, key] of [
    ["headers", "byWords"],
    ["position", "byPosition"],
  ]) {
    yield {
      what: `The slowest search of ${of} by ${what}`,
      measured: ms(all[key]),
      budget: ms(BUDGET),
      isMet: all[key] < BUDGET,
    };
  }
  for (const [what, key, write] of [
    ["a search by headers", "byWords", ms],
    ["a search by position", "byPosition", ms],
    ["the worker's memory", "memory", megabytes],
  ]) {
    const ratio = all[key] / tenth[key];
    yield {
      what: `Ten times the games: ${what}`,
      measured: `${write(tenth[key])} to ${write(all[key])}, ${ratio.toFixed(1)} times`,
      budget: "10 times",
      isMet: ratio <= 10,
    };
  }
}
