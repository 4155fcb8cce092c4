// The worker's memory in Chromium, from its start to the most that it can be asked for.

import { startWorker } from "../engine-worker.js";
import { megabytes } from "./figures.js";
import { withPhones } from "./phone.js";

const BUDGET = 64_000_000;
const STEPS = {
  "The engine's memory in play": [["go movetime 1000"]],
  "The engine's memory at its most": [
    ["setoption name Hash value 100000", "setoption name MultiPV value 128", "go movetime 10000"],
    // This command has an engine of its own.
    ["bench", "go depth 1"],
  ],
};

export default () =>
  withPhones(async function* (newPage) {
    const { ask, memory } = await startWorker(await newPage());
    for (const [what, searches] of Object.entries(STEPS)) {
      for (const lines of searches) await ask(lines, "bestmove");
      const bytes = await memory();
      yield {
        what,
        measured: megabytes(bytes),
        budget: `${BUDGET / 1e6} MB`,
        isMet: bytes <= BUDGET,
      };
    }
  });
