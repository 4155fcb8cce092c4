// Two people on two phones, through two real relays.

import { expectAccessible } from "./axe.js";
import {
  playInTurn,
  delivery,
  expect,
  expectSameBoard,
  invite,
  startRemoteGame,
  readLinkAndClose,
  stopTime,
  test,
} from "./remote-games.js";
import {
  board,
  button,
  expectResult,
  fen,
  toggleSwitch,
  fromMenu,
  open,
  play,
  seedStorage,
  sheet,
  SHORT_MATE,
  START_FEN,
  status,
  tap,
} from "./player.js";

const seat = (page, which) => page.locator(`.seat.${which}`);

test("a friend is invited, and they play to mate and then again with colours swapped", async ({
  page: host,
  phone,
}) => {
  await open(host);
  await button(host, "New").tap();
  await sheet(host).getByRole("radio", { name: "Invite a friend" }).check();
  await sheet(host).getByRole("textbox", { name: "My name" }).fill("<b>老王</b>");
  await expect(sheet(host)).toContainText("Outside servers carry the game and see your IP address");
  await expectAccessible(host);
  await button(sheet(host), "Create the invitation").tap();
  await expect(sheet(host).getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(host);

  const guest = await phone(await sheet(host).locator(".link-text").textContent());
  await expect(sheet(host)).toBeHidden();
  await expect(seat(guest, "far")).toContainText("<b>老王</b>");
  await expect(status(guest)).toContainText(
    "Outside servers carry the game and see your IP address",
  );
  expect(guest.url()).toMatch(/#\/$/);
  await button(guest, "My name").tap();
  await sheet(guest).getByRole("textbox").fill("Lan");
  await button(sheet(guest), "Done").tap();
  await expect(seat(host, "far")).toContainText("Lan");

  await playInTurn(host, guest, SHORT_MATE);
  for (const page of [host, guest]) await expectResult(page, "1-0", "checkmate");
  await button(sheet(guest), "Play again").tap();
  await button(sheet(host), "Accept the rematch").tap();
  for (const page of [host, guest])
    await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  await playInTurn(guest, host, "c3c4 g6g5");
  await expectAccessible(guest);

  await host.getByRole("link", { name: "Library" }).tap();
  await expect(host.locator("[data-game]")).toHaveText([
    /Lan vs <b>老王<\/b>/,
    /<b>老王<\/b> vs Lan/,
  ]);
});

test("the guest joins and moves while the host is away", async ({ page, context, phone }) => {
  const link = await invite(page, "black");
  await page.close();
  const guest = await phone(link);
  await expect(board(guest)).toBeVisible();
  await play(guest, "h2e2");
  await expect(delivery(guest)).toHaveAttribute("data-delivery", "sent");
  const position = await fen(guest);
  await guest.close();

  const host = await context.newPage();
  await open(host);
  await expect(board(host)).toHaveAttribute("data-fen", position);
  await expect(host).toHaveTitle(/^\(1\) Your move/);
});

test("a move is waiting, sent, answered, and only one's own pieces move", async ({
  page: host,
  phone,
  relays,
}) => {
  const guest = await startRemoteGame(host, phone);
  await tap(guest, "h2 e2");
  expect(await fen(guest)).toBe(START_FEN);
  await Promise.all(relays.map((relay) => relay.kill()));
  await play(host, "h2e2");
  await expect(delivery(host)).toHaveAttribute("data-delivery", "waiting");
  await host.reload();
  await expect(status(host)).toContainText("No connection");
  await relays[1].start();
  await expect(delivery(host)).toHaveAttribute("data-delivery", "sent");
  await guest.reload();
  await expectSameBoard(host, guest);
  await play(guest, "h9g7");
  await expect(delivery(host)).toHaveAttribute("data-delivery", "answered");
});

for (const index of [0, 1]) {
  test(`the game goes on when relay ${index + 1} is killed`, async ({
    page: host,
    phone,
    relays,
  }) => {
    const guest = await startRemoteGame(host, phone, "h2e2 i6i5");
    await relays[index].kill();
    await playInTurn(host, guest, SHORT_MATE.slice(10));
    await expectResult(guest, "1-0", "checkmate");
  });
}

test("the players publish the game again to relays that come back empty", async ({
  page: host,
  phone,
  relays,
}) => {
  const link = await invite(host);
  const guest = await phone(link);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, "h2e2 h9g7");
  await Promise.all(relays.map((relay) => relay.kill()));
  await expect(status(guest)).toContainText("No connection");
  await Promise.all(relays.map((relay) => relay.start()));
  // As when a phone finds its network again; the pause between attempts would do it too.
  await host.evaluate(() => dispatchEvent(new Event("online")));
  await expect(status(host)).not.toContainText("No connection");
  await playInTurn(host, guest, "h0g2 i9h9");
  await expectSameBoard(host, await phone(link));
});

test("reloads lose nothing, and a pending invitation is still there", async ({
  page: host,
  phone,
}) => {
  const link = await invite(host);
  await host.reload();
  await expect(host.locator("[data-invite]")).toHaveAttribute("data-invite", link);
  const guest = await phone(link);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, "h2e2 h9g7");
  const position = await fen(host);
  await host.reload();
  await guest.goto(link);
  await guest.reload();
  for (const page of [host, guest]) await expect(board(page)).toHaveAttribute("data-fen", position);
  await playInTurn(host, guest, "h0g2 i9h9");
});

