// The time from lifting a finger to the paint that answers it, on a slow CPU, with the engine thinking.

import assert from "node:assert/strict";
import { START_FEN, centre, playFrom, tap } from "../player.js";
import { longGame } from "./long-game.js";
import { watchPaints } from "./paint.js";
import { percentile, slowPage, verdict, withPhones } from "./phone.js";
import { openBarePage, openCopy } from "./tap-peers.js";

const MOVES = 40;
const BUDGET = 50;
/** Between taps, in milliseconds: a quick player. */
const PAUSE = 300;

// Chromium slows a page with a thread that spins. On two cores that and the engine leave the page none,
// so the third and fourth cases take one of them away.
const CASES = [
  { from: 0, isSlow: true, thinks: true },
  { from: 300, isSlow: true, thinks: true },
  { from: 300, isSlow: true, thinks: false },
  { from: 300, isSlow: false, thinks: true },
  { from: 300, isSlow: true, thinks: true, isDirect: true },
];

/** Chromium has the page draw a frame between stamping Playwright's touch and delivering it. This one goes at once. */
async function tapDirectly(page, devtools, name) {
  const gesture = { ...(await centre(page, name)), duration: 0, gestureSourceType: "touch" };
  await devtools.send("Input.synthesizeTapGesture", gesture);
}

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
  addEventListener("pointerup", async ({ timeStamp }) =>
    globalThis.taps.push((await globalThis.nextPaint()) - timeStamp),
  );
}

const game = longGame(300 + MOVES);

/** The median and the 95th percentile, of the app or else of a peer. */
async function measure(phone, { from, isSlow, thinks, isDirect }, openPeer) {
  const { page, devtools } = isSlow ? await slowPage(phone) : { page: await phone.newPage() };
  if (openPeer) await openPeer(page);
  else await playFrom(page, `${START_FEN}&moves=${game.slice(0, from)}`);
  if (thinks) await page.evaluate(setEngineThinking);
  page.on("pageerror", assert.ifError);
  await watchPaints(page);
  await page.evaluate(timeTaps);
  for (const move of game.slice(from, from + MOVES)) {
    for (const name of [move.slice(0, 2), move.slice(2)]) {
      await (isDirect ? tapDirectly(page, devtools, name) : tap(page, name));
      await page.waitForTimeout(PAUSE);
    }
  }
  if (!openPeer) assert.equal(await page.locator("[data-ply]").count(), from + MOVES);
  const taps = await page.evaluate(() => globalThis.taps);
  assert.equal(taps.length, 2 * MOVES);
  await phone.close();
  return [0.5, 0.95].map((share) => Math.round(percentile(taps, share)));
}

await withPhones(async (newPhone) => {
  console.log(
    "| From ply | CPU | Engine | Touch | Median, 95th percentile, ms | A bare page | A copy with no wasm | Budget |",
  );
  console.log("|---|---|---|---|---|---|---|---|");
  for (const each of CASES) {
    const ours = await measure(await newPhone(), each);
    const bare = await measure(await newPhone(), each, openBarePage);
    const copy = await measure(await newPhone(), each, openCopy);
    const cells = [
      each.from + 1,
      each.isSlow ? "4× slower" : "Usual",
      each.thinks ? "Thinking" : "Idle",
      each.isDirect ? "Direct" : "After a frame",
      ours.join(", "),
      bare.join(", "),
      copy.join(", "),
      // The budget is judged on the slower kind of touch.
      each.isDirect ? "" : verdict(ours[1], BUDGET),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
});
