// Takes the WebAssembly of the workers that few players need out of the core, for packs.js to put in their packs.

import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.js";
import { PACK_WORKERS, workerFile } from "./packs.js";

/** @param {string} site */
export async function setPackWorkersAside(site) {
  for (const worker of PACK_WORKERS) {
    const built = join(site, `${worker}_bg.wasm`);
    mkdirSync(join(workerFile(worker), ".."), { recursive: true });
    copyFileSync(built, workerFile(worker));
    rmSync(built);
    await build({
      entryPoints: [join(import.meta.dirname, "../../../public/pack-worker.js")],
      outfile: join(site, `${worker}_loader.js`),
      bundle: true,
      target: OLDEST_BROWSERS,
      define: { WORKER: JSON.stringify(worker) },
    });
  }
}
