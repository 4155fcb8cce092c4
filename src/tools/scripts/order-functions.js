// Puts like functions of a WebAssembly module side by side. Gzip only looks 32 KB back, so it then finds far more
// to share.

import { readFileSync, writeFileSync } from "node:fs";
import { wasmOpt } from "./wasm-opt.js";

const CODE_SECTION = 10;
/** Two functions are alike if they share runs of this many bytes. */
const RUN = 5;
/** Each function is picked for its likeness to this many bytes before it. */
const WINDOW = 12_000;

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; shift === 0 || wasm[at - 1] > 127; shift += 7) {
      value |= (wasm[at++] & 127) << shift;
    }
    return value;
  };
  const sized = () => {
    const length = number();
    return wasm.toString("latin1", at, (at += length));
  };
  while (wasm[at++] !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/**
 * The place of each body, when the next is always the one that has most in common with the last few.
 *
 * @param {string[]} bodies
 */
function places(bodies) {
  /** @type {Map<string, { holders: number[], recent: number }>} */
  const known = new Map();
  const runs = bodies.map((body, index) => {
    const texts = new Set(Array.from(body.slice(RUN - 1), (_, at) => body.slice(at, at + RUN)));
    return [...texts].map((text) => {
      const run = known.get(text) ?? { holders: [], recent: 0 };
      known.set(text, run);
      run.holders.push(index);
      return run;
    });
  });
  const shared = bodies.map(() => 0);
  /** @type {(index: number, change: number) => void} */
  const count = (index, change) => {
    for (const run of runs[index]) {
      run.recent += change;
      if (run.recent !== Math.max(change, 0)) continue;
      // A rare run says more than a common one.
      const weight = change / Math.sqrt(run.holders.length);
      for (const holder of run.holders) shared[holder] += weight;
    }
  };
  const sizes = runs.map(({ length }) => (length + RUN) ** 0.6);
  const likeness = (/** @type {number} */ index) => shared[index] / sizes[index];

  const [left, found] = [new Set(bodies.keys()), bodies.map(() => 0)];
  /** @type {number[]} */
  const window = [];
  for (let bytes = 0; left.size > 0;) {
    const next = [...left].reduce((best, other) =>
      likeness(other) > likeness(best) ? other : best,
    );
    found[next] = bodies.length - left.size;
    left.delete(next);
    count(next, 1);
    window.push(next);
    for (bytes += bodies[next].length; bytes - bodies[window[0]].length > WINDOW; window.shift()) {
      bytes -= bodies[window[0]].length;
      count(window[0], -1);
    }
  }
  return found;
}

/** @type {(value: number) => number[]} */
const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >> 7)]);
/** @type {(bytes: number[]) => number[]} */
const withLength = (bytes) => leb(bytes.length).concat(bytes);

/**
 * Binaryen only sorts functions by name, so each is named for its place.
 *
 * @param {string} path A module without names.
 */
export function orderFunctions(path) {
  const wasm = readFileSync(path);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const name = (/** @type {string} */ text) => withLength([...Buffer.from(text)]);
  const names = places(functionBodies(wasm)).map((place, index) =>
    leb(first + index).concat(name(String(place).padStart(6, "0"))),
  );
  const table = withLength(leb(names.length).concat(names.flat()));
  const section = [0].concat(withLength(name("name").concat(1, table)));
  writeFileSync(path, Buffer.concat([wasm, Buffer.from(section)]));
  wasmOpt(path, path, "--reorder-functions-by-name");
}
