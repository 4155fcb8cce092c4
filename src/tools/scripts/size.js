// Prints the gzipped size of each file of the site, and fails if a budget is exceeded.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

const FIRST_MOVE_BUDGET = 400_000;
const ENGINE_BUDGET = 250_000;
const EXPLORER_BUDGET = 80_000;
const WHOLE_SITE_BUDGET = 1_200_000;

const files = readdirSync(DIST, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(DIST, name)).isFile())
  .map((name) => ({ name, bytes: gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length }))
  .sort((a, b) => b.bytes - a.bytes);

// The first move needs the page, one language, and the code and styles that it names outside a template.
const html = readFileSync(join(DIST, "index.html"), "utf8").replace(
  /<template.*?<\/template>/gs,
  "",
);
const largestCatalogue = files.find(({ name }) => name.startsWith("lang/"));
const firstMove = files.filter(
  (file) =>
    file.name === "index.html" ||
    file === largestCatalogue ||
    (/\.(css|js|wasm)$/.test(file.name) && html.includes(`./${file.name}`)),
);

/**
 * @param {number} bytes
 * @param {string} label
 */
function printRow(bytes, label) {
  console.log(`${bytes.toLocaleString("en").padStart(10)}  ${label}`);
}

/**
 * @param {string} label
 * @param {{ bytes: number }[]} counted
 * @param {number} budget
 */
function checkBudget(label, counted, budget) {
  const total = counted.reduce((sum, { bytes }) => sum + bytes, 0);
  const verdict = total > budget ? "OVER" : "within";
  printRow(total, `${label}: ${verdict} the budget of ${budget.toLocaleString("en")}`);
  if (total > budget) process.exitCode = 1;
}

console.log("Gzipped bytes; * marks what the first move needs");
for (const file of files) {
  printRow(file.bytes, `${firstMove.includes(file) ? "*" : " "} ${file.name}`);
}
checkBudget("Until the first move", firstMove, FIRST_MOVE_BUDGET);
const engine = files.filter(({ name }) => /^engine[._]/.test(name));
checkBudget("The engine with its book", engine, ENGINE_BUDGET);
const openings = files.filter(({ name }) => name.startsWith("openings/"));
checkBudget("The opening explorer", openings, EXPLORER_BUDGET);
checkBudget("The whole site", files, WHOLE_SITE_BUDGET);
