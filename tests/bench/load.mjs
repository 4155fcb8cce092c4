// The time until the first move can be made, on a slow line and a slow CPU.

import { play, untilCached } from "../player.js";
import { percentile, slowPage, verdict, withPhones } from "./phone.js";

const RUNS = 5;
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
  await page.close();
  return milliseconds;
}

const visitApp = (phone, move) => visit(phone, "./", "svg[data-fen]", (page) => play(page, move));

await withPhones(async (newPhone) => {
  const [first, again, bare] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    const phone = await newPhone();
    first.push(await visitApp(phone, "h2e2"));
    again.push(await visitApp(phone, "h9g7"));
    // The peer: what the browser takes to show any file from the offline cache in a new tab.
    bare.push(await visit(phone, "./icons/seal.svg", "svg"));
    await phone.close();
  }
  console.log(`| Visit | Median of ${RUNS}, ms | Budget |\n|---|---|---|`);
  for (const [name, times, budget] of [
    ["First", first, 3500],
    ["Return", again, 700],
    ["Return, to the icon alone", bare],
  ]) {
    const median = Math.round(percentile(times, 0.5));
    console.log(`| ${name} | ${median} | ${budget ? verdict(median, budget) : ""} |`);
  }
});
