// The time until the first move can be made, on a slow line and a slow CPU.

import { play, untilCached } from "../player.js";
import { percentile, slowPage, verdict, withOwnPhone } from "./phone.js";

const RUNS = 5;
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
  const { page, devtools } = await slowPage(phone);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(timeThePaint, selector);
  await page.goto(address);
  const milliseconds = await page.evaluate(() => globalThis.ready);
  await use?.(page);
  await untilCached(page);
  await page.waitForTimeout(STAY);
  await page.close();
  return milliseconds;
}

const visitApp = (phone, move) =>
  visit(phone, "./", "svg[data-fen] .piece", (page) => play(page, move));

const [first, second, third, bare] = [[], [], [], []];
for (let run = 0; run < RUNS; run++) {
  await withOwnPhone(async (phone) => {
    first.push(await visitApp(phone, "h2e2"));
    second.push(await visitApp(phone, "h9g7"));
    third.push(await visitApp(phone, "h0g2"));
    // The peer: what the browser takes to show any file from the offline cache in a new tab.
    bare.push(await visit(phone, "./icons/seal-192.png", "img"));
  });
}
console.log(`| Visit | Median of ${RUNS}, ms | Range | Budget |\n|---|---|---|---|`);
for (const [name, times, budget] of [
  ["First", first, 3500],
  ["Second", second, 700],
  ["Third", third, 700],
  ["The icon alone, from the offline cache", bare],
]) {
  const [least, median, most] = [1 / RUNS, 0.5, 1].map((share) =>
    Math.round(percentile(times, share)),
  );
  console.log(
    `| ${name} | ${median} | ${least} to ${most} | ${budget ? verdict(median, budget) : ""} |`,
  );
}
