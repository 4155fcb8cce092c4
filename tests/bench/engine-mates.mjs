// How often the worker announces mate in the classical attacks, and that it then delivers it.

import { corpusFile } from "./corpus.js";
import { chuhe, fairyStockfish, tool } from "./engines.js";

const TIME = 200;
const TARGET_PERCENT = 78;

export const needsCorpus = true;

export default function* () {
  const classics = corpusFile("classics.tsv");
  const [ours] = tool("mates", classics, chuhe(TIME), "--defender", "chuhe,nodes=20000");
  yield {
    what: `Chuhe, at ${TIME} ms a position`,
    measured: ours,
    budget: `${TARGET_PERCENT}%`,
    isMet: Number(ours.match(/([\d.]+)%$/)[1]) >= TARGET_PERCENT,
  };
  yield { what: "Fairy-Stockfish", measured: tool("mates", classics, fairyStockfish(TIME))[0] };
}
