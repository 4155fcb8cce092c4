// A language's words are written in a file for each topic, and shipped as one for each half of the page.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function readCatalogue(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  const topics = files.map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  return Object.fromEntries(topics.flatMap(Object.entries).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * What the page downloads: the texts in the order of their keys, and then a digest of those keys,
 * by which it knows a catalogue of its own release. `src/web/build.rs` works out the same.
 *
 * @param {string} folder
 */
export function shippedCatalogue(folder) {
  const catalogue = readCatalogue(folder);
  const digest = createHash("sha256").update(Object.keys(catalogue).join(",")).digest("hex");
  return JSON.stringify([...Object.values(catalogue), digest.slice(0, 12)]);
}
