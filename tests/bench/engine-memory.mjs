// The worker's memory in Chromium, from its start to the most that it can be asked for.
import { chromium } from "@playwright/test";
import { serve } from "../../src/tools/scripts/server.js";
import { LAUNCH_OPTIONS } from "../browser.js";
import { startWorker } from "../worker.js";
import { judge } from "./engines.js";

const TARGET_BYTES = 64_000_000;
const STEPS = {
  "A search of one second": ["go movetime 1000"],
  "The largest table, 128 lines, ten seconds": [
    "setoption name Hash value 100000",
    "setoption name MultiPV value 128",
    "go movetime 10000",
  ],
  "Then bench, which has an engine of its own": ["bench", "go depth 1"],
};

const [site, browser] = await Promise.all([serve(), chromium.launch(LAUNCH_OPTIONS)]);
try {
  const page = await browser.newPage({ baseURL: site.url });
  const { ask, memory } = await startWorker(page);
  console.log("| After | Memory |\n|---|---|");
  for (const [name, lines] of Object.entries(STEPS)) {
    await ask(lines, "bestmove");
    console.log(`| ${name} | ${((await memory()) / 1e6).toFixed(1)} MB |`);
  }
  judge(`${TARGET_BYTES / 1e6} MB`, (await memory()) <= TARGET_BYTES);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
