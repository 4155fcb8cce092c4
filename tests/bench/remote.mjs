// A remote game over two real relays on loopback: a tap, how soon a move arrives, and its message's size.

import { expect } from "@playwright/test";
import { startRelays } from "../relays/relay.js";
import { expectSameBoard, invite, playInTurn } from "../remote-games.js";
import { median, ms, sampleCount, whole } from "./figures.js";
import { longGame } from "./long-game.js";
import { openCopyOfGame } from "./page-copy.js";
import { watchPaints, withPhones } from "./phone.js";
import { PAUSE, tapMove, tapRatio } from "./tap-ratio.js";

const LATE_PLY = sampleCount(300);
/** The plies just before it, which are played at a player's pace and timed on their way. */
const TIMED_PLIES = sampleCount(20);
/** Red's moves after it, whose taps are timed. */
const MOVES = 30;

/** Runs in the page: notes when the finger last lifted, and when the position was last painted. */
function timeMoves() {
  const lift = ({ timeStamp }) => (globalThis.lifted = performance.timeOrigin + timeStamp);
  addEventListener("pointerup", lift, { capture: true });
  const changed = () =>
    (globalThis.painted = globalThis.nextPaint().then((time) => performance.timeOrigin + time));
  const board = document.querySelector("svg[data-fen]");
  new MutationObserver(changed).observe(board, { attributeFilter: ["data-fen"] });
}

async function* play(newPage) {
  const game = longGame(LATE_PLY + 2 * MOVES);
  const [red, black] = [await newPage(), await newPage()];
  let largestFrame = 0;
  for (const page of [red, black]) {
    page.on("websocket", (socket) =>
      socket.on(
        "framesent",
        ({ payload }) => (largestFrame = Math.max(largestFrame, payload.length)),
      ),
    );
  }
  await black.goto(await invite(red));
  await expect(red.locator("[data-invite]")).toHaveCount(0, { timeout: 20_000 });
  await playInTurn(red, black, game.slice(0, LATE_PLY - TIMED_PLIES).join(" "));

  for (const page of [red, black]) {
    await watchPaints(page);
    await page.evaluate(timeMoves);
  }
  const delays = [];
  for (let ply = LATE_PLY - TIMED_PLIES; ply < LATE_PLY; ply++) {
    const [mover, other] = ply % 2 === 0 ? [red, black] : [black, red];
    await mover.waitForTimeout(2 * PAUSE);
    await playInTurn(mover, other, game[ply]);
    const lifted = await mover.evaluate(() => globalThis.lifted);
    delays.push((await other.evaluate(() => globalThis.painted)) - lifted);
  }
  yield { what: "From a move to its paint on the other board", measured: ms(median(delays)) };
  yield {
    what: `The largest message up to ply ${LATE_PLY}`,
    measured: `${whole(largestFrame)} bytes`,
  };

  yield await tapRatio(
    `A tap in a remote game at ply ${LATE_PLY}`,
    [red, await openCopyOfGame(newPage)],
    {
      rounds: MOVES,
      tapsARound: 2,
      answeredAt: "pointerup",
      async act(page, round) {
        const [move, reply] = game.slice(LATE_PLY + 2 * round);
        await tapMove(page, move);
        if (page !== red) return;
        await expectSameBoard(red, black);
        await playInTurn(black, red, reply);
        // The reply's slide must not fall in the copy's turn.
        await red.waitForTimeout(PAUSE);
      },
    },
  );
}

export default async function* () {
  const relays = await startRelays();
  try {
    yield* withPhones(play, { relays: relays.map(({ url }) => url) });
  } finally {
    await Promise.all(relays.map((relay) => relay.kill()));
  }
}
