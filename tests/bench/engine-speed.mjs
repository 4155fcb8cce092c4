// The worker's nodes a second beside Fairy-Stockfish's, on positions from master games.

import { corpusFile } from "./corpus.js";
import { chuhe, fairyStockfish, tool } from "./engines.js";

const TIME = 300;
const TARGET_RATIO = 5;

export const needsCorpus = true;

export default function* () {
  const lines = tool("speed", corpusFile("games.tsv"), chuhe(TIME), fairyStockfish(TIME));
  yield {
    what: `Chuhe against Fairy-Stockfish, at ${TIME} ms a position`,
    measured: lines.join("; "),
    budget: `${TARGET_RATIO} times`,
    isMet: Number(lines.at(-1).match(/([\d.]+) times$/)[1]) >= TARGET_RATIO,
  };
}
