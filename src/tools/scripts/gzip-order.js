// Rearranges WebAssembly so that it gzips better, by about 5%. Gzip looks back only 32 KB, and the
// compiler scatters like functions much further apart than that.

/** Functions are compared by their runs of this many bytes. */
const RUN = 6;
/** A run that more functions have than this says nothing about any of them. */
const COMMON = 60;
/** The next function is the one most like so many bytes before it. */
const WINDOW = 12_000;
const CODE_SECTION = 10;

/**
 * @param {Buffer} bytes
 * @param {number} at
 * @returns {[number, number]} The number there, and where it ends.
 */
function readNumber(bytes, at) {
  let value = 0;
  for (let scale = 1; ; scale *= 128) {
    value += (bytes[at] & 127) * scale;
    if (bytes[at++] < 128) return [value, at];
  }
}

/**
 * A number in five bytes, which holds any.
 *
 * @param {number} value
 */
const number = (value) =>
  Buffer.from([0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0)));

/** @param {Buffer[]} parts */
function sized(...parts) {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([number(bytes.length), bytes]);
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let section = 8;
  while (wasm[section] !== CODE_SECTION) {
    const [size, start] = readNumber(wasm, section + 1);
    section = start + size;
  }
  let [count, at] = readNumber(wasm, readNumber(wasm, section + 1)[1]);
  const bodies = [];
  while (count-- > 0) {
    const [size, start] = readNumber(wasm, at);
    at = start + size;
    bodies.push(wasm.subarray(start, at));
  }
  return bodies;
}

/**
 * Each function's place, when like follows like.
 *
 * @param {Buffer[]} bodies
 */
function places(bodies) {
  /** @type {Map<number, { holders: number[], inWindow: number }>} */
  const runs = new Map();
  const runsOf = bodies.map((body, index) => {
    const length = Math.max(0, body.length - RUN + 1);
    return [...new Set(Array.from({ length }, (_, at) => body.readUIntLE(at, RUN)))].map(
      (bytes) => {
        const run = runs.get(bytes) ?? { holders: [], inWindow: 0 };
        runs.set(bytes, run);
        run.holders.push(index);
        return run;
      },
    );
  });
  const likeness = new Float64Array(bodies.length);
  /** @type {(index: number, change: 1 | -1) => number} */
  const slide = (index, change) => {
    for (const run of runsOf[index]) {
      const wasThere = run.inWindow > 0;
      run.inWindow += change;
      if (wasThere === run.inWindow > 0 || run.holders.length >= COMMON) continue;
      for (const holder of run.holders)
        likeness[holder] += change / Math.sqrt(run.holders.length) / (runsOf[holder].length + 20);
    }
    return change * bodies[index].length;
  };
  const [order, found] = [/** @type {number[]} */ ([]), bodies.map(() => 0)];
  for (let oldest = 0, bytes = 0; order.length < bodies.length;) {
    let next = 0;
    for (let index = 1; index < likeness.length; index++)
      if (likeness[index] > likeness[next]) next = index;
    likeness[next] = -Infinity;
    found[next] = order.push(next);
    bytes += slide(next, 1);
    while (bytes > WINDOW && oldest < order.length - 1) bytes += slide(order[oldest++], -1);
  }
  return found;
}

/**
 * The module with its functions named so that wasm-opt's `--reorder-functions-by-name` puts like
 * beside like. It must have no names yet.
 *
 * @param {Buffer<ArrayBuffer>} wasm
 */
export function namedByLikeness(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const names = places(functionBodies(wasm)).map((place, index) =>
    Buffer.concat([number(first + index), sized(Buffer.from(`f${1e6 + place}`))]),
  );
  const functionNames = [Buffer.of(1), sized(number(names.length), ...names)];
  return Buffer.concat([wasm, Buffer.of(0), sized(sized(Buffer.from("name")), ...functionNames)]);
}

/**
 * Gives a function that replaces each of wasm-bindgen's names for imports, which end in a hash, by
 * a numbered one of the same length. The module and its script must go through the same function.
 */
export function plainImportNames() {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  /** @param {Buffer} bytes */
  return (bytes) => {
    const text = bytes.toString("latin1").replace(/__wbg_\w+?_[0-9a-f]{16}/g, (name) => {
      if (!numbers.has(name)) numbers.set(name, numbers.size);
      return String(numbers.get(name)).padStart(name.length, "_");
    });
    return Buffer.from(text, "latin1");
  };
}
