// Joins style/*.css into the one minified stylesheet that index.html links.

import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.js";

// Components override these two, so they come first.
const FIRST = ["tokens.css", "base.css"];

const files = readdirSync("style").filter((file) => file.endsWith(".css"));
const ordered = new Set([...FIRST.filter((file) => files.includes(file)), ...files.sort()]);

await build({
  stdin: {
    contents: [...ordered].map((file) => `@import "./${file}";`).join("\n"),
    loader: "css",
    resolveDir: "style",
  },
  bundle: true,
  minify: true,
  // Nesting is flattened and prefixes are added for phones that no longer get updates.
  target: OLDEST_BROWSERS,
  outfile: "target/style/chuhe.css",
});
