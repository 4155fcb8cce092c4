// Leptos exports three classes for the streams of server functions, and has no feature that turns them off.
// The page has no server. Taken out before the split, they leave with all that only they call.

import { number, readNumber, sections, sized } from "./wasm-sections.js";

const STREAM_CLASS = /intounderlying/i;
const CUSTOM_SECTION = 0;
const EXPORT_SECTION = 7;
const BINDGEN_SECTION = "\x17__wasm_bindgen_unstable";

/** @param {Buffer} bytes */
const isKept = (bytes) => !STREAM_CLASS.test(bytes.toString("latin1"));

/** @param {Buffer} body */
function keptExports(body) {
  const entries = [];
  for (let [, at] = readNumber(body, 0); at < body.length;) {
    const [length, name] = readNumber(body, at);
    const [, end] = readNumber(body, name + length + 1);
    entries.push(body.subarray(at, end));
    at = end;
  }
  const kept = entries.filter(isKept);
  return [number(kept.length), ...kept];
}

/**
 * Each of wasm-bindgen's declarations is a version and a payload, both after their length.
 *
 * @param {Buffer} body
 */
function keptDeclarations(body) {
  const parts = [body.subarray(0, BINDGEN_SECTION.length)];
  for (let at = BINDGEN_SECTION.length; at < body.length;) {
    const payload = at + 4 + body.readUInt32LE(at);
    const end = payload + 4 + body.readUInt32LE(payload);
    parts.push(body.subarray(at, end));
    at = end;
  }
  return parts.filter(isKept);
}

/** @param {Buffer} wasm The page as it was linked. */
export function withoutStreams(wasm) {
  const rewritten = sections(wasm).flatMap(({ id, body }) => {
    const declares =
      id === CUSTOM_SECTION &&
      body.toString("latin1", 0, BINDGEN_SECTION.length) === BINDGEN_SECTION;
    const edit = id === EXPORT_SECTION ? keptExports : declares ? keptDeclarations : undefined;
    return [Buffer.of(id), sized(...(edit?.(body) ?? [body]))];
  });
  return Buffer.concat([wasm.subarray(0, 8), ...rewritten]);
}
