// Runs the engine workers that are in dist/ on standard input and output, by giving them a worker's globals.
// Each plays one variant, so this hands the dialogue from one to the other as the page does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

// Not from server.js, whose packages a machine that has only dist/ may lack.
const dist = process.env.CHUHE_DIST ?? join(import.meta.dirname, "../../../dist");

const SETS_VARIANT = /^\s*setoption\s+name\s+UCI_Variant\s+value\s+(xiangqi|jieqi)\b/i;
/** A face-down piece on the board, or a pool before or after the side to move. */
const GIVES_JIEQI = /^\s*position\s+fen\s+(\S*x|\S+\s+([wrb]\s+)?([a-z]\d)+(\s|$))/i;

/** @typedef {{ onmessage?: (message: { data: string | null }) => void }} Listener */

/** Node's own ports can pass a thousand messages in a row while standard input waits. */
class YieldingChannel {
  /** @type {Listener} */
  port1 = {};
  port2 = { postMessage: () => setImmediate(() => this.port1.onmessage?.({ data: null })) };
}

/** @param {string} name */
const read = (name) => readFileSync(join(dist, name));

/** @param {string | null} data Null lets the worker finish what it has been asked, and then close. */
const tell = (data) =>
  /** @type {Listener} */ (/** @type {unknown} */ (globalThis)).onmessage?.({ data });

const exit = () => process.stdout.write("", () => process.exit());

/** @param {string} variant */
async function startWorker(variant) {
  const [script, wasm] =
    variant === "jieqi"
      ? ["jieqi.js", JSON.parse(read("packs.json").toString()).jieqi[0].path]
      : ["engine.js", "engine_bg.wasm"];
  Object.assign(globalThis, { close: exit });
  const start = runInThisContext(`(() => {${read(script)}\nreturn wasm_bindgen})()`, script);
  await start({ module_or_path: read(wasm) });
}

Object.assign(globalThis, {
  MessageChannel: YieldingChannel,
  postMessage: (/** @type {string} */ line) => line === "ready" || console.log(line),
});
// Nobody listens any more.
process.stdout.on("error", () => process.exit());

let [declared, running] = ["xiangqi", "xiangqi"];
/** @type {string[]} */
const options = [];
await startWorker(running);
for await (const line of createInterface({ input: process.stdin })) {
  const chosen = SETS_VARIANT.exec(line)?.[1].toLowerCase();
  declared = chosen ?? declared;
  const isPosition = /^\s*position\s/.test(line);
  const wanted = GIVES_JIEQI.test(line) ? "jieqi" : chosen || isPosition ? declared : running;
  if (wanted !== running) {
    await new Promise((close) => {
      Object.assign(globalThis, { close });
      tell(null);
    });
    await startWorker((running = wanted));
    options.forEach(tell);
  }
  if (/^\s*setoption\s/.test(line)) options.push(line);
  tell(line);
  if (line.trim() === "quit") break;
}
tell(null);
