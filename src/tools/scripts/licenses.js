// Writes the end of public/licenses.txt: the crates that the WebAssembly is built from, with their
// notices. With --check it fails instead if the file is out of date.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FILE = "public/licenses.txt";
/** What comes before this is not generated. */
const HEADING = "Rust crates\n===========\n";

/** The licences that we accept, by the first words of their terms. Of a choice we take the earliest. */
const TERMS = {
  MIT: /Permission is hereby granted, free of charge, to any\s+person\s+obtaining/,
  "MIT-0": /Permission is hereby granted, free of charge, to any\s+person\s+obtaining/,
  "BSD-3-Clause": /Redistribution and use in source and binary forms/,
  "Unicode-3.0":
    /Permission is hereby granted, free of charge, to any person obtaining a\s+copy of data/,
  Zlib: /This software is provided ['‘]as-is/,
  "BSL-1.0": /Permission is hereby granted, free of charge, to any person or organization/,
};

/** @typedef {keyof typeof TERMS} Licence */
/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string, source: string | null }} Crate */

/** @param {string} command */
const cargo = (command) =>
  execFileSync("cargo", [...command.split(" "), "--locked"], { encoding: "utf8", maxBuffer: 1e8 });

/** Others' crates that reach the linker. Macros and build scripts only run at build time. */
function shippedCrates() {
  const target = "wasm32-unknown-unknown";
  // Unlike `metadata`, `tree` leaves out the features that only tests and tools turn on.
  const tree = cargo(
    `tree -p chuhe-web -p chuhe-workers --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return packages.filter(
    ({ name, version, source }) => source && linked.has(`${name} v${version}`),
  );
}

/** @param {Crate} crate */
function licencesOf({ name, license }) {
  return license.split(" AND ").map((choice) => {
    const offered = choice.split(/ OR |[/()]/);
    const taken = Object.keys(TERMS).find((licence) => offered.includes(licence));
    if (!taken) throw new Error(`${name} is under ${choice}, which licenses.js does not know.`);
    return /** @type {Licence} */ (taken);
  });
}

/**
 * Without years and e-mail addresses, the crates of one holder share a line.
 *
 * @param {string} line
 */
const nameIn = (line) =>
  line.replace(/<.*?>|\b\d{4}(-+\d{4})?\b|All rights reserved/gi, "").replace(/^\s+|[\s.]+$/g, "");

/**
 * Who holds a crate's copyright, and the licence's terms if the crate has a copy.
 *
 * @param {Crate} crate
 * @param {Licence} licence
 */
function noticeOf({ manifest_path, authors }, licence) {
  const folder = dirname(manifest_path);
  const text = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying)/i.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8"))
    .sort()
    .find((text) => TERMS[licence].test(text));
  const stated = [...(text ?? "").matchAll(/^\s*Copyright (?:\(c\)|©|(?=\d))(.+)/gim)];
  const names = [stated.map(([, line]) => line), authors, ["their authors"]]
    .map((lines) => lines.map(nameIn).filter(Boolean))
    .find((names) => names.length > 0);
  const holders = [...new Set(names)].join("; ");
  return { holders, terms: text?.slice(text.search(TERMS[licence])) };
}

/**
 * Without line breaks, the passages that licences share compress to almost nothing.
 *
 * @param {string} text
 */
const unwrap = (text) =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, " "))
    .join("\n\n");

/**
 * @param {Licence} licence
 * @param {Crate[]} crates
 */
function section(licence, crates) {
  /** @type {Map<string, Set<string>>} */
  const byHolder = new Map();
  const copies = [];
  for (const crate of crates) {
    const { holders, terms } = noticeOf(crate, licence);
    byHolder.set(holders, (byHolder.get(holders) ?? new Set()).add(crate.name));
    if (terms) copies.push(unwrap(terms));
  }
  if (copies.length === 0) throw new Error(`No crate has the text of ${licence}.`);
  const lines = [...byHolder].map(([holder, names]) => `${[...names].join(", ")} © ${holder}`);
  return `${licence}\n${"-".repeat(licence.length)}\n\n${lines.join("\n")}\n\n${copies[0]}\n`;
}

const crates = shippedCrates();
const sections = /** @type {Licence[]} */ (Object.keys(TERMS)).flatMap((licence) => {
  const under = crates.filter((crate) => licencesOf(crate).includes(licence));
  return under.length > 0 ? [section(licence, under)] : [];
});
const present = readFileSync(FILE, "utf8");
const wanted = [present.split(HEADING)[0] + HEADING, ...sections].join("\n");

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, wanted);
} else if (wanted !== present) {
  console.error(`${FILE} is out of date: run ./x licenses.`);
  process.exitCode = 1;
}
