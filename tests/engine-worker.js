// Talks to the engine's worker from a page, for the journeys and the benchmarks.

import { readFileSync } from "node:fs";

/** The last line of `bench`. A native test holds the engine to the same file. */
export const NATIVE_BENCH = readFileSync(
  new URL("../src/engine/tests/bench.txt", import.meta.url),
  "utf8",
).trim();

/**
 * Starts a worker. `ask(lines, start)` resolves to its next line that starts so, and `memory()` to
 * the bytes that it holds, which in WebAssembly never shrink.
 */
export async function startWorker(page, name = "engine") {
  await page.goto("./");
  const starting = page.waitForEvent("worker");
  await page.evaluate((name) => {
    const worker = new Worker(`./${name}_loader.js`);
    window.ask = (lines, start) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => data.startsWith(start) && resolve(data);
        for (const line of lines) worker.postMessage(line);
      });
    return window.ask([], "ready");
  }, name);
  const worker = await starting;
  return {
    ask: (lines, start) => page.evaluate((args) => window.ask(...args), [lines, start]),
    memory: () => worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)"),
  };
}
