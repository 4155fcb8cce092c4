// Copies the packs into a site under names made from their content, and lists them in packs.json.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";

/** The folder that has a folder of files for each pack. */
export const PACKS = join(import.meta.dirname, "../../../public/packs");

/** @param {string} folder */
const namesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();

/**
 * @param {string} site
 * @param {string} [source]
 */
export function writePacks(site, source = PACKS) {
  rmSync(join(site, "packs"), { recursive: true, force: true });
  /** @type {PackManifest} */
  const manifest = {};
  for (const pack of namesIn(source)) {
    mkdirSync(join(site, "packs", pack), { recursive: true });
    manifest[pack] = namesIn(join(source, pack)).map((name) => {
      const content = readFileSync(join(source, pack, name));
      const sha256 = createHash("sha256").update(content).digest("hex");
      const path = `packs/${pack}/${parse(name).name}-${sha256.slice(0, 16)}${parse(name).ext}`;
      writeFileSync(join(site, path), content);
      return { name, path, bytes: content.length, sha256 };
    });
  }
  writeFileSync(join(site, "packs.json"), JSON.stringify(manifest));
}
