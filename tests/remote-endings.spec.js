// Every remote game ends: on time, by being called off, or after weeks of silence.

import { expectAccessible } from "./axe.js";
import {
  claim,
  delivery,
  expect,
  expectSameBoard,
  playInTurn,
  readLinkAndClose,
  skip,
  startRemoteGame,
  test,
  withClock,
} from "./remote-games.js";
import {
  board,
  button,
  expectResult,
  fen,
  fromMenu,
  open,
  play,
  sheet,
  status,
  tap,
} from "./player.js";

const MINUTE = "minutes=1&increment=0";
const DAY = 86_400;

const ownClock = (page) => page.locator(".near .clock b");

test.beforeEach(({ page }) => page.clock.install());

/** Both move, the guest closes the page, and the host's next move reaches a relay. */
async function walkAway(host, phone, terms) {
  const guest = await startRemoteGame(host, withClock(phone), "h2e2 h9g7", terms);
  await guest.goto("about:blank");
  await play(host, "h0g2");
  await expect(delivery(host)).toHaveAttribute("data-delivery", "sent");
  return guest;
}

test("a win is claimed from a player who left, and both libraries have it", async ({
  page: host,
  phone,
}) => {
  const guest = await walkAway(host, phone, MINUTE);
  await skip(61, host);
  await expect(status(host)).toContainText("You can claim the win in");
  await expect(claim(host)).toHaveCount(0);
  await skip(20, host);
  await expect(claim(host)).toBeVisible();
  await expectAccessible(host);
  await claim(host).tap();
  await expectResult(host, "1-0", "timeout");

  await skip(180, guest);
  await open(guest);
  await expectResult(guest, "1-0", "timeout");
  for (const page of [host, guest]) {
    await expect(sheet(page)).not.toContainText("disputed");
    await page.goto("./#/library");
    await expect(page.locator("[data-game]")).toHaveCount(1);
    await expect(page.locator(".remote-games")).toHaveCount(0);
  }
});

test("time runs while the page is closed, and another device gives none back", async ({
  page: host,
  phone,
}) => {
  const guest = await walkAway(host, phone, "minutes=10&increment=0");
  await skip(200, host, guest);
  await open(guest);
  await expect(ownClock(guest)).toHaveText(/^6:[0-4]/);

  await fromMenu(guest, "Continue on another device");
  const tablet = await withClock(phone)("about:blank");
  await skip(200, tablet);
  await tablet.goto(await readLinkAndClose(guest));
  await expect(ownClock(tablet)).toHaveText(/^6:[0-4]/);
  await playInTurn(tablet, host, "i9h9");
});

test("a false claim takes nothing from the honest player, whose result is disputed", async ({
  page: cheat,
  phone,
}) => {
  const honest = await startRemoteGame(
    cheat,
    withClock(phone),
    "h2e2 h9g7 h0g2",
    "minutes=5&increment=0",
  );
  await expect(delivery(cheat)).toHaveAttribute("data-delivery", "sent");
  await skip(330, cheat);
  await claim(cheat).tap();
  await expect(status(honest)).toContainText("you were in time");
  await expect(status(honest)).toHaveAttribute("data-result", "*");
  await cheat.goto("about:blank");

  await play(honest, "i9h9");
  await expect(delivery(honest)).toHaveAttribute("data-delivery", "sent");
  await skip(330, honest);
  await claim(honest).tap();
  await expectResult(honest, "0-1", "timeout");
  await expect(sheet(honest)).toContainText("This result is disputed");
  await honest.goto("./#/library");
  await expect(honest.locator(".game.pictured .badge")).toHaveText("Disputed");
});

test("a game is called off before both have moved, and has no result", async ({
  page: host,
  phone,
}) => {
  const guest = await startRemoteGame(host, phone, "h2e2", MINUTE);
  await fromMenu(host, "Call the game off");
  await button(sheet(host), "Call the game off").tap();
  for (const page of [host, guest]) await expect(status(page)).toContainText("called off");
  await tap(guest, "h9 g7");
  await expectSameBoard(host, guest);
  await guest.goto("./#/library");
  await expect(guest.getByRole("heading", { level: 1 })).toBeAttached();
  await expect(guest.locator("[data-game]")).toHaveCount(0);
});

test("days for each move run out, and a game with no clock is closed after three weeks", async ({
  page: host,
  phone,
}) => {
  const guest = await walkAway(host, phone, "days=3");
  await skip(DAY + 7200, host, guest);
  await open(guest);
  await expect(ownClock(guest)).toHaveText(/^1d 2[12]h/);
  await guest.goto("about:blank");
  await skip(2 * DAY, host);
  await claim(host).tap();
  await expectResult(host, "1-0", "timeout");

  const waiting = await withClock(phone)("about:blank");
  await walkAway(waiting, phone, "");
  await skip(22 * DAY, waiting);
  await expect(status(waiting)).toContainText("has not moved for three weeks");
  await claim(waiting).tap();
  await expectResult(waiting, "1-0", "timeout");
});

test("a game starts from a set-up position", async ({ page: host, phone }) => {
  const position = "4k4/R8/9/9/9/9/9/9/9/1R1K5 b";
  const guest = await startRemoteGame(host, phone, "", `fen=${encodeURIComponent(position)}`);
  await expect(board(guest)).toBeVisible();
  expect(await fen(guest)).toContain(position);
  await playInTurn(guest, host, "e9f9 b0b9");
  await expectResult(guest, "1-0", "checkmate");
});
