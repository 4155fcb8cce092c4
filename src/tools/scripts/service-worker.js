// Writes a site's service worker, with the digests of the files of that release's core.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.js";
import { isCore, siteFiles } from "./site-files.js";

const NOT_IN_RELEASE = ["sw.js", "relays.json"];

/** @param {string | Buffer} content */
const digestOf = (content) => createHash("sha256").update(content).digest("hex");

/** @param {string} site */
export async function writeServiceWorker(site) {
  const files = siteFiles(site).filter((file) => isCore(file) && !NOT_IN_RELEASE.includes(file));
  // The page goes by the folder's address: some hosts redirect index.html, and a cached redirect cannot be opened.
  const digests = Object.fromEntries(
    files.map((file) => [
      file.replace(/^index\.html$/, ""),
      digestOf(readFileSync(join(site, file))),
    ]),
  );
  await build({
    entryPoints: [join(import.meta.dirname, "../../../public/sw.js")],
    outdir: site,
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    define: { RELEASE: JSON.stringify({ name: digestOf(JSON.stringify(digests)), digests }) },
  });
}
