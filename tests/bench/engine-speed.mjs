// The worker's nodes a second beside Fairy-Stockfish's, on positions from master games.
import { chuhe, corpusFile, fairyStockfish, judge, tool } from "./engines.js";

const TIME = 300;
const TARGET_RATIO = 5;

const games = corpusFile("games.tsv", "engine-speed");
const lines = tool("speed", games, chuhe(TIME), fairyStockfish(TIME));
console.log(`Chuhe against Fairy-Stockfish, ${TIME} ms a position\n\n${lines.join("\n")}`);
judge(`${TARGET_RATIO} times`, Number(lines.at(-1).match(/([\d.]+) times$/)[1]) >= TARGET_RATIO);
