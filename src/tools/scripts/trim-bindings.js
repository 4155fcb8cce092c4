// Takes out of the page what wasm-bindgen writes for people to read, and what it exports for nobody.

import { readFileSync, writeFileSync } from "node:fs";
import { wasmOpt } from "./wasm-opt.js";

/** Each name ends in a hash, which does not compress, and stands in both files. */
const IMPORT = /\b__wbg_\w+_[0-9a-f]{16}\b/g;
/** Leptos depends on wasm-streams, whose classes are exported even where nothing makes one. */
const STREAM_EXPORT = /^ \(export "(__wbg_)?intounderlying.*$/gm;

/**
 * @param {string} wasm A module without function names. It is rewritten in place.
 * @param {string} script Its bindings, likewise.
 */
export function trimBindings(wasm, script) {
  const bindings = readFileSync(script, "utf8");
  const names = [...new Set(bindings.match(IMPORT))];
  const shorten = (/** @type {string} */ text) =>
    text.replace(IMPORT, (name) => (names.includes(name) ? `_${names.indexOf(name)}` : name));
  writeFileSync(script, shorten(bindings));

  const text = `${wasm}.wat`;
  wasmOpt(wasm, text, "--emit-text");
  writeFileSync(text, shorten(readFileSync(text, "utf8")).replace(STREAM_EXPORT, ""));
  wasmOpt(text, wasm);
}
