import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { JOURNEY_LAUNCH_OPTIONS, PHONE } from "./browser.js";

// Playwright empties its output folder, so runs side by side each need their own. Workers inherit the name.
process.env.CHUHE_RUN ??= String(process.pid);

const LONGEST = ["monkey.spec.js", "browsers.spec.js"];

export default defineConfig({
  outputDir: `../test-results/${process.env.CHUHE_RUN}`,
  fullyParallel: true,
  // A journey spends much of its time waiting, so even two cores have room for two.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  // Projects start in this order, so that the run does not end with one worker on a long journey.
  projects: [
    { name: "long", testMatch: LONGEST },
    { name: "short", testMatch: "*.spec.js", testIgnore: LONGEST },
  ],
  // These only bound the wait on a busy machine. Speed is for the benchmarks to judge.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    ...PHONE,
    launchOptions: JOURNEY_LAUNCH_OPTIONS,
    screenshot: "only-on-failure",
    // Otherwise each journey would cache the whole site, and wait for every sheet to rise.
    // The journeys that are about the cache or about motion turn them on again.
    serviceWorkers: "block",
    reducedMotion: "reduce",
  },
});
