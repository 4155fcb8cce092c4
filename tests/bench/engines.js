// The two engines that the engine's benchmarks compare, and the tool that runs them.

import { spawnSync } from "node:child_process";

/** The worker as it ships, at that many milliseconds a move. */
export const chuhe = (time) => `uci=node src/tools/scripts/uci.js,movetime=${time}`;

export const fairyStockfish = (time) =>
  `fairy=node --no-experimental-fetch ${process.env.FAIRY_STOCKFISH_WASM},movetime=${time}`;

/** Runs `chuhe-tools` to its end, and gives the lines that it printed. */
export function tool(...args) {
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity };
  const run = spawnSync(process.env.CHUHE_TOOLS, args, options);
  if (run.status !== 0) throw new Error(`chuhe-tools ${args[0]} failed`);
  return run.stdout.trim().split("\n");
}
