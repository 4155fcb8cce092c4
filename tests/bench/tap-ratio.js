// Times taps in the app and in its copy by turns, so that a change in the machine's speed meets both.

import assert from "node:assert/strict";
import { tap } from "../player.js";
import { ms, percentile, sample } from "./figures.js";
import { SLOWDOWN, devtoolsOf, watchPaints } from "./phone.js";

const BUDGET = 2;
/** After each tap, in milliseconds: a quick player, who just lets a piece finish its slide. */
export const PAUSE = 250;

/** Runs in the page: times every tap, from the lifted finger to the paint after `answeredAt`. */
function timeTaps(answeredAt) {
  let lifted;
  globalThis.taps = [];
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { capture: true });
  addEventListener(answeredAt, async () => {
    const began = lifted;
    globalThis.taps.push((await globalThis.nextPaint()) - began);
  });
}

/** The two taps of a move, such as "h2e2". */
export async function tapMove(page, move) {
  for (const point of [move.slice(0, 2), move.slice(2)]) {
    await tap(page, point);
    await page.waitForTimeout(PAUSE);
  }
}

/**
 * Gives the table's row. In each of the `rounds`, `act(page, round)` makes `tapsARound` taps in
 * the app, and then in the copy.
 */
export async function tapRatio(what, pages, { rounds, tapsARound, answeredAt, act }) {
  const sessions = await Promise.all(pages.map(devtoolsOf));
  for (const page of pages) {
    page.on("pageerror", assert.ifError);
    await watchPaints(page);
    await page.evaluate(timeTaps, answeredAt);
  }
  const played = await sample(rounds, async (round) => {
    for (const [index, page] of pages.entries()) {
      // Chromium slows a page with a thread that takes a whole core, so only one is slowed at a time.
      await sessions[index].send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await act(page, round);
      await sessions[index].send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
  });

  const times = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.taps)));
  for (const taps of times) assert.equal(taps.length, played.length * tapsARound);
  const [app, copy] = times.map((taps) => percentile(taps, 0.95));
  return {
    what,
    measured: `${(app / copy).toFixed(2)}× the copy: ${ms(app)} against ${ms(copy)}`,
    budget: `${BUDGET}×`,
    isMet: app <= BUDGET * copy,
  };
}
