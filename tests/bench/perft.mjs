// Native perft 5 on every row of the corpus's table, beside Fairy-Stockfish.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { corpusFile } from "./corpus.js";
import { isTrial } from "./figures.js";

const DEPTH = isTrial ? 4 : 5;

/** Runs a program to its end. Its time is CPU time, which other work on the machine hardly moves. */
function timed(command, input = "") {
  const script = 'LC_ALL=C TIMEFORMAT="%U %S"; time "$@"';
  const run = spawnSync("bash", ["-c", script, "bash", ...command], { input, encoding: "utf8" });
  assert.equal(run.status, 0, run.stderr);
  const [user, system] = run.stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { output: run.stdout, seconds: user + system };
}

function chuhe(fens) {
  const { output, seconds } = timed([process.env.CHUHE_TOOLS, "perft", `${DEPTH}`, ...fens]);
  return { name: "Chuhe", counts: output.trim().split("\n").map(Number), seconds };
}

function fairyStockfish(fens) {
  const script = [
    "uci",
    "setoption name UCI_Variant value xiangqi",
    ...fens.flatMap((fen) => [`position fen ${fen}`, `go perft ${DEPTH}`]),
    "quit\n",
  ];
  const { output, seconds } = timed(["fairy-stockfish"], script.join("\n"));
  const counts = [...output.matchAll(/^Nodes searched: (\d+)/gm)].map((line) => Number(line[1]));
  return { name: output.match(/^id name (.*)/m)[1], counts, seconds };
}

export const needsCorpus = true;

export default function* () {
  const lines = readFileSync(corpusFile("perft.tsv"), "utf8").trim().split("\n");
  const rows = lines.slice(1).map((line) => line.split("\t"));
  const expected = rows.map((row) => Number(row[DEPTH]));
  const nodes = expected.reduce((sum, count) => sum + count);
  const [ours, theirs] = [chuhe, fairyStockfish].map((generator) => {
    const { name, counts, seconds } = generator(rows.map((row) => row[0]));
    assert.deepEqual(counts, expected, `${name} disagrees with the table`);
    return { name, speed: nodes / seconds / 1e6 };
  });
  const ratio = (ours.speed / theirs.speed).toFixed(1);
  yield {
    what: "Generating moves",
    measured: `${ours.speed.toFixed(1)} million nodes a second, ${ratio}× ${theirs.name}`,
  };
}
