// The little of WebAssembly's binary format that the build reads and writes.

/**
 * @param {Buffer} bytes
 * @param {number} at
 * @returns {[number, number]} The number there, and where it ends.
 */
export function readNumber(bytes, at) {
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
export const number = (value) =>
  Buffer.from([0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0)));

/** @param {Buffer[]} parts */
export function sized(...parts) {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([number(bytes.length), bytes]);
}

/**
 * The sections of a module, in order.
 *
 * @param {Buffer} wasm
 */
export function sections(wasm) {
  const found = [];
  for (let at = 8; at < wasm.length;) {
    const [size, start] = readNumber(wasm, at + 1);
    found.push({ id: wasm[at], body: wasm.subarray(start, start + size) });
    at = start + size;
  }
  return found;
}
