// The time until the first move can be made, on a slow line and a slow CPU.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { serve } from "../../src/tools/scripts/server.js";
import { LAUNCH_OPTIONS, PHONE } from "../browser.js";
import { play, untilCached } from "../player.js";
import { median, ms, sample } from "./figures.js";
import { SETTLING, SLOWDOWN, devtoolsOf } from "./phone.js";

const RUNS = 3;
/** Chrome stores the code that it has compiled once the page has been open for a few seconds. */
const STAY = 4000;
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** Runs in the page: notes when the frame that first holds that element has been painted. */
function timeThePaint(selector) {
  globalThis.ready = new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

async function visit(phone, address, selector, use) {
  const page = await phone.newPage();
  const devtools = await devtoolsOf(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(timeThePaint, selector);
  await page.goto(address);
  const milliseconds = await page.evaluate(() => globalThis.ready);
  await use?.(page);
  await page.close();
  return milliseconds;
}

const visitApp = (phone, move) =>
  visit(phone, "./", "svg[data-fen] .piece", async (page) => {
    await play(page, move);
    await untilCached(page);
    await page.waitForTimeout(STAY);
  });

async function visitWithNewPhone(baseURL) {
  // A private window caches no compiled code. For an empty path, Playwright makes a real profile.
  const phone = await chromium.launchPersistentContext("", {
    ...LAUNCH_OPTIONS,
    ...PHONE,
    baseURL,
  });
  try {
    await sleep(SETTLING);
    return {
      "The board, on a first visit": await visitApp(phone, "h2e2"),
      "The board, on a second visit": await visitApp(phone, "h9g7"),
      "The board, on a third visit": await visitApp(phone, "h0g2"),
      "An icon alone, from the offline cache": await visit(phone, "./icons/seal-192.png", "img"),
    };
  } finally {
    await phone.close();
  }
}

export default async function* () {
  const site = await serve();
  const runs = await sample(RUNS, () => visitWithNewPhone(site.url)).finally(site.close);
  for (const what of Object.keys(runs[0])) {
    yield { what, measured: ms(median(runs.map((run) => run[what]))) };
  }
}
