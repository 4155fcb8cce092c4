// Runs the engine worker that is in dist/ on standard input and output, by giving it a worker's globals.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

// Not from server.js, whose packages a machine that has only dist/ may lack.
const dist = process.env.CHUHE_DIST ?? join(import.meta.dirname, "../../../dist");

/** @typedef {{ onmessage?: (message: { data: string | null }) => void }} Listener */

/** Node's own ports can pass a thousand messages in a row while standard input waits. */
class YieldingChannel {
  /** @type {Listener} */
  port1 = {};
  port2 = { postMessage: () => setImmediate(() => this.port1.onmessage?.({ data: null })) };
}

function listen() {
  const worker = /** @type {Listener} */ (/** @type {unknown} */ (globalThis));
  createInterface({ input: process.stdin })
    .on("line", (data) => worker.onmessage?.({ data }))
    .on("close", () => worker.onmessage?.({ data: null }));
}

/** @param {string} name */
function importScripts(name) {
  runInThisContext(readFileSync(join(dist, name), "utf8"), name);
}

Object.assign(globalThis, {
  importScripts,
  // The loader listens for a failed start, which Node reports by itself.
  addEventListener: () => {},
  MessageChannel: YieldingChannel,
  fetch: async (/** @type {string} */ name) => readFileSync(join(dist, name)),
  postMessage: (/** @type {string} */ line) => (line === "ready" ? listen() : console.log(line)),
  close: () => process.stdout.write("", () => process.exit()),
});
// Nobody listens any more.
process.stdout.on("error", () => process.exit());
importScripts("engine_loader.js");
