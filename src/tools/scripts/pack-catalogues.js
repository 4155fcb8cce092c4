// Ships each catalogue as a list without its keys, which are two fifths of its size. See src/web/text.rs.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * The same sum as in src/web/build.rs.
 *
 * @param {string[]} keys
 */
const stamp = (keys) =>
  Buffer.from(keys.join("")).reduce((sum, byte) => (31 * sum + byte) % 2 ** 32, 0);

/** @param {string} site */
export async function packCatalogues(site) {
  for (const file of await readdir(join(site, "lang"))) {
    const path = join(site, "lang", file);
    const catalogue = JSON.parse(await readFile(path, "utf8"));
    const keys = Object.keys(catalogue).sort();
    await writeFile(path, JSON.stringify([...keys.map((key) => catalogue[key]), `${stamp(keys)}`]));
  }
}
