// A language's words are written in a file for each topic, and shipped as one.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function readCatalogue(folder) {
  const topics = readdirSync(folder).map((file) =>
    JSON.parse(readFileSync(join(folder, file), "utf8")),
  );
  return Object.fromEntries(topics.flatMap(Object.entries).sort());
}
