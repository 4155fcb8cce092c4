// The time from lifting a finger to the paint that answers it, in a game and in analysis.

import { expect } from "@playwright/test";
import { START_FEN, button, open, playFrom } from "../player.js";
import { sampleCount } from "./figures.js";
import { forBlack } from "./jieqi-game.js";
import { longGame } from "./long-game.js";
import { openCopy, openCopyOfGame } from "./page-copy.js";
import { withPhones } from "./phone.js";
import { PAUSE, tapMove, tapRatio } from "./tap-ratio.js";

const LATE_PLY = 300;
const TAPS = 60;
const OPENING = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h4 b7a7".split(" ");
const [OUT, BACK] = ["h4b4 a9b9", "b4h4 b9a9"];
/** Four loops, each played until the referee has warned of it, with a move each between them. */
const LOOPS = [
  `${OUT} ${BACK} ${OUT} d0e1 d9e8`,
  `${BACK} ${OUT} ${BACK} g0i2 g9i7`,
  `${OUT} ${BACK} ${OUT} c0a2 c9e7`,
  `${BACK} ${OUT} ${BACK}`,
].flatMap((moves) => moves.split(" "));
/** Each turns a piece over, and none can give check, whatever it turns out to be. Black mirrors Red. */
const REVEALS = "a3a4 c3c4 g3g4 i3i4 a0a1 i0i1 b0a2 h0g2 c0e2 g0i2 d0e1 b2b3 h2h3"
  .split(" ")
  .flatMap((move) => [move, forBlack(move)]);

/** Runs in the page. */
async function setEngineThinking() {
  const engine = new Worker("./engine_loader.js");
  const hear = () => new Promise((resolve) => (engine.onmessage = resolve));
  await hear();
  engine.postMessage("go infinite");
  await hear();
}

async function inGame(newPage, game, from) {
  const [app, copy] = [await newPage(), await openCopyOfGame(newPage)];
  await playFrom(app, `${START_FEN}&moves=${game.slice(0, from)}`);
  // It takes the same share of the machine from the copy.
  await app.evaluate(setEngineThinking);
  const row = await tapRatio(`A tap at ply ${from || 1}`, [app, copy], {
    rounds: TAPS / 2,
    tapsARound: 2,
    answeredAt: "pointerup",
    act: (page, round) => tapMove(page, game[from + round]),
  });
  await expect(app.locator("[data-ply]")).toHaveCount(from + sampleCount(TAPS / 2));
  await Promise.all([app.close(), copy.close()]);
  return row;
}

/** Taps out `moves` in the game that a `#/new` link with that query starts. */
async function inGameOf(newPage, what, query, moves) {
  const [app, copy] = [await newPage(), await openCopyOfGame(newPage)];
  await open(app, `new?${query}`);
  const before = await app.locator("[data-ply]").count();
  const row = await tapRatio(what, [app, copy], {
    rounds: moves.length,
    tapsARound: 2,
    answeredAt: "pointerup",
    act: (page, round) => tapMove(page, moves[round]),
  });
  await expect(app.locator("[data-ply]")).toHaveCount(before + sampleCount(moves.length));
  await Promise.all([app.close(), copy.close()]);
  return row;
}

async function inAnalysis(newPage, game) {
  const app = await newPage();
  await open(app, `analysis?moves=${game}`);
  const plies = app.locator(".scoresheet button");
  await plies.nth(LATE_PLY - 1).tap();
  await button(app, "Engine").tap();
  await app.getByText(/Depth \d/).waitFor();
  const copy = await openCopy(newPage, app);
  const { x, y, width, height } = await app
    .locator(".actions button", { hasText: "Next" })
    .boundingBox();
  const row = await tapRatio(`A step in analysis at ply ${LATE_PLY}`, [app, copy], {
    rounds: TAPS,
    tapsARound: 1,
    answeredAt: "click",
    async act(page) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.waitForTimeout(PAUSE);
    },
  });
  await expect(plies.nth(LATE_PLY - 1 + sampleCount(TAPS))).toHaveAttribute("aria-current", "step");
  return row;
}

export default () =>
  withPhones(async function* (newPage) {
    const game = longGame(LATE_PLY + TAPS);
    yield await inGame(newPage, game, 0);
    yield await inGame(newPage, game, LATE_PLY);
    for (const rules of ["cxa", "tiantian"]) {
      const query = `rules=${rules}&moves=${OPENING}`;
      yield await inGameOf(newPage, `A tap in a loop, under \`${rules}\``, query, LOOPS);
    }
    yield await inGameOf(newPage, "A tap in jieqi", "opponent=local&variant=jieqi", REVEALS);
    yield await inAnalysis(newPage, game);
  });
