// The worker against Fairy-Stockfish, books off. It takes about an hour; PAIRS shortens it.

import { mkdirSync, writeFileSync } from "node:fs";
import { chuhe, fairyStockfish, tool } from "./engines.js";

const TIME = 300;
const TARGET_ELO = 250;
const TARGET_GAMES = 100;
const RECORD = "target/engine-match.tsv";

export default function* () {
  const pairs = process.env.PAIRS ?? `${TARGET_GAMES / 2}`;
  const lines = tool("match", chuhe(TIME), fairyStockfish(TIME), "--adjudicate", "--pairs", pairs);
  const [games, [standing, speed]] = [lines.slice(0, -2), lines.slice(-2)];
  mkdirSync("target", { recursive: true });
  writeFileSync(RECORD, `${games.join("\n")}\n`);

  const elo = Number(standing.match(/Elo (\S+)/)[1].replace("inf", "Infinity"));
  yield {
    what: `${games.length} games at ${TIME} ms a move, in ${RECORD}`,
    measured: standing,
    budget: `+${TARGET_ELO} Elo over ${TARGET_GAMES} games`,
    isMet: elo >= TARGET_ELO && games.length >= TARGET_GAMES,
  };
  yield { what: "Speed in those games", measured: speed };
}
