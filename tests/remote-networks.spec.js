// Remote games over sockets that go silent, and relays that forget or are not shared.

import { expectAccessible } from "./axe.js";
import { untilConnected } from "./halls.js";
import { silentProxy } from "./relays/proxy.js";
import {
  claim,
  delivery,
  expect,
  expectSameBoard,
  playInTurn,
  skip,
  startRemoteGame,
  stopTime,
  test as base,
  withClock,
} from "./remote-games.js";
import {
  button,
  expectResult,
  fen,
  fromMenu,
  open,
  play,
  sheet,
  SHORT_MATE,
  status,
  visit,
} from "./player.js";

const wake = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

/** Lets so many seconds pass in steps, between which sockets can answer. */
async function wait(seconds, ...pages) {
  for (let step = 0; step < seconds; step += 2) await skip(2, ...pages);
}

const proxied = base.extend({
  /** A proxy before each relay. The site lists these. */
  proxies: async ({ relays }, use) => {
    const proxies = await Promise.all(relays.map(({ url }) => silentProxy(url)));
    await use(proxies);
    await Promise.all(proxies.map((proxy) => proxy.close()));
  },
  hosting: ({ proxies }, use) => use({ relays: proxies.map(({ url }) => url) }),
});

proxied(
  "a waiting player finds a silent socket within 30 s, and publishes nothing",
  async ({ page: host, phone, proxies }) => {
    await host.clock.install();
    let published = 0;
    host.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => (published += Number(payload.includes('"EVENT"')))),
    );
    const guest = await startRemoteGame(host, phone, "h2e2");
    await expect(delivery(host)).toHaveAttribute("data-delivery", "sent");
    await stopTime(host);
    proxies.forEach((proxy) => proxy.silence());
    await guest.reload();
    await play(guest, "h9g7");
    await expect(delivery(guest)).toHaveAttribute("data-delivery", "sent");
    expect(await fen(host)).not.toBe(await fen(guest));

    published = 0;
    await wait(28, host);
    await expectSameBoard(guest, host);
    expect(published).toBe(0);
  },
);

proxied(
  "a player who cannot hear is not offered the win",
  async ({ page: host, phone, proxies }) => {
    await host.clock.install();
    const guest = await startRemoteGame(
      host,
      withClock(phone),
      "h2e2 h9g7 h0g2",
      "minutes=1&increment=0",
    );
    await expect(delivery(host)).toHaveAttribute("data-delivery", "sent");
    proxies.forEach((proxy) => proxy.silence());
    await guest.reload();
    await play(guest, "i9h9");
    await expect(delivery(guest)).toHaveAttribute("data-delivery", "sent");
    proxies.forEach((proxy) => proxy.blackout());
    await wait(100, host, guest);
    for (const page of [host, guest]) {
      await expect(status(page)).toContainText("No connection");
      await expect(claim(page)).toHaveCount(0);
    }

    proxies.forEach((proxy) => proxy.restore());
    await Promise.all([host.reload(), guest.reload()]);
    for (const page of [host, guest]) await expectResult(page, "0-1", "timeout");
  },
);

base(
  "a mating move that the relays lose is sent again from another game",
  async ({ page: host, phone, relays }) => {
    const guest = await startRemoteGame(host, phone, SHORT_MATE.slice(0, -5));
    await guest.goto("about:blank");
    await play(host, SHORT_MATE.slice(-4));
    await expect(delivery(host)).toHaveAttribute("data-delivery", "sent");
    await open(host, "new?opponent=local");
    await Promise.all(relays.map((relay) => relay.kill()));
    await Promise.all(relays.map((relay) => relay.start()));
    await host.reload();
    await open(guest);
    await expectResult(guest, "1-0", "checkmate");
  },
);

base("a late or lost download stops no invitation, and no hall", async ({ page, phone }) => {
  const held = [];
  await page.route("**/relays.json", (route) => held.push(route));
  await open(page);
  await button(page, "Invite a friend").tap();
  await button(sheet(page), "Create the invitation").tap();
  await expect(sheet(page)).toContainText("Loading");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await held[0].abort();
  await expect(sheet(page).getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await page.unroute("**/relays.json");
  await button(sheet(page), "Try again").tap();
  const guest = await phone("about:blank");
  await guest.route("**/*_rest.wasm", (route) => route.abort());
  await guest.goto(await sheet(page).locator(".link-text").textContent());
  await expect(guest.getByRole("alert")).toBeVisible();
  await guest.unroute("**/*_rest.wasm");
  await button(guest, "Reload").tap();
  await expect(sheet(page)).toBeHidden();

  await guest.route("**/relays.json", (route) => route.abort(), { times: 1 });
  await visit(guest, "hall");
  await expect(guest.locator(".hall [data-health]")).toHaveAttribute("data-health", "bad");
  await untilConnected(guest);
});

const single = base.extend({ hosting: ({ relays }, use) => use({ relays: [relays[0].url] }) });

single(
  "a relay added after inviting sends nothing until the friend has it too",
  async ({ page: host, phone, relays }) => {
    const add = async (page) => {
      await fromMenu(page, "Connection", "Other options");
      await sheet(page).getByRole("textbox").fill(relays[1].url);
      await button(sheet(page), "Add").tap();
      await expect(sheet(page).getByRole("listitem").last()).toContainText("Connected");
      await button(sheet(page), "Close").tap();
    };
    const guest = await startRemoteGame(host, phone, "h2e2 h9g7");
    await relays[0].kill();
    await add(host);
    await play(host, "h0g2");
    await wake(host);
    await expect(button(host, "Play by link")).toBeVisible();
    await expect(delivery(host)).toHaveAttribute("data-delivery", "waiting");

    await add(guest);
    await expectSameBoard(host, guest);
    await playInTurn(guest, host, "i9h9 i0h0");
    await expect(delivery(host)).toHaveAttribute("data-delivery", "sent");
  },
);
