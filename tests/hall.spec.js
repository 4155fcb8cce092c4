// The public hall and private rooms, on two real relays.

import { expectAccessible } from "./axe.js";
import { test as withoutRelays } from "./fixtures.js";
import {
  clock,
  enterHall,
  floodOf,
  offers,
  postOffer,
  search,
  untilConnected,
  untilSeated,
  watchEvents,
} from "./halls.js";
import {
  SHORT_MATE,
  board,
  button,
  expectResult,
  fromMenu,
  open,
  play,
  sheet,
  visit,
} from "./player.js";
import { silentProxy } from "./relays/proxy.js";
import { test as base, expect, playInTurn, readLinkAndClose, skip } from "./remote-games.js";

/** For the public hall, in which an earlier journey's offers would still be listed. */
const test = base.extend({
  /** A proxy before each relay, which the site lists in its place. */
  proxies: async ({ relays }, use) => {
    await Promise.all(relays.map((relay) => relay.kill().then(relay.start)));
    const proxies = await Promise.all(relays.map(({ url }) => silentProxy(url)));
    await use(proxies);
    await Promise.all(proxies.map((proxy) => proxy.close()));
  },
  hosting: ({ proxies }, use) => use({ relays: proxies.map(({ url }) => url) }),
});

const link = (page, name) => page.getByRole("link", { name, exact: true });
const ownAlias = async (page) =>
  (await page.getByText("Here you are").textContent()).replace("Here you are ", "");

