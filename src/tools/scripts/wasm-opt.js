// Runs Binaryen's optimiser.

import { execFileSync } from "node:child_process";

/** What Rust's modules use. */
const FEATURES = [
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
];

/**
 * @param {string} from
 * @param {string} to
 * @param {string[]} options
 */
export function wasmOpt(from, to, ...options) {
  execFileSync("wasm-opt", [...FEATURES, "--quiet", ...options, from, "-o", to]);
}
