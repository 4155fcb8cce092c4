// The time until the first move can be made, on a slow line and a slow CPU.

import { play } from "../player.js";
import { percentile, slowPage, verdict, withPhones } from "./phone.js";

const RUNS = 5;
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** Runs in the page: notes when the frame that first holds the board has been painted. */
function timeTheBoard() {
  globalThis.ready = new Promise((resolve) => {
    const look = () =>
      document.querySelector("svg[data-fen]")
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

async function visit(phone, move) {
  const { page, devtools } = await slowPage(phone);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(timeTheBoard);
  await page.goto("./");
  const milliseconds = await page.evaluate(() => globalThis.ready);
  await play(page, move);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return milliseconds;
}

await withPhones(async (newPhone) => {
  const [first, again] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const phone = await newPhone();
    first.push(await visit(phone, "h2e2"));
    again.push(await visit(phone, "h9g7"));
    await phone.close();
  }
  console.log(`| Visit | Median of ${RUNS}, ms | Budget |\n|---|---|---|`);
  for (const [name, times, budget] of [
    ["First", first, 3500],
    ["Return", again, 700],
  ]) {
    const median = Math.round(percentile(times, 0.5));
    console.log(`| ${name} | ${median} | ${verdict(median, budget)} |`);
  }
});