test("two strangers meet under made-up names, play, and one blocks the other", async ({
  page,
  phone,
}) => {
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await open(page);
  await button(page, "New").tap();
  await sheet(page).getByRole("radio", { name: "Invite a friend" }).check();
  await sheet(page).getByRole("textbox").fill("Wang Tianyi");
  await sheet(page).getByRole("radio", { name: "Hall" }).check();
  await expectAccessible(page);
  expect(sockets).toBe(0);
  await link(sheet(page), "Enter the hall").tap();
  await expect(page.getByText("Nobody else is waiting")).toBeVisible();
  await expect(link(page, "Play the computer")).toBeVisible();
  await expect(page.getByRole("note", { name: "Who can see what" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Got it").tap();
  await expect(page.getByText("Tap a clock")).toBeVisible();
  await postOffer(page);
  await expect(page.getByText("Tap a clock")).toBeHidden();
  const alias = await ownAlias(page);
  expect(alias).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+ \d\d$/);

  const chinese = await phone("./#/hall", { locale: "zh-CN" });
  await expect(offers(chinese)).toContainText(
    new RegExp(`\\p{Script=Han}{4} ${alias.slice(-2)}`, "u"),
  );
  const guest = await phone("./#/hall");
  await expect(offers(guest)).toContainText(alias);
  await expectAccessible(guest);
  await offers(guest).tap();
  const [red, black] = await untilSeated(page, guest);
  await expect(offers(chinese)).toHaveCount(0);
  await chinese.close();
  await expect(guest.getByText(alias).first()).toBeVisible();
  await playInTurn(red, black, "h2e2 h9g7");
  await expect(guest.locator("body")).not.toContainText("Wang");

  await fromMenu(guest, "Block this player");
  await expectAccessible(guest);
  await button(sheet(guest), "Block this player").tap();
  await enterHall(page);
  await expect(page.getByRole("note", { name: "Who can see what" })).toHaveCount(0);
  await postOffer(page);
  await guest.reload();
  await enterHall(guest);
  await expect(guest.getByText("Nobody else is waiting")).toBeVisible();
  await button(guest, "Blocked players").tap();
  await expectAccessible(guest);
  await sheet(guest)
    .getByRole("switch", { name: `Block ${alias}` })
    .uncheck();
  await expect(offers(guest)).toHaveCount(1);
});

test("an offer outlasts a reload, and its player is called from another game", async ({
  page,
  phone,
}) => {
  await enterHall(page);
  await postOffer(page, "3 days");
  await open(page, "new?opponent=local");
  await play(page, "h2e2");
  const events = watchEvents(page);
  await page.reload();
  await expect.poll(() => events.length).toBeGreaterThan(0);

  // A second tab hears of the game through storage, and must leave it alone.
  const tab = await page.context().newPage();
  await visit(tab, "library");
  await expect(tab.locator("main.library")).toBeVisible();
  const guest = await phone("./#/hall");
  await expect(offers(guest)).toHaveCount(1);
  await clock(guest, "3 days").tap();
  await expect(sheet(page)).toContainText("is ready to play you");
  await expectAccessible(page);
  await button(sheet(page), "Play").tap();
  await expect(page.locator("[data-ply]")).toHaveCount(0);
  await playInTurn(...(await untilSeated(page, guest)), "b2e2");
});

test("of two who accept while the host's sockets are silent, one plays and the other is told", async ({
  page,
  phone,
  proxies,
}) => {
  await page.clock.install();
  await enterHall(page);
  await postOffer(page);
  proxies.forEach((proxy) => proxy.silence());
  const takers = [await phone("about:blank"), await phone("about:blank")];
  const published = takers.map(watchEvents);
  for (const taker of takers) await enterHall(taker);
  await Promise.all(takers.map((taker) => offers(taker).tap()));
  for (const events of published) await expect.poll(() => events.length).toBeGreaterThan(0);
  // The host checks its sockets every 15 s, and gives up on one that has not answered in 8 s.
  for (const seconds of [15, 8]) await skip(seconds, page);
  await expect(page).toHaveURL(/#\/$/, { timeout: 30_000 });
  const winner = await Promise.any(
    takers.map((taker) =>
      board(taker)
        .waitFor()
        .then(() => taker),
    ),
  );
  const loser = takers.find((taker) => taker !== winner);
  await expect(loser.getByRole("alert")).toContainText("Somebody else got the game");
  await expect(offers(loser)).toHaveCount(0);
  await playInTurn(...(await untilSeated(page, winner)), "h2e2");
});

test("a flood of 10,000 bad offers shows nobody, and a real one is still taken", async ({
  page,
  phone,
  proxies,
}) => {
  const events = watchEvents(page);
  await enterHall(page);
  const guest = await phone("./#/hall");
  await postOffer(page, "5 + 3");
  await expect(offers(guest)).toHaveCount(1);
  await button(page, "Stop waiting").tap();
  await expect(offers(guest)).toHaveCount(0);

  // The real offer comes after the flood on the same socket.
  await proxies[1].close();
  proxies[0].push(floodOf(events[0]));
  await clock(page, "10 + 5").tap();
  await expect(offers(guest)).toHaveText(/10/, { timeout: 60_000 });
  await offers(guest).tap();
  await untilSeated(page, guest);
});

base(
  "a room has real names, a game to watch and a table, and can be left",
  async ({ page, phone }) => {
    await enterHall(page);
    await button(page, "Room").tap();
    await sheet(page).getByRole("textbox", { name: "Name of the room" }).fill("Tuesday club");
    await expectAccessible(page);
    await button(sheet(page), "Make the room").tap();
    await expect(link(page, "Tuesday club")).toHaveAttribute("aria-current", "page");
    await button(page, "Invite to the room").tap();
    await expect(sheet(page).getByRole("img")).toBeVisible();
    await expectAccessible(page);
    const address = await readLinkAndClose(page);
    await expect(clock(page, "5 + 3")).toBeDisabled();
    await page.getByRole("textbox").fill("<b>爷爷</b>");
    await postOffer(page, "5 + 3");

    const [guest, watcher] = [await phone(address), await phone(address)];
    await expect(guest).toHaveURL(/#\/hall\/[0-9a-f]{12}$/);
    const room = guest.url();
    await expect(offers(guest)).toContainText("<b>爷爷</b>");
    await guest.getByRole("textbox").fill("Minh");
    await offers(guest).tap();
    const [red, black] = await untilSeated(page, guest);
    await expect(page.getByText("Minh").first()).toBeVisible();
    await watcher.getByRole("link", { name: /Minh.*Watch/ }).tap();
    await expect(board(watcher)).toBeVisible();
    // The result is signed even after a reload, with the room's page never opened again.
    await black.reload();
    await expect(board(black)).toBeVisible();
    await playInTurn(red, black, SHORT_MATE);
    await expectResult(watcher, "1-0", "checkmate");

    await open(watcher, "new?opponent=local");
    await button(watcher, "New").tap();
    await sheet(watcher).getByRole("radio", { name: "Hall" }).check();
    await link(sheet(watcher), "Tuesday club").tap();
    const [winner, loser] = red === page ? ["<b>爷爷</b>", "Minh"] : ["Minh", "<b>爷爷</b>"];
    await expect(watcher.locator("tbody tr")).toHaveText([`${winner}1002`, `${loser}0010`]);
    await expect(watcher.getByRole("link", { name: /Watch/ })).toHaveCount(0);
    await untilConnected(watcher);
    await expectAccessible(watcher);
    await button(watcher, "This room").tap();
    await expectAccessible(watcher);
    await button(sheet(watcher), "Leave the room").tap();
    await button(sheet(watcher), "Leave the room").tap();
    await expect(board(watcher)).toBeVisible();
    await watcher.goto(room);
    await expect(watcher.getByRole("alert")).toContainText("You are not in this room");
    await watcher.goto(address.slice(0, -4));
    await expect(watcher.getByRole("alert")).toContainText("link");
  },
);

withoutRelays("a hall that cannot be reached does not say that it is empty", async ({ page }) => {
  await visit(page, "hall");
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await clock(page, "5 + 3").tap();
  await expect(search(page)).toHaveAttribute("data-search", "posting");
  await expectAccessible(page);
  await link(page, "Play the computer").tap();
  await expect(board(page)).toBeVisible();
});

withoutRelays("the hall and its way in fit a small phone with large text", async ({ page }) => {
  const overflows = (part) => part.evaluate((it) => it.scrollWidth > it.clientWidth);
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  await button(page, "New").tap();
  await sheet(page).getByRole("radio", { name: "Hall" }).check();
  for (const name of ["Game", "Opponent"]) {
    expect(await overflows(sheet(page).getByRole("radiogroup", { name }))).toBe(false);
  }
  await link(sheet(page), "Enter the hall").tap();
  await clock(page, "3 days").tap();
  await expect(search(page)).toBeVisible();
  expect(await overflows(page.locator("main"))).toBe(false);
});
