// Runs the named benchmarks. With no name, it runs those of docs/performance.md and writes its table.
// A benchmark is NAME.mjs, whose default export yields rows of that table.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, type } from "node:os";
import { hasCorpus } from "./corpus.js";
import { isTrial } from "./figures.js";

const PAGE = "docs/performance.md";
const TABLE = /(?<=<!-- bench:start -->)[^]*(?=<!-- bench:end -->)/;
const IN_TABLE = [
  "size",
  "load",
  "lighthouse",
  "pages",
  "tap",
  "remote",
  "hall",
  "review",
  "endings",
  "import",
  "library",
  "study",
  "masters",
  "coaching",
  "login",
  "engine-memory",
  "perft",
  "referee",
];

function describeRun() {
  const version = (program) => execFileSync(program, ["--version"], { encoding: "utf8" });
  const [rust, browser] = ["rustc", process.env.CHROMIUM].map(
    (program) => version(program).match(/^\D*[\d.]+/)[0],
  );
  const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${type()}`;
  return `Measured on ${new Date().toISOString().slice(0, 10)}: ${machine}, ${rust}, ${browser}.`;
}

const names = process.argv.slice(2);
const lines = [];
function print(line) {
  lines.push(line);
  console.log(line);
}

print(`${describeRun()}\n`);
print("| Benchmark | What | Measured | Budget |\n|---|---|---|---|");
for (const name of names.length > 0 ? names : IN_TABLE) {
  const { default: measure, needsCorpus } = await import(`./${name}.mjs`);
  if (needsCorpus && !hasCorpus) {
    console.error(`skipped: ${name} (no corpus)`);
    continue;
  }
  for await (const { what, measured, budget, isMet } of measure()) {
    const verdict = budget ? `${budget}: ${isMet ? "met" : "**missed**"}` : "";
    print(`| \`${name}\` | ${what} | ${measured} | ${verdict} |`);
  }
}

// The page holds one whole run, and never a part of one.
if (names.length === 0 && hasCorpus && !isTrial) {
  const page = readFileSync(PAGE, "utf8");
  if (!TABLE.test(page)) throw new Error(`${PAGE} has lost the markers around its table.`);
  writeFileSync(PAGE, page.replace(TABLE, `\n\n${lines.join("\n")}\n\n`));
  console.error(`Wrote ${PAGE}.`);
}
