// Starts a worker whose WebAssembly is a file of the pack of the same name, and keeps that file for offline use.

/* global WORKER, importScripts, wasm_bindgen */

import { packsCache, verifiedFile } from "./kept-files.js";

async function loadWasm() {
  const site = new URL("./", location.href).href;
  /** @type {PackManifest} */
  const manifest = await (await fetch("packs.json", { cache: "no-cache" })).json();
  const file = manifest[WORKER]?.find(({ name }) => name === "worker.wasm");
  if (!file) throw new Error(`This site has no pack called ${WORKER}.`);
  // Where nothing can be kept, as over plain HTTP or with no room, the file still serves this visit.
  const cache = await self.caches?.open(packsCache(site)).catch(() => undefined);
  const copy = await cache?.match(site + file.path);
  const response = await verifiedFile(site + file.path, file.sha256, copy);
  if (response !== copy) await cache?.put(site + file.path, response.clone()).catch(() => {});
  return response.arrayBuffer();
}

importScripts(`./${WORKER}.js`);
// The page hears of a worker's errors, but not of its rejected promises.
wasm_bindgen({ module_or_path: loadWasm() }).catch(reportError);
