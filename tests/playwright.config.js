import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS, PHONE } from "./browser.js";

// Playwright empties its output folder, so runs side by side each need their own. Workers inherit the name.
process.env.CHUHE_RUN ??= String(process.pid);

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: `../test-results/${process.env.CHUHE_RUN}`,
  fullyParallel: true,
  // These only bound the wait on a busy machine. Speed is for the benchmarks to judge.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { ...PHONE, launchOptions: LAUNCH_OPTIONS, screenshot: "only-on-failure" },
});
