// The time from lifting a finger to the paint that answers it, on a slow CPU, with the engine thinking.

import assert from "node:assert/strict";
import { START_FEN, playFrom, tap } from "../player.js";
import { longGame } from "./long-game.js";
import { percentile, slowPage, verdict, withPhones } from "./phone.js";

const MOVES = 40;
const BUDGET = 50;
/** Between taps, in milliseconds: a quick player. */
const PAUSE = 300;

/** Runs in the page: sets an engine thinking, and times every tap from then on. */
async function timeTaps() {
  const engine = new Worker("./engine_loader.js");
  const hear = () => new Promise((resolve) => (engine.onmessage = resolve));
  await hear();
  engine.postMessage("go infinite");
  await hear();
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
    "| From ply | Taps | Median, ms | 95th percentile, ms | Budget |\n|---|---|---|---|---|",
  );
  for (const from of [0, 300]) {
    const phone = await newPhone();
    const { page } = await slowPage(phone);
    await playFrom(page, `${START_FEN}&moves=${game.slice(0, from)}`);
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
      `| ${from + 1} | ${taps.length} | ${median} | ${slow} | ${verdict(slow, BUDGET)} |`,
    );
    await phone.close();
  }
});
