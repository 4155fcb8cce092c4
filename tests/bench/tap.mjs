// The time from lifting a finger to the paint that answers it, on a slow CPU, with the engine thinking.

import assert from "node:assert/strict";
import { START_FEN, playFrom, tap } from "../player.js";
import { longGame } from "./long-game.js";
import { percentile, slowPage, verdict, withPhones } from "./phone.js";

const MOVES = 40;
const BUDGET = 50;
/** Between taps, in milliseconds: a quick player. */
const PAUSE = 300;

// Chromium slows a page with a thread that spins. On two cores that and the engine leave the page none,
// so the last two cases take one of them away.
const CASES = [
  { from: 0, isSlow: true, thinks: true },
  { from: 300, isSlow: true, thinks: true },
  { from: 300, isSlow: true, thinks: false },
  { from: 300, isSlow: false, thinks: true },
];

/** Runs in the page. */
async function setEngineThinking() {
  const engine = new Worker("./engine_loader.js");
  const hear = () => new Promise((resolve) => (engine.onmessage = resolve));
  await hear();
  engine.postMessage("go infinite");
  await hear();
}

/** Runs in the page: times every tap from then on. */
function timeTaps() {
  globalThis.taps = [];
  // A task queued from a frame's callback runs once that frame has been painted.
  addEventListener("pointerup", ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => globalThis.taps.push(performance.now() - timeStamp);
      port2.postMessage(null);
    }),
  );
}

const game = longGame(300 + MOVES);
await withPhones(async (newPhone) => {
  console.log(
    "| From ply | CPU | Engine | Median, ms | 95th percentile, ms | Budget |\n|---|---|---|---|---|---|",
  );
  for (const { from, isSlow, thinks } of CASES) {
    const phone = await newPhone();
    const page = isSlow ? (await slowPage(phone)).page : await phone.newPage();
    await playFrom(page, `${START_FEN}&moves=${game.slice(0, from)}`);
    if (thinks) await page.evaluate(setEngineThinking);
    await page.evaluate(timeTaps);
    for (const move of game.slice(from, from + MOVES)) {
      for (const name of [move.slice(0, 2), move.slice(2)]) {
        await tap(page, name);
        await page.waitForTimeout(PAUSE);
      }
    }
    assert.equal(await page.locator("[data-ply]").count(), from + MOVES);
    const taps = await page.evaluate(() => globalThis.taps);
    const [median, slow] = [0.5, 0.95].map((share) => Math.round(percentile(taps, share)));
    console.log(
      `| ${from + 1} | ${isSlow ? "4× slower" : "Usual"} | ${thinks ? "Thinking" : "Idle"} | ${median} | ${slow} | ${verdict(slow, BUDGET)} |`,
    );
    await phone.close();
  }
});
