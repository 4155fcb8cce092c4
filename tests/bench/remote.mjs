// A remote game over two real relays on loopback: how soon a move shows, and how large its message is.

import assert from "node:assert/strict";
import { alternate, invite } from "../friends.js";
import { expect } from "../fixtures.js";
import { startRelays } from "../relays/relay.js";
import { longGame } from "./long-game.js";
import { watchPaints } from "./paint.js";
import { percentile, verdict, withPhones } from "./phone.js";

const PLIES = 300;
/** The last of them, whose processor time is counted. */
const CPU_PLIES = 20;
/** Plies after those, with Red's CPU four times slower. Each slowed page takes a core, so only one is. */
const SLOW_PLIES = 80;
/** Between moves, in milliseconds. Relays keep one event a second from a key. */
const PAUSE = 500;

/** Runs in the page: notes when each move was tapped, and when each new position was painted. */
function timeMoves() {
  let lifted;
  globalThis.paints = [];
  const lift = ({ timeStamp }) => (lifted = performance.timeOrigin + timeStamp);
  // The board has changed before the event bubbles this far, so it is heard on its way down.
  addEventListener("pointerup", lift, { capture: true });
  const changed = async () =>
    globalThis.paints.push({
      lifted,
      painted: performance.timeOrigin + (await globalThis.nextPaint()),
    });
  const board = document.querySelector("svg[data-fen]");
  new MutationObserver(changed).observe(board, { attributeFilter: ["data-fen"] });
}

function row(label, times, share, budget) {
  const [median, slow] = [0.5, 0.95].map((each) => Math.round(percentile(times, each)));
  const figure = share === 0.5 ? median : slow;
  console.log(`| ${label} | ${times.length} | ${median} | ${slow} | ${verdict(figure, budget)} |`);
}

const game = longGame(PLIES + SLOW_PLIES);
const relays = await startRelays();
const measure = async (newPhone) => {
  const pages = [await (await newPhone()).newPage(), await (await newPhone()).newPage()];
  let frameBytes = 0;
  for (const page of pages) {
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => (frameBytes = Math.max(frameBytes, payload.length))),
    );
  }
  await pages[1].goto(await invite(pages[0]));
  await expect(pages[0].locator("[data-invite]")).toHaveCount(0, { timeout: 20_000 });
  for (const page of pages) {
    await watchPaints(page);
    await page.evaluate(timeMoves);
  }
  const play = async (from, to) => {
    for (let ply = from; ply < to; ply++) {
      await alternate(pages[ply % 2], pages[1 - (ply % 2)], game[ply]);
      await pages[0].waitForTimeout(PAUSE);
    }
  };

  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  const ask = (...command) => Promise.all(sessions.map((session) => session.send(...command)));
  // Unlike the times on the wall, this does not grow with whatever else the machine is doing.
  const cpuTime = async () =>
    (await ask("Performance.getMetrics"))
      .map(({ metrics }) => metrics.find(({ name }) => name === "TaskDuration").value * 1000)
      .reduce((sum, time) => sum + time);

  await play(0, PLIES - CPU_PLIES);
  await ask("Performance.enable", { timeDomain: "threadTicks" });
  const cpuBefore = await cpuTime();
  await play(PLIES - CPU_PLIES, PLIES);
  const cpuPerMove = Math.round(((await cpuTime()) - cpuBefore) / CPU_PLIES);
  const largest = frameBytes;
  await sessions[0].send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await play(PLIES, game.length);

  const paints = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.paints)));
  assert.deepEqual(
    paints.map(({ length }) => length),
    [game.length, game.length],
  );
  const delays = (shift) =>
    game.map((_, ply) => paints[(ply + shift) % 2][ply].painted - paints[ply % 2][ply].lifted);
  console.log(
    "| From the tap to | Moves | Median, ms | 95th percentile, ms | Budget |\n|---|---|---|---|---|",
  );
  row("The other board", delays(1).slice(0, PLIES), 0.5, 300);
  const slowMoves = delays(0).filter((_, ply) => ply >= PLIES && ply % 2 === 0);
  row(`The own board, slow CPU, from ply ${PLIES + 1}`, slowMoves, 0.95, 50);
  console.log(
    `\nThe largest frame up to ply ${PLIES} has ${largest} bytes. ${verdict(largest, 4000)}`,
  );
  console.log(
    `A move near ply ${PLIES} takes ${cpuPerMove} ms of processor time on both pages together.`,
  );
};
try {
  await withPhones(measure, { relays: relays.map(({ url }) => url) });
} finally {
  await Promise.all(relays.map((relay) => relay.kill()));
}
