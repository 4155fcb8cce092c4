// Edits generated files, and stops the build if a tool no longer writes what we expect.

import { readFile, writeFile } from "node:fs/promises";

/**
 * Replaces `from`, which must occur exactly once in the file.
 *
 * @param {string} path
 * @param {string} from
 * @param {string} to
 */
export async function patch(path, from, to) {
  const parts = (await readFile(path, "utf8")).split(from);
  if (parts.length !== 2) {
    const found = `\`${from}\` occurs ${parts.length - 1} times, not once`;
    throw new Error(`Cannot patch ${path}: ${found}. Has the tool that writes it changed?`);
  }
  await writeFile(path, parts.join(to));
}
