// The slow phone that the page's benchmarks run on.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { serve } from "../../src/tools/scripts/server.js";
import { LAUNCH_OPTIONS, PHONE } from "../browser.js";

/** On few cores, the browser's own start would count as the page's time. */
export const SETTLING = 3000;

/** Serves the site and runs `measure`, which is given a way to get phones with nothing stored. */
export async function withPhones(measure, hosting) {
  const [site, browser] = await Promise.all([serve(hosting), chromium.launch(LAUNCH_OPTIONS)]);
  try {
    await measure(() => browser.newContext({ ...PHONE, baseURL: site.url }));
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

/** The same with one phone that keeps all that a real one does. A private window caches no compiled code. */
export async function withOwnPhone(measure) {
  const site = await serve();
  // Playwright makes a profile for an empty path, and removes it afterwards.
  const options = { ...LAUNCH_OPTIONS, ...PHONE, baseURL: site.url };
  const phone = await chromium.launchPersistentContext("", options);
  try {
    await sleep(SETTLING);
    await measure(phone);
  } finally {
    await Promise.all([phone.close(), site.close()]);
  }
}

/** A page whose CPU is four times slower, and its developer-tools session. */
export async function slowPage(phone) {
  const page = await phone.newPage();
  const devtools = await phone.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, devtools };
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const verdict = (figure, budget) => `${budget}: ${figure <= budget ? "met" : "MISSED"}`;
