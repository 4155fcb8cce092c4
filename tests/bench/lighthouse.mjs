// Lighthouse's scores for a first visit, on the slow phone that it simulates.

import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { serve } from "../../src/tools/scripts/server.js";
import { LAUNCH_OPTIONS } from "../browser.js";
import { freePort } from "../port.js";
import { SETTLING, percentile } from "./phone.js";

const RUNS = 5;
const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100 };

// `x` installs it outside the project's own packages.
const { default: lighthouse } = await import(pathToFileURL(process.env.LIGHTHOUSE));

async function audit(url) {
  const port = await freePort();
  const args = [...LAUNCH_OPTIONS.args, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ ...LAUNCH_OPTIONS, args });
  try {
    await sleep(SETTLING);
    const { lhr } = await lighthouse(url, { port, onlyCategories: Object.keys(TARGETS) });
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    return lhr;
  } finally {
    await browser.close();
  }
}

const site = await serve();
const reports = [];
for (let run = 0; run < RUNS; run++) reports.push(await audit(site.url));
await site.close();

console.log(`| Lighthouse ${reports[0].lighthouseVersion} | Median of ${RUNS} | Range | Target |`);
console.log("|---|---|---|---|");
for (const [category, target] of Object.entries(TARGETS)) {
  const scores = reports.map(({ categories }) => Math.round(categories[category].score * 100));
  const median = percentile(scores, 0.5);
  const range = `${Math.min(...scores)} to ${Math.max(...scores)}`;
  console.log(
    `| ${category} | ${median} | ${range} | ${target}: ${median >= target ? "met" : "MISSED"} |`,
  );
}

// Lighthouse slows the CPU four times whatever its speed, so a slow or busy machine scores lower.
const speeds = reports.map(({ environment }) => environment.benchmarkIndex);
console.log(`This machine's benchmark index: ${percentile(speeds, 0.5)}`);

const { categories, audits } = reports.at(-1);
for (const { id, weight } of Object.values(categories).flatMap(({ auditRefs }) => auditRefs)) {
  const { score, title, displayValue = "failed" } = audits[id];
  if (weight > 0 && score < 1)
    console.log(`Points lost in the last run: ${title}: ${displayValue}`);
}
