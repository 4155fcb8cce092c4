// Measures the built site against its budgets, in gzipped bytes.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";
import { isCore, siteFiles } from "./site-files.js";

/** @typedef {{ name: string, bytes: number, isForFirstMove: boolean }} MeasuredFile */

/** @type {[string, number, (file: MeasuredFile) => boolean][]} */
const BUDGETS = [
  ["Download until the first move", 300_000, (file) => file.isForFirstMove],
  ["The core", 2_500_000, ({ name }) => isCore(name)],
  ["The engine with its network and book", 800_000, ({ name }) => /^engine[._]/.test(name)],
  ["The engine for jieqi", 600_000, ({ name }) => /^(packs\/)?jieqi[./_]/.test(name)],
  ["The opening explorer", 80_000, ({ name }) => name.startsWith("openings/")],
  ["All master games", 3_000_000, ({ name }) => name.startsWith("packs/masters/")],
  [
    "The first results among the master games",
    500_000,
    ({ name }) => /^packs\/masters\/(index|moves000)-/.test(name),
  ],
  ["All packs", 8_000_000, ({ name }) => !isCore(name)],
];

/**
 * The site's files, the largest first.
 *
 * @returns {MeasuredFile[]}
 */
export function measureFiles() {
  const files = siteFiles(DIST)
    .map((name) => ({ name, bytes: gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length }))
    .sort((a, b) => b.bytes - a.bytes);
  // The first move needs the page, one language, and the code and styles that it names outside a template.
  const html = readFileSync(join(DIST, "index.html"), "utf8").replace(
    /<template.*?<\/template>/gs,
    "",
  );
  const largestCatalogue = files.find(({ name }) => /^lang\/[^/]+$/.test(name));
  return files.map((file) => ({
    ...file,
    isForFirstMove:
      file.name === "index.html" ||
      file === largestCatalogue ||
      (/\.(css|js|wasm)$/.test(file.name) && html.includes(`./${file.name}`)),
  }));
}

/** Each budget, with what the site spends of it. */
export function sizes(files = measureFiles()) {
  return BUDGETS.map(([label, budget, counts]) => {
    const bytes = files.filter(counts).reduce((sum, file) => sum + file.bytes, 0);
    return { label, bytes, budget };
  });
}
