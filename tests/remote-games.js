// The `test` for remote games: two real relays, and as many further phones as a journey needs.

import { PHONE } from "./browser.js";
import { test as base, expect, watchForProblems } from "./fixtures.js";
import { board, button, fen, open, play, sheet } from "./player.js";
import { startRelays } from "./relays/relay.js";

export const test = base.extend({
  /** The two relays that the site's `relays.json` lists, each `{ url, start, kill }`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  relays: async ({}, use) => {
    const relays = await startRelays();
    await use(relays);
    await Promise.all(relays.map((relay) => relay.kill()));
  },

  hosting: ({ relays }, use) => use({ relays: relays.map(({ url }) => url) }),

  /** Opens an address on a phone that shares nothing with any other. */
  phone: async ({ browser, baseURL, problems }, use) => {
    const contexts = [];
    await use(async (url, options = {}) => {
      const context = await browser.newContext({ ...PHONE, baseURL, ...options });
      contexts.push(context);
      await watchForProblems(context, problems);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const delivery = (page) => page.locator("[data-delivery]");

/** Sets up a game, and gives its invitation. */
export async function invite(host, side = "red") {
  await open(host, `new?opponent=friend&side=${side}`);
  return host.locator("[data-invite]").getAttribute("data-invite");
}

/** The host invites, a new phone joins, and they play those moves. Gives the guest's page. */
export async function startRemoteGame(host, phone, moves = "") {
  const guest = await phone(await invite(host));
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, moves);
  return guest;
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
