// Replaces the page that Trunk staged with the same page in two halves; see src/web/shell/second_half.rs.
// Trunk has no step between Cargo and wasm-bindgen, which is where the split must be made.

import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { patch } from "./patch.js";

const LINKED = join(
  process.env.CARGO_TARGET_DIR ?? "target",
  "wasm32-unknown-unknown/release/chuhe.wasm",
);

/** What Rust's modules use. */
const FEATURES = [
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
];

/** The last four make the file smaller only once it is gzipped: more of it repeats, and nearer by. */
const SHRINK = [
  // Rust's stack comes first in memory and grows down, so only an overflow reaches the first kilobyte.
  "--low-memory-unused",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--skip-pass=memory-packing",
  "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
];

/** @param {string[]} command */
function run(...[program, ...args]) {
  execFileSync(program, args, { stdio: ["ignore", "ignore", "inherit"] });
}

/**
 * @param {string} from
 * @param {string} to
 */
function shrink(from, to) {
  run("wasm-opt", ...FEATURES, "--quiet", ...SHRINK, "--strip-debug", from, "-o", to);
}

/**
 * @param {string} loader The script that wasm-split-cli wrote to load the second half.
 * @param {string} wasm The name that the second half ships under.
 */
async function patchLoader(loader, wasm) {
  const styles = JSON.stringify(resolve("public/rest-styles.js"));
  await patch(loader, "import {", `import { loadRestStyles } from ${styles};\nimport {`);
  // This is the list of what the second half waits for.
  await patch(loader, ", []));", ", [loadRestStyles]));");
  await patch(loader, "./split_rest.wasm", `./${wasm}`);
  // Streaming needs a media type that some hosts do not give.
  await patch(loader, "instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),");
}

/**
 * Gives the file name of the first half.
 *
 * @param {string} site
 */
export async function splitPage(site) {
  const script = (await readdir(site)).find((file) => /^chuhe-web-\w+\.js$/.test(file));
  if (!script) throw new Error("Trunk staged no page.");
  // Trunk's hash is in this name, so a first half never meets the second half of another version.
  const name = script.slice(0, -".js".length);
  const work = await mkdtemp(join(tmpdir(), "chuhe-"));

  run("wasm-split-cli", LINKED, work, "--out-name", name);
  run(
    "wasm-bindgen",
    join(work, `${name}.wasm`),
    "--target=web",
    "--keep-lld-exports",
    "--no-typescript",
    "--remove-producers-section",
    "--out-dir",
    work,
  );
  shrink(join(work, `${name}_bg.wasm`), join(site, `${name}_bg.wasm`));
  shrink(join(work, "split_rest.wasm"), join(site, `${name}_rest.wasm`));

  await patchLoader(join(work, "__wasm_split.js"), `${name}_rest.wasm`);
  await build({
    // Leptos exports classes for streams, which the page never uses. So bundled, they are left out.
    stdin: { contents: `export { default } from "./${script}";`, resolveDir: work },
    define: { "Symbol.dispose": "undefined" },
    minifySyntax: true,
    bundle: true,
    format: "esm",
    outfile: join(site, script),
  });
  await rm(work, { recursive: true });
  return `${name}_bg.wasm`;
}
