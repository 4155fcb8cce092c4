// The storage of somebody who has played for years, in the forms of docs/storage.md.

import { readdirSync, readFileSync } from "node:fs";
import { open, play } from "../player.js";
import { masterGames } from "./corpus.js";

const PUZZLES = "public/packs/puzzles";

/** Stores that many master games, as played here. The page must be loaded again afterwards. */
export async function storeGames(page, count) {
  await open(page);
  await play(page, "h2e2");
  await page.evaluate((masters) => {
    const key = Object.keys(localStorage).find((key) => key.includes("/game/"));
    const { version, data } = JSON.parse(localStorage.getItem(key));
    const pack = (_, file, rank) => {
      const code = 35 + 9 * rank + file.charCodeAt(0) - 97;
      return String.fromCharCode(code < 92 ? code : code + 1);
    };
    masters.forEach(({ result, moves: text }, index) => {
      const moves = text.replace(/([a-i])(\d) ?/g, pack);
      const [created, updated] = [data.created, data.updated].map((time) => time - index * 6e4);
      const game = { ...data, moves, result, reason: "resignation", created, updated };
      localStorage.setItem(key + (index || ""), JSON.stringify({ version, data: game }));
    });
  }, masterGames(count));
}

/** Stores a try at that many puzzles, one an hour up to now. Every tenth was missed. */
export async function storePuzzleTries(page, count) {
  const puzzles = readdirSync(PUZZLES)
    .filter((file) => file.startsWith("generated"))
    .flatMap((file) => readFileSync(`${PUZZLES}/${file}`, "utf8").trim().split("\n"))
    .slice(0, count)
    .map((line) => line.split("\t"));
  const isMissed = (_, index) => index % 10 === 0;
  const now = Math.floor(Date.now() / 1000);
  const data = {
    tries: puzzles.map((fields, index) => [
      now - (count - index) * 3600,
      parseInt(fields[1], 16),
      parseInt(fields.at(-1)),
      isMissed(fields, index) ? "missed" : "solved",
    ]),
    kept: puzzles.filter(isMissed).map((fields) => fields.slice(4).join("\t")),
    lessons: [],
  };
  await page.evaluate(
    (text) => localStorage.setItem("chuhe/guest/progress/1", text),
    JSON.stringify({ version: 1, data }),
  );
}
