// A language's words are written in a file for each topic, and shipped as one for each half of the page.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function readCatalogue(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  const topics = files.map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  return Object.fromEntries(topics.flatMap(Object.entries).sort());
}
