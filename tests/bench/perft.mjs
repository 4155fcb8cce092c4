// Native perft 5 on every row of the corpus's table, beside Fairy-Stockfish.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const DEPTH = 5;
const TARGET_RATIO = 10;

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

function compare(table) {
  const lines = readFileSync(table, "utf8").trim().split("\n");
  const rows = lines.slice(1).map((line) => line.split("\t"));
  const expected = rows.map((row) => Number(row[DEPTH]));
  const nodes = expected.reduce((sum, count) => sum + count);
  console.log(`Perft ${DEPTH}: ${rows.length} positions, ${nodes.toLocaleString("en")} nodes\n`);
  console.log("| Generator | CPU time | Million nodes a second |\n|---|---|---|");
  const [ours, theirs] = [chuhe, fairyStockfish].map((generator) => {
    const { name, counts, seconds } = generator(rows.map((row) => row[0]));
    assert.deepEqual(counts, expected, `${name} disagrees with the table`);
    console.log(`| ${name} | ${seconds.toFixed(2)} s | ${(nodes / seconds / 1e6).toFixed(1)} |`);
    return seconds;
  });
  const ratio = theirs / ours;
  const outcome = ratio >= TARGET_RATIO ? "met" : "MISSED";
  console.log(`\n${ratio.toFixed(1)} times as fast; the target of ${TARGET_RATIO} is ${outcome}.`);
}

const table = `${process.env.CHUHE_CORPUS}/perft.tsv`;
if (existsSync(table)) compare(table);
else console.error("skipped: perft (no corpus)");
