// Copies the packs into a site under names made from their content, and lists them in packs.json and the page.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";

/** The folder that has a folder of files for each pack. */
export const PACKS = join(import.meta.dirname, "../../../public/packs");

/** The same for the packs that `x` builds from the collections. It may be missing. */
const BUILT_PACKS = join(import.meta.dirname, "../../../target/packs");

/** The workers whose WebAssembly comes with the pack of the same name. */
export const PACK_WORKERS = ["jieqi", "masters"];

/**
 * Where the build leaves that file.
 *
 * @param {string} worker
 */
export const workerFile = (worker) =>
  join(import.meta.dirname, "../../../target/pack-workers", worker, "worker.wasm");

/** @param {string} folder */
const namesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();

/** @param {string[]} sources */
function filesByPack(sources) {
  // Jieqi's pack is only its worker. That of the master games is of no use to a site without them.
  /** @type {Map<string, string[]>} */
  const packs = new Map([["jieqi", []]]);
  for (const source of sources.filter((folder) => existsSync(folder))) {
    for (const pack of namesIn(source)) {
      const folder = join(source, pack);
      packs.set(
        pack,
        namesIn(folder).map((name) => join(folder, name)),
      );
    }
  }
  for (const worker of PACK_WORKERS) packs.get(worker)?.push(workerFile(worker));
  return packs;
}

/**
 * @param {string} site
 * @param {string[]} [sources]
 */
export function writePacks(site, sources = [PACKS, BUILT_PACKS]) {
  rmSync(join(site, "packs"), { recursive: true, force: true });
  /** @type {PackManifest} */
  const manifest = {};
  for (const [pack, files] of filesByPack(sources)) {
    mkdirSync(join(site, "packs", pack), { recursive: true });
    manifest[pack] = files.map((file) => {
      const [content, { base, name, ext }] = [readFileSync(file), parse(file)];
      const sha256 = createHash("sha256").update(content).digest("hex");
      const path = `packs/${pack}/${name}-${sha256.slice(0, 16)}${ext}`;
      writeFileSync(join(site, path), content);
      return { name: base, path, bytes: content.length, sha256 };
    });
  }
  writeFileSync(join(site, "packs.json"), JSON.stringify(manifest));
  // The page must know at once which tabs to draw.
  const [page, names] = [join(site, "index.html"), Object.keys(manifest).join(" ")];
  const html = readFileSync(page, "utf8");
  writeFileSync(page, html.replace(/ data-packs(="[^"]*")?/, ` data-packs="${names}"`));
}
