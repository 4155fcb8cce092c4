// Prints the gzipped size of each file of the site, and fails if a budget is exceeded.

import { measureFiles, sizes } from "./budgets.js";

/**
 * @param {number} bytes
 * @param {string} label
 */
function printRow(bytes, label) {
  console.log(`${bytes.toLocaleString("en").padStart(10)}  ${label}`);
}

const files = measureFiles();
console.log("Gzipped bytes; * marks what the first move needs");
for (const { name, bytes, isForFirstMove } of files) {
  printRow(bytes, `${isForFirstMove ? "*" : " "} ${name}`);
}
for (const { label, bytes, budget } of sizes(files)) {
  const verdict = bytes > budget ? "OVER" : "within";
  printRow(bytes, `${label}: ${verdict} the budget of ${budget.toLocaleString("en")}`);
  if (bytes > budget) process.exitCode = 1;
}
