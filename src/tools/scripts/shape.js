// Checks the shape of the Rust source: no two types share a name, imports run one way between the top-level
// modules of a crate, and the page's first half has its words. It reads text that rustfmt has formatted, and
// leaves tests out.
// Usage: node shape.js [CRATE_FOLDER...]; every crate by default.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { readCatalogue } from "./catalogue.js";

/** Elsewhere, two single files may use each other, as a piece and a position do. */
const CRATE_WITHOUT_CYCLES = "web";

/** What can be on the screen before the second half has come. */
const FIRST_HALF =
  /^src\/web\/(app|board|browser|play|shell|ui|words\/(characters|faults|game|referee))\b/;
/** The files among those that only the second half's pages and sheets show. */
const SHOWN_LATER = /^src\/web\/(play\/menu|shell\/contents|ui\/(switches|undo))\.rs$/;

const NOT_SOURCE = /^(tests|fuzz|build)$/;
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'\\?.'/g;
const TEST_MODULE = /^#\[cfg\(test\)\]\nmod \w+ \{$[^]*?^\}/gm;
const TYPE = /^(?: *(?:pub\S* )?(?:struct|enum|trait)|(?:pub\S* )?type) (\w+)/gm;

/**
 * @typedef {object} SourceFile
 * @property {string} path
 * @property {string[]} module Its path from the crate's root, which has an empty one.
 * @property {boolean} isInFolder
 * @property {string} code Without comments, literals and tests.
 */

/**
 * @param {string} crate
 * @returns {SourceFile[]}
 */
function sourceFiles(crate) {
  return readdirSync(crate, { recursive: true, encoding: "utf8" }).flatMap((file) => {
    const parts = file.replace(/\.rs$/, "").split(sep);
    if (!file.endsWith(".rs") || parts.some((part) => NOT_SOURCE.test(part))) return [];
    const path = join(crate, file);
    return {
      path,
      module: /^(lib|main)\.rs$/.test(file) ? [] : parts.filter((part) => part !== "mod"),
      isInFolder: parts.length > 1,
      code: readFileSync(path, "utf8").replace(COMMENT_OR_LITERAL, "").replace(TEST_MODULE, ""),
    };
  });
}

/** @param {SourceFile[]} files */
function sharedNames(files) {
  /** @type {Map<string, string[]>} */
  const places = new Map();
  for (const { path, code } of files) {
    for (const [, name] of code.matchAll(TYPE)) {
      places.set(name, [...(places.get(name) ?? []), path]);
    }
  }
  return [...places]
    .filter(([, paths]) => paths.length > 1)
    .map(([name, paths]) => `More than one type is called ${name}: ${paths.join(", ")}`);
}

/**
 * The names that a file takes from its crate's root: `a` and `c`, for `crate::{a::b, c}`.
 *
 * @param {SourceFile} file
 */
function namesFromRoot({ module, code }) {
  const root = `(?<!::)\\b(?:crate::|${"super::".repeat(module.length)})`;
  const paths = code.matchAll(new RegExp(`${root}(\\w+|\\{[^;]*)`, "g"));
  return [...paths].flatMap(([, rest]) => {
    let depth = 0;
    const tokens = rest.match(/::\w+|\w+|[{}]/g) ?? [];
    return tokens.filter((token) => {
      depth += Number(token === "{") - Number(token === "}");
      return depth <= 1 && /^\w/.test(token);
    });
  });
}

/**
 * For each top-level module, the others that it imports, each with a file that does so.
 *
 * @param {SourceFile[]} files
 */
function importGraph(files) {
  const inner = files.filter(({ module }) => module.length > 0);
  /** @type {Map<string, Map<string, string>>} */
  const graph = new Map(inner.map(({ module }) => [module[0], new Map()]));

  // A name that the root imports stands for the module that it came from.
  const root = files.find(({ module }) => module.length === 0)?.code ?? "";
  const origins = new Map();
  for (const [, from, tree] of root.matchAll(/\buse (?:crate::|self::)?(\w+)::([^;]+;)/g)) {
    for (const [name] of tree.matchAll(/\w+(?=\s*[,};])/g)) origins.set(name, from);
  }

  for (const file of inner) {
    for (const name of namesFromRoot(file)) {
      const to = graph.has(name) ? name : origins.get(name);
      if (graph.has(to) && to !== file.module[0]) graph.get(file.module[0])?.set(to, file.path);
    }
  }
  return graph;
}

/**
 * The shortest chain of imports that leads from a module back to it, if any does.
 *
 * @param {Map<string, Map<string, string>>} graph
 * @param {string} start
 */
function cycleThrough(graph, start) {
  /** @type {Map<string, string[]>} */
  const chains = new Map([[start, []]]);
  for (const [from, chain] of chains) {
    for (const [to, path] of graph.get(from) ?? []) {
      const longer = [...chain, `${path} imports ${to}`];
      if (to === start) return longer;
      if (!chains.has(to)) chains.set(to, longer);
    }
  }
}

/** @param {string} crate */
function importCycles(crate) {
  const files = sourceFiles(crate);
  const graph = importGraph(files);
  const starts = files
    .filter(({ isInFolder }) => isInFolder || basename(crate) === CRATE_WITHOUT_CYCLES)
    .flatMap(({ module }) => module.slice(0, 1));
  const cycles = [...new Set(starts)].map((start) => cycleThrough(graph, start)?.sort().join(", "));
  return [...new Set(cycles)].flatMap((cycle) => (cycle ? `Imports form a cycle: ${cycle}` : []));
}

/** @param {SourceFile[]} files */
function wordsThatComeLate(files) {
  const keys = Object.keys(readCatalogue("public/lang/en/rest"));
  const late = new Set(keys.map((key) => key.replace(/[._]/g, "")));
  return files
    .filter(({ path }) => FIRST_HALF.test(path) && !SHOWN_LATER.test(path))
    .flatMap(({ path, code }) =>
      [...code.matchAll(/\bText::(\w+)/g)]
        .filter(([, name]) => late.has(name.toLowerCase()))
        .map(([text]) => `${path} shows ${text}, which comes only with the second half`),
    );
}

const named = process.argv.slice(2);
const everyCrate = readdirSync("src", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => join("src", name));
const crates = named.length > 0 ? named : everyCrate;
const sources = crates.flatMap(sourceFiles);
const problems = [
  ...sharedNames(sources),
  ...crates.flatMap(importCycles),
  ...wordsThatComeLate(sources),
];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