test("a move that is shown survives a reload before any timer has run", async ({
  page: host,
  phone,
}) => {
  await host.clock.install();
  const guest = await startRemoteGame(host, phone, "h2e2 h9g7");
  await stopTime(host);
  await play(host, "h0g2");
  const position = await fen(host);
  await host.reload();
  await host.clock.resume();
  for (const page of [host, guest]) await expect(board(page)).toHaveAttribute("data-fen", position);
});

test("a move is stored by the time it is shown", async ({ page: host, phone }) => {
  await startRemoteGame(host, phone, "h2e2 h9g7");
  await board(host).evaluate((board) => {
    const copyStorage = () => (globalThis.storedThen ??= { ...localStorage });
    new MutationObserver(copyStorage).observe(board, { attributeFilter: ["data-fen"] });
  });
  await play(host, "h0g2");

  const restored = await phone("about:blank");
  // A relay would give it the move.
  await restored.routeWebSocket(/./, (socket) => socket.close());
  await seedStorage(restored, await host.evaluate(() => globalThis.storedThen));
  await open(restored);
  await expectSameBoard(host, restored);
});

test("a move is never called sent, or nothing, before it is", async ({ page: host, phone }) => {
  await startRemoteGame(host, phone, "h2e2 h9g7");
  await delivery(host).evaluate((line) => {
    globalThis.states = new Set();
    const note = () => globalThis.states.add(`${line.dataset.delivery}: ${line.textContent}`);
    new MutationObserver(note).observe(line, { subtree: true, characterData: true });
  });
  await play(host, "h0g2");
  await expect(delivery(host)).toHaveAttribute("data-delivery", "sent");
  expect(await host.evaluate(() => [...globalThis.states])).toEqual([
    expect.stringMatching(/^waiting: .*waiting/i),
    expect.stringMatching(/^sent: .*sent/i),
  ]);
});

test("a third person watches, cannot move, and can be given the guest's seat", async ({
  page: host,
  phone,
}) => {
  const guest = await startRemoteGame(host, phone, "h2e2");
  await fromMenu(host, "Invite to watch", "Other options");
  const watcher = await phone(await readLinkAndClose(host));
  await expect(status(watcher)).toContainText("You are watching");
  await expectSameBoard(host, watcher);
  await tap(watcher, "a6 a5");
  await playInTurn(guest, watcher, "h9g7");
  await playInTurn(host, watcher, "h0g2");
  await expectSameBoard(host, guest);

  await button(watcher, "It’s my game").tap();
  await expect(button(sheet(watcher), "Ask to rejoin")).toBeVisible();
  await expectAccessible(watcher);
  await button(sheet(watcher), "Ask to rejoin").tap();
  await button(host, "Let them in").tap();
  await expect(status(guest)).toContainText("now plays in your place");
  await expect(seat(watcher, "near")).toContainText("Your move");
  await playInTurn(watcher, host, "i9h9");
});

test("of two who join at once, one is told that the seat is taken", async ({
  page: host,
  phone,
  relays,
}) => {
  const link = await invite(host);
  await Promise.all(relays.map((relay) => relay.kill()));
  const guests = [await phone(link), await phone(link)];
  for (const guest of guests) await button(guest, "Play by link").tap();
  await host.goto(await readLinkAndClose(guests[1]));
  await readLinkAndClose(guests[0]);
  await relays[0].start();
  for (const page of [host, ...guests]) await page.reload();
  await expect(status(guests[0])).toContainText("Somebody else joined first");
  await playInTurn(host, guests[1], "h2e2 h9g7");
});

test("a phrase, a takeback, a draw offer and a resignation", async ({ page: host, phone }) => {
  const guest = await phone(await invite(host), { locale: "zh-CN" });
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, "h2e2 h9g7");
  await button(host, "Say").tap();
  await button(sheet(host), "Good move!").tap();
  await expect(seat(guest, "far")).toContainText("好棋！");

  await button(host, "Undo").tap();
  await expect(status(guest)).toContainText("请求悔棋");
  await expectAccessible(guest);
  await button(guest, "同意").tap();
  await expect(board(host)).toHaveAttribute("data-fen", START_FEN);

  await fromMenu(host, "Offer a draw");
  await button(guest, "拒绝").tap();
  await expect(status(host)).toContainText("declines the draw");
  await fromMenu(host, "Resign");
  await button(sheet(host), "Red resigns").tap();
  await expectResult(guest, "0-1", "resignation");
});

