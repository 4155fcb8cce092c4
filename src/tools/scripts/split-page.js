// Replaces the page that Trunk staged with the same page in two halves; see src/web/lazy.rs.
// Trunk has no step between Cargo and wasm-bindgen, which is where the split must be made.

import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { orderFunctions } from "./order-functions.js";
import { trimBindings } from "./trim-bindings.js";
import { wasmOpt } from "./wasm-opt.js";

const LINKED = join(
  process.env.CARGO_TARGET_DIR ?? "target",
  "wasm32-unknown-unknown/release/chuhe.wasm",
);

// The last three keep like code and data together: the file is larger, but smaller once gzipped.
const SHRINK = [
  "-Oz",
  "--converge",
  "--strip-target-features",
  "--one-caller-inline-max-function-size=20",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=memory-packing",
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
  wasmOpt(from, to, ...SHRINK);
  orderFunctions(to);
}

/** @param {string} site */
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
    "--remove-name-section",
    "--remove-producers-section",
    "--out-dir",
    work,
  );
  trimBindings(join(work, `${name}_bg.wasm`), join(work, script));
  shrink(join(work, `${name}_bg.wasm`), join(site, `${name}_bg.wasm`));
  shrink(join(work, "split_rest.wasm"), join(site, `${name}_rest.wasm`));

  const loader = join(work, "__wasm_split.js");
  const styles = JSON.stringify(resolve("public/rest-styles.js"));
  const source = `import { loadRestStyles } from ${styles};${await readFile(loader, "utf8")}`
    // This is the list of what the second half waits for.
    .replace(", []));", ", [loadRestStyles]));")
    .replace("./split_rest.wasm", `./${name}_rest.wasm`)
    // Streaming needs a media type that some hosts do not give.
    .replace("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),");
  await writeFile(loader, source);
  await build({
    entryPoints: [join(work, script)],
    bundle: true,
    format: "esm",
    outfile: join(site, script),
  });
  await rm(work, { recursive: true });
}
