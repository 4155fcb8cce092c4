// The worker against Fairy-Stockfish, books off. It takes about an hour; PAIRS shortens it.
import { mkdirSync, writeFileSync } from "node:fs";
import { chuhe, fairyStockfish, judge, tool } from "./engines.js";

const TIME = 300;
const TARGET_ELO = 250;
const TARGET_GAMES = 100;
const RECORD = "target/engine-match.tsv";

const pairs = process.env.PAIRS ?? `${TARGET_GAMES / 2}`;
const lines = tool("match", chuhe(TIME), fairyStockfish(TIME), "--adjudicate", "--pairs", pairs);
const [games, [standing, speed]] = [lines.slice(0, -2), lines.slice(-2)];
mkdirSync("target", { recursive: true });
writeFileSync(RECORD, `${games.join("\n")}\n`);
console.log(`${games.length} games at ${TIME} ms a move, in ${RECORD}\n\n${standing}\n${speed}`);

const elo = Number(standing.match(/Elo (\S+)/)[1].replace("inf", "Infinity"));
const isMet = elo >= TARGET_ELO && games.length >= TARGET_GAMES;
judge(`+${TARGET_ELO} Elo over ${TARGET_GAMES} games`, isMet);
