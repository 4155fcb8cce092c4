// Joins style/ into the page's minified stylesheet, and style/rest/ into that of its second half.

import { readFileSync, readdirSync } from "node:fs";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.js";

// Components override these two, so they come first.
const FIRST = ["tokens.css", "base.css"];

/**
 * A browser drops a declaration whose unit it does not know, so the newest units go through
 * properties. The file that sets those is left as it is.
 *
 * @type {import("esbuild").Plugin}
 */
const unitsAsProperties = {
  name: "units-as-properties",
  setup: (builder) =>
    builder.onLoad({ filter: /\.css$/ }, ({ path }) => {
      if (path.endsWith("without-containers.css")) return undefined;
      const source = readFileSync(path, "utf8");
      const contents = source.replaceAll(/(-?[\d.]+)(cqw|cqh|dvh)\b/g, "calc($1 * var(--$2))");
      return { contents, loader: "css" };
    }),
};

/**
 * @param {string} folder
 * @param {string} outfile
 */
function join(folder, outfile) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".css"));
  const ordered = new Set([...FIRST.filter((file) => files.includes(file)), ...files.sort()]);
  return build({
    stdin: {
      contents: [...ordered].map((file) => `@import "./${file}";`).join("\n"),
      loader: "css",
      resolveDir: folder,
    },
    bundle: true,
    minify: true,
    plugins: [unitsAsProperties],
    // Nesting is flattened and prefixes are added for phones that no longer get updates.
    target: OLDEST_BROWSERS,
    outfile,
  });
}

await join("style", "target/style/chuhe.css");
await join("style/rest", "target/style/rest.css");
