// Remote games where the message and the moves have one row between them.

import { expectAccessible } from "./axe.js";
import {
  playInTurn,
  delivery,
  expect,
  invite,
  startRemoteGame,
  readLinkAndClose,
  test,
} from "./remote-games.js";
import { button, chooseTerms, fromMenu, open, play, sheet, SHORT_MATE, status } from "./player.js";

const SMALL = { viewport: { width: 360, height: 640 } };
test.use(SMALL);

const lastMove = (page) => page.locator("[data-ply]").last();
const isCut = (part) => part.evaluate((it) => it.scrollWidth > it.clientWidth);

test("a rematch can be seen by who asks, and tapped by who is asked", async ({
  page: host,
  phone,
}) => {
  const guest = await startRemoteGame(host, (url) => phone(url, SMALL), SHORT_MATE);
  await button(sheet(host), "Close").tap();
  await button(sheet(guest), "Play again").tap();
  await expect(status(guest)).toContainText("You have asked for a rematch.");
  await expect(guest.locator(".status")).toHaveCSS("opacity", "1");
  await expect(button(host, "Accept")).toBeVisible();
  await expect(lastMove(host)).toBeInViewport({ ratio: 0.9 });
  await button(host, "Accept").tap();
  await expect(status(guest)).toHaveAttribute("data-result", "*");
});

test("the moves come back from under a message at the latest one", async ({
  page: host,
  phone,
  relays,
}) => {
  await startRemoteGame(host, phone, "h2e2 h9g7 h0g2 i9h9");
  await button(host, "Say").tap();
  await sheet(host).getByRole("button", { name: "Hello" }).tap();
  await Promise.all(relays.map((relay) => relay.kill()));
  await expect(status(host)).toContainText("No connection");
  await play(host, "i0h0");
  await expect(delivery(host)).toHaveAttribute("data-delivery", "waiting");
  expect(await isCut(delivery(host).locator("span"))).toBe(false);
  await relays[0].start();
  await host.evaluate(() => dispatchEvent(new Event("online")));
  await expect(lastMove(host)).toBeVisible();
  await expect(lastMove(host)).toBeInViewport({ ratio: 0.9 });
});

test("a watcher can put the notice away, and still ask for the seat", async ({
  page: host,
  phone,
}) => {
  const link = await invite(host);
  const guest = await phone(link);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, "h2e2 h9g7");
  const watcher = await phone(link, SMALL);
  await expect(status(watcher)).toContainText("You are watching");
  await expectAccessible(watcher);
  await button(watcher, "Keep watching").tap();
  await expect(lastMove(watcher)).toBeVisible();
  await watcher.reload();
  await expect(watcher.locator(".far .nameplate")).toHaveText("BlackAnother device");
  await expect(lastMove(watcher)).toBeVisible();
  await fromMenu(watcher, "It’s my game");
  await button(sheet(watcher), "Ask to rejoin").tap();
  await expect(button(host, "Let them in")).toBeVisible();
});

test("the guest is told the terms, until they move", async ({ page: host, phone }) => {
  await open(host);
  await button(host, "New").tap();
  await chooseTerms(host, "Invite a friend", { Handicap: "Red gives a horse", Clock: "Increment" });
  await sheet(host).getByRole("radio", { name: "Red" }).check();
  await button(sheet(host), "Create the invitation").tap();
  const guest = await phone(await readLinkAndClose(host), SMALL);
  await expect(guest.locator(".far")).toContainText(/10 min \+ \d+ s · Red gives a horse/);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, "h2e2 h9g7");
  await expect(guest.locator(".far")).not.toContainText("Red gives");
  // The bar may cut them short, so the menu has them whole.
  await button(guest, "More").tap();
  await expect(sheet(guest)).toContainText(/10 min \+ \d+ s · Red gives a horse/);
});

test("on another page, Play is marked for a move, and a result is shown on return", async ({
  page: host,
  phone,
}) => {
  const guest = await startRemoteGame(host, phone, "h2e2");
  const tab = host.getByRole("link", { name: "Play", exact: true });
  await host.getByRole("link", { name: "Library" }).tap();
  await expect(tab).not.toHaveAttribute("data-turns");
  await play(guest, "h9g7");
  await expect(tab).toHaveAttribute("data-turns", "1");
  await fromMenu(guest, "Resign");
  await button(sheet(guest), "Black resigns").tap();
  await expect(tab).not.toHaveAttribute("data-turns");
  await tab.tap();
  await expect(sheet(host)).toContainText("You win!");
});
