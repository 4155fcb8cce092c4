// What the referee adds to a move, early and late in a game.

import { corpusFile, hasCorpus } from "./corpus.js";
import { tool } from "./engines.js";

export default function* () {
  // The tool prints a table, with a column for ply 10 and one for ply 1,000.
  for (const line of tool("referee-cost").slice(2)) {
    const [, position, early, late] = line.split("|").map((cell) => cell.trim());
    yield { what: position, measured: `${early} at ply 10, ${late} at ply 1,000` };
  }
  if (!hasCorpus) return;
  const [measured] = tool("rulings", corpusFile("chinese.tsv"));
  yield { what: "A ruling under the Chinese rules", measured };
}