test("an offer is seen while a move waits to be confirmed", async ({ page: host, phone }) => {
  const guest = await startRemoteGame(host, phone, "h2e2 h9g7");
  await button(host, "More").tap();
  await toggleSwitch(host, "Confirm each move");
  await button(sheet(host), "Close").tap();
  await tap(host, "h0 g2");
  await fromMenu(guest, "Offer a draw");
  await expect(seat(host, "far")).toContainText("offers a draw");
  await button(host, "Cancel").tap();
  await expect(status(host)).toContainText("offers a draw");
  await expect(seat(host, "far")).not.toContainText("offers a draw");
});

test("a seat goes on at a second device, by a pasted link", async ({ page: host, phone }) => {
  const guest = await startRemoteGame(host, phone, "h2e2");
  await fromMenu(guest, "Continue on another device");
  const link = await readLinkAndClose(guest);
  const tablet = await phone("./#/");
  await button(tablet, "New").tap();
  await sheet(tablet).getByRole("radio", { name: "Invite a friend" }).check();
  await button(sheet(tablet), "Paste a link").tap();
  const paste = async (text) => {
    await sheet(tablet).getByRole("textbox").fill(text);
    await button(sheet(tablet), "Open").tap();
  };
  await paste(link.slice(0, -9));
  await expect(sheet(tablet).getByRole("alert")).toContainText("incomplete");
  await paste(`我的续局链接：${link}，别外传`);
  await expectSameBoard(host, tablet);
  await playInTurn(tablet, host, "h9g7 h0g2");
  await expectSameBoard(host, guest);
});

test("games that wait for a move show in the list, the title and the badge", async ({
  page: host,
  phone,
}) => {
  await host.addInitScript(
    () => (navigator.setAppBadge = async (count) => (globalThis.badge = count)),
  );
  const first = await startRemoteGame(host, phone, "h2e2");
  await startRemoteGame(host, phone, "c3c4");
  await expect(host).toHaveTitle("Chuhe · Xiangqi");
  await play(first, "h9g7");
  await expect(host).toHaveTitle(/^\(1\) Your move/);
  expect(await host.evaluate(() => globalThis.badge)).toBe(1);

  await host.getByRole("link", { name: "Library" }).tap();
  await expect(host.locator("[data-game]")).toHaveText([/Your move.*move 2/, /Their move.*move 1/]);
  await expectAccessible(host);
  await button(host, "Remove the game").last().tap();
  await button(sheet(host), "Remove the game").tap();
  await host.locator("[data-game]").tap();
  await expectSameBoard(first, host);
});

test("no socket opens before a remote game, and relays can be edited and tested", async ({
  page,
  relays,
}) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await open(page);
  await play(page, "h2e2");
  await button(page, "New").tap();
  await sheet(page).getByRole("radio", { name: "Invite a friend" }).check();
  await button(sheet(page), "Connection").tap();
  const rows = sheet(page).getByRole("listitem");
  await expect(rows).toHaveText([/Not in use/, /Not in use/]);
  expect(sockets).toEqual([]);

  for (const row of await rows.all()) await button(row, "Test").tap();
  await expect(rows).toHaveText([/Works/, /Works/]);
  await relays[0].kill();
  await button(rows.first(), "Test").tap();
  await expect(rows.first()).toContainText("No answer");
  await sheet(page).getByRole("textbox").fill("https://example.org");
  await button(sheet(page), "Add").tap();
  await expect(sheet(page).getByRole("alert")).toContainText("not a server’s address");
  await expectAccessible(page);

  for (const { url } of relays) await button(sheet(page), `Remove ${url}`).tap();
  await sheet(page).getByRole("textbox").fill(relays[1].url);
  await button(sheet(page), "Add").tap();
  sockets.length = 0;
  await invite(page);
  await expect.poll(() => sockets).toEqual([`${relays[1].url}/`]);
});

test("two tabs are one seat, and a watcher can replay the finished game", async ({
  page: host,
  context,
  phone,
}) => {
  const link = await invite(host);
  const guest = await phone(link);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  const tab = await context.newPage();
  await open(tab);
  await playInTurn(tab, guest, "h2e2 i6i5");
  await expectSameBoard(guest, host);
  await playInTurn(host, guest, SHORT_MATE.slice(10));
  await expectResult(tab, "1-0", "checkmate");

  const watcher = await phone(link);
  await button(sheet(watcher), "Review").tap();
  await expect(watcher).toHaveURL(/analysis/);
  await expect(button(watcher, "Engine")).toBeVisible();
  await watcher.keyboard.press("End");
  await expectSameBoard(host, watcher);
});
