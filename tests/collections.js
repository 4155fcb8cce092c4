// Sites with the small collections of tests/collections/, or with none, whatever dist/ has.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKS, writePacks } from "../src/tools/scripts/packs.js";
import { DIST } from "../src/tools/scripts/server.js";
import { writeServiceWorker } from "../src/tools/scripts/service-worker.js";
import { test as base } from "./fixtures.js";

const TOOL =
  process.env.CHUHE_PACK_TOOL ?? join(import.meta.dirname, "../target/debug/chuhe-tools");

/** A `test` on a copy of the site with the packs of that folder, which a worker's journeys share. */
const withSite = (source) =>
  base.extend({
    collectionsSite: [
      // Playwright reads a fixture's needs from this pattern, which may not be empty for ESLint.
      async ({ browserName }, use) => {
        const folder = mkdtempSync(join(tmpdir(), `chuhe-${browserName}-`));
        const [root, packs] = [join(folder, "site"), join(folder, "packs")];
        cpSync(DIST, root, { recursive: true });
        if (source) execFileSync(TOOL, ["collections", source, packs], { stdio: "pipe" });
        writePacks(root, [PACKS, packs]);
        await writeServiceWorker(root);
        await use(root);
        rmSync(folder, { recursive: true });
      },
      { scope: "worker" },
    ],
    hosting: ({ collectionsSite }, use) => use({ root: collectionsSite }),
  });

export const test = withSite(join(import.meta.dirname, "collections"));
export const withoutCollections = withSite();
