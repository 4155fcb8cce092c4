// The engine as it ships: in a browser's worker, and under Node.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";
import { NATIVE_BENCH, startWorker } from "./engine-worker.js";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

test("the worker hears isready and stop in mid-search", async ({ page }) => {
  const { ask } = await startWorker(page);
  await ask(["go infinite"], "info depth 10");
  expect(await ask(["isready"], "readyok")).toBe("readyok");
  expect(await ask(["stop"], "bestmove")).toMatch(/^bestmove [a-i]\d[a-i]\d$/);
});

test("the worker counts the nodes that the native engine does, within 64 MB", async ({ page }) => {
  const { ask, memory } = await startWorker(page);
  const sizes = [1, 17, 31, 100_000].map((size) => `setoption name Hash value ${size}`);
  await ask([...sizes, "ucinewgame", "go depth 12"], "bestmove");

  expect(await ask(["bench"], "Nodes searched")).toBe(NATIVE_BENCH);
  expect(await memory()).toBeLessThanOrEqual(64_000_000);
});

test("under Node, a piped search runs to its end and only UCI comes out", () => {
  const input = "nonsense\nposition startpos moves h2e2\ngo depth 8\n";
  const options = { input, encoding: "utf8", stdio: "pipe" };
  const lines = execFileSync("node", [fromRoot("src/tools/scripts/uci.js")], options).split("\n");

  expect(lines[0]).toBe("info string unknown word 'nonsense'");
  expect(lines.at(-3)).toMatch(/^info depth 8 .*score cp .* nps \d+ .* pv /);
  expect(lines.filter((line) => !line.startsWith("info "))).toEqual([lines.at(-2), ""]);
  expect(lines.at(-2)).toMatch(/^bestmove /);
});
