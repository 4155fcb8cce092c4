// Turns what Trunk staged into the site that ships: minified, under its security policy, and ready for offline use.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { transform } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.js";
import { readCatalogue } from "./catalogue.js";
import { writeCourseIndex } from "./course-index.js";
import { setPackWorkersAside } from "./pack-workers.js";
import { writePacks } from "./packs.js";
import { patch } from "./patch.js";
import { writeServiceWorker } from "./service-worker.js";
import { splitPage } from "./split-page.js";

/**
 * Trunk's loaders call wasm-bindgen in a way that it warns of, and stay silent if the WebAssembly fails to load.
 *
 * @param {string} site
 */
async function patchWorkerLoaders(site) {
  for (const worker of ["engine", "jobs"]) {
    await patch(
      join(site, `${worker}_loader.js`),
      `wasm_bindgen("./${worker}_bg.wasm");`,
      `wasm_bindgen({ module_or_path: "./${worker}_bg.wasm" });
      addEventListener("unhandledrejection", (event) => { event.preventDefault(); reportError(event.reason); });`,
    );
  }
}

/** @param {string} site */
async function joinCatalogues(site) {
  const languages = await readdir(join(site, "lang"));
  await mkdir(join(site, "lang/rest"));
  for (const language of languages) {
    const folder = join(site, "lang", language);
    await writeFile(`${folder}.json`, JSON.stringify(readCatalogue(folder)));
    const rest = readCatalogue(join(folder, "rest"));
    await writeFile(join(site, `lang/rest/${language}.json`), JSON.stringify(rest));
    await rm(folder, { recursive: true });
  }
}

/** @param {string} site */
async function minifyScripts(site) {
  for (const file of await readdir(site, { recursive: true })) {
    if (!file.endsWith(".js")) continue;
    const path = join(site, file);
    const source = await readFile(path, "utf8");
    // A classic worker script shares its top-level names with its loader; only a module's may be shortened.
    const format = /^export /m.test(source) ? "esm" : undefined;
    const { code } = await transform(source, { minify: true, format, target: OLDEST_BROWSERS });
    await writeFile(path, code);
  }
}

/** @param {string} site */
async function allowInlineScripts(site) {
  const path = join(site, "index.html");
  // Browsers hash a script after turning its line ends into line feeds.
  const html = (await readFile(path, "utf8")).replaceAll("\r\n", "\n");
  const hashes = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  await patch(path, "INLINE_SCRIPT_HASHES", hashes.join(" "));
}

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This is a Trunk hook: run ./x build.");

const firstHalf = await splitPage(site);
await patch(join(site, "index.html"), "PAGE_WASM", `./${firstHalf}`);
await patchWorkerLoaders(site);
await setPackWorkersAside(site);
await joinCatalogues(site);
await minifyScripts(site);
await allowInlineScripts(site);
writeCourseIndex(site);
writePacks(site);
await writeServiceWorker(site);
