// Lighthouse's scores for a first visit, on the slow phone that it simulates.

import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { serve } from "../../src/tools/scripts/server.js";
import { LAUNCH_OPTIONS } from "../browser.js";
import { freePort } from "../port.js";
import { median, sample, whole } from "./figures.js";
import { SETTLING } from "./phone.js";

const RUNS = 3;
const CATEGORIES = ["performance", "accessibility", "best-practices"];

// `x` installs it outside the project's own packages.
const { default: lighthouse } = await import(pathToFileURL(process.env.LIGHTHOUSE));

async function audit(url) {
  const port = await freePort();
  const args = [...LAUNCH_OPTIONS.args, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ ...LAUNCH_OPTIONS, args });
  try {
    await sleep(SETTLING);
    const { lhr } = await lighthouse(url, { port, onlyCategories: CATEGORIES });
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    return lhr;
  } finally {
    await browser.close();
  }
}

export default async function* () {
  const site = await serve();
  const reports = await sample(RUNS, () => audit(site.url)).finally(site.close);
  const scores = CATEGORIES.map((name) =>
    whole(100 * median(reports.map(({ categories }) => categories[name].score))),
  );
  // Lighthouse slows the CPU four times whatever its speed, so a slow machine scores lower.
  const speed = median(reports.map(({ environment }) => environment.benchmarkIndex));
  yield {
    what: "Performance, accessibility and best practices",
    measured: `${scores.join(", ")}, on a machine that it rates ${whole(speed)}`,
  };
}
