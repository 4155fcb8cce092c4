// Minifies the scripts that index.html inlines.

import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.js";

const options = /** @type {const} */ ({ minify: true, charset: "utf8", outdir: "target/scripts" });

await build({ ...options, entryPoints: ["public/boot.js", "public/compile.js"], target: "es5" });
await build({
  ...options,
  entryPoints: ["public/start.js"],
  bundle: true,
  format: "esm",
  target: OLDEST_BROWSERS,
});
