// The `test` for remote games: it adds two real relays. Also what the players do in such a game.

import { test as base, expect } from "./fixtures.js";
import { board, button, fen, open, play, sheet } from "./player.js";
import { startRelays } from "./relays/relay.js";

export const test = base.extend({
  /** A relay is slow to start, and games cannot see each other, so a worker's journeys share two. */
  workerRelays: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const relays = await startRelays();
      await use(relays);
      await Promise.all(relays.map((relay) => relay.kill()));
    },
    { scope: "worker" },
  ],

  /** The two running relays that the site's `relays.json` lists, each `{ url, start, kill }`. */
  relays: async ({ workerRelays }, use) => {
    // The last journey may have killed them.
    await Promise.all(workerRelays.map((relay) => relay.start()));
    await use(workerRelays);
  },

  hosting: ({ relays }, use) => use({ relays: relays.map(({ url }) => url) }),
});

export const delivery = (page) => page.locator("[data-delivery]");

export const claim = (page) => page.locator("[data-action=claim]");

/** Sets up a game, with any more terms as a query, and gives its invitation. */
export async function invite(host, side = "red", terms = "") {
  await open(host, `new?opponent=friend&side=${side}&${terms}`);
  return host.locator("[data-invite]").getAttribute("data-invite");
}

/** The host invites, a new phone joins, and they play those moves. Gives the guest's page. */
export async function startRemoteGame(host, phone, moves = "", terms = "") {
  const guest = await phone(await invite(host, "red", terms));
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, moves);
  return guest;
}

/** A `phone` whose time a journey can move on. */
export const withClock = (phone) => async (url, options) => {
  const page = await phone("about:blank", options);
  await page.clock.install();
  await page.goto(url);
  return page;
};

/** Moves those phones' time on by so many seconds. */
export const skip = (seconds, ...pages) =>
  Promise.all(pages.map((page) => page.clock.fastForward(seconds * 1000)));

/** Stops a phone's time, until it is skipped or resumed. */
export async function stopTime(page) {
  const time = Date.now() + 1000;
  // `pauseAt` fails if its time has passed, as it may on a busy machine unless the date stands still.
  await page.clock.setFixedTime(time);
  await page.clock.pauseAt(time);
  await page.clock.setSystemTime(time);
}

export async function expectSameBoard(page, other) {
  await expect(board(other)).toHaveAttribute("data-fen", await fen(page));
}

/** The two make those moves by turns, and each is seen to arrive. */
export async function playInTurn(first, second, moves) {
  for (const [index, move] of moves.split(" ").filter(Boolean).entries()) {
    const [mover, other] = index % 2 === 0 ? [first, second] : [second, first];
    await play(mover, move);
    await expectSameBoard(mover, other);
  }
}

/** The link that the open sheet shows. The sheet is then closed. */
export async function readLinkAndClose(page) {
  const link = await sheet(page).locator(".link-text").textContent();
  await button(sheet(page), "Close").tap();
  return link;
}

export { expect };
