// Nothing in a remote game happens unseen, nobody is seated unawares, and the engine gives no help.

import { expectAccessible } from "./axe.js";
import { LAUNCH_OPTIONS } from "./browser.js";
import { expect, invite, playInTurn, startRemoteGame, test } from "./remote-games.js";
import { board, button, expectResult, fromMenu, open, play, sheet, status } from "./player.js";

const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";

const banner = (page) => page.locator(".announcement");
const rows = (page) => page.locator(".remote-games [data-game]");
const library = (page) => page.getByRole("link", { name: "Library" });

async function giveName(page, name) {
  await button(page, "My name").tap();
  await sheet(page).getByRole("textbox").fill(name);
  await button(sheet(page), "Done").tap();
}

test("an offer, an ending and a rematch out of sight are announced, and keep their row", async ({
  page: host,
  phone,
}) => {
  const guest = await startRemoteGame(host, phone, "h2e2");
  await giveName(guest, "Lan");
  await open(host, "new?opponent=local");
  await fromMenu(guest, "Offer a draw");
  await expect(banner(host)).toContainText("Lan offers a draw.");
  await expectAccessible(host);

  await fromMenu(guest, "Resign");
  await button(sheet(guest), "Black resigns").tap();
  await expect(banner(host)).toContainText("You have won your game with Lan.");
  await host.reload();
  await button(banner(host), "Not now").tap();
  await expect(library(host)).toHaveAttribute("data-news");
  await library(host).tap();
  await expect(rows(host)).toContainText("Ended");
  await rows(host).tap();
  await expectResult(host, "1-0", "resignation");
  await open(host, "new?opponent=local");
  await expect(library(host)).not.toHaveAttribute("data-news");

  await button(sheet(guest), "Play again").tap();
  await expect(banner(host)).toContainText("Lan wants a rematch.");
  await button(banner(host), "Open").tap();
  await expect(status(host)).toContainText("Lan wants a rematch.");
});

// The headless shell denies every notification.
const notified = test.extend({ launchOptions: [LAUNCH_OPTIONS, { scope: "worker" }] });

notified(
  "with permission, a hidden tab notifies of a move",
  async ({ page: host, context, phone }) => {
    await host.addInitScript(() => {
      globalThis.notices = [];
      globalThis.Notification = class extends Notification {
        constructor(title, options) {
          super(title, options);
          globalThis.notices.push(this.body);
        }
      };
    });
    const guest = await startRemoteGame(host, phone, "h2e2");
    await button(host, "More").tap();
    await expect(sheet(host).locator(".item:visible")).toHaveText([
      "Resign",
      "Offer a draw",
      "Call the game off",
      "Continue on another device",
      "Play by link",
      "Share",
      "Settings",
    ]);
    await sheet(host).getByText("Other options").tap();
    await expect(button(sheet(host), "Notify me of moves")).toBeVisible();
    await context.grantPermissions(["notifications"]);
    await button(sheet(host), "Notify me of moves").tap();
    await playInTurn(guest, host, "h9g7 h0g2");
    await host.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await play(guest, "i9h9");
    await expect
      .poll(() => host.evaluate(() => globalThis.notices))
      .toEqual([expect.stringContaining("has moved")]);
  },
);

test("a declined request for the seat is told, and can be made again", async ({
  page: host,
  phone,
}) => {
  const link = await invite(host);
  const guest = await phone(link);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, guest, "h2e2 h9g7");
  const watcher = await phone(link);
  for (const [ask, answer] of [
    ["It’s my game", "Decline"],
    ["Ask again", "Let them in"],
  ]) {
    await button(watcher, ask).tap();
    await button(sheet(watcher), "Ask to rejoin").tap();
    await button(host, answer).tap();
    if (answer === "Decline") await expect(status(watcher)).toContainText("declined");
  }
  await playInTurn(host, watcher, "h0g2 i9h9");
});

test("a guest is asked for a name once, and a host at their own invitation before being seated", async ({
  page: host,
  phone,
}) => {
  const guest = await startRemoteGame(host, phone);
  await expect(status(guest)).toContainText("Your name?");
  await button(guest, "My name").tap();
  await button(sheet(guest), "Done").tap();
  await giveName(host, "Lan");
  const link = await invite(host);
  await guest.goto(link);
  await expect(guest.locator(".far")).toContainText("Lan");
  await expect(status(guest)).toContainText("Outside servers");
  await expect(status(guest)).not.toContainText("Your name?");

  await fromMenu(guest, "My name", "Other options");
  await sheet(guest).getByRole("textbox").fill("Lan");
  await button(sheet(guest), "Done").tap();
  await guest.goto(await invite(host));
  await expect(guest.getByRole("heading")).toHaveText("Is this your own invitation?");
  await expectAccessible(guest);
  await expect(host.locator("[data-invite]")).toHaveCount(1);
  await button(guest, "No, I was invited").tap();
  await expect(host.locator("[data-invite]")).toHaveCount(0);
});

test("a host who joined from a browser that knows nothing of them frees the seat", async ({
  page: host,
  phone,
}) => {
  const link = await invite(host);
  const mistaken = await phone(link);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await button(mistaken, "My name").tap();
  await button(sheet(mistaken), "This is my own invitation").tap();
  await button(sheet(mistaken), "Leave it for my friend").tap();
  await expect(host.locator("[data-invite]")).toHaveAttribute("data-invite", link);
  const friend = await phone(link);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await playInTurn(host, friend, "h2e2 h9g7");
});

test("Safari is offered the seat link at the start", async ({ page: host, phone }) => {
  const guest = await startRemoteGame(host, (url) => phone(url, { userAgent: SAFARI }));
  await expect(status(guest)).toContainText("Safari may forget this game");
  await expect(status(host)).not.toContainText("Safari");
  await button(guest, "Keep my place").tap();
  await expect(sheet(guest).locator(".link-text")).toContainText("#/seat/");
  await button(sheet(guest), "Close").tap();
  await expect(status(guest)).not.toContainText("Safari");
});

test("the engine is off by every way in until the game is over", async ({
  page: host,
  context,
  phone,
}) => {
  const OFF = "The computer is off while you have a game";
  const moves = "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 c3c4 b9c7 b0c2 b7a7";
  const guest = await startRemoteGame(host, phone, moves);
  await expect(button(host, "Hint")).toHaveCount(0);
  const position = encodeURIComponent(await board(host).getAttribute("data-fen"));

  const tab = await context.newPage();
  await open(tab, `analysis?fen=${position}`);
  await button(tab, "Engine").tap();
  await expect(tab.getByRole("alert")).toContainText(OFF);
  await open(tab, `review?moves=${moves.replaceAll(" ", ",")}`);
  await expect(tab.locator(".review").getByRole("alert")).toContainText(OFF);
  await open(tab, `new?opponent=computer&side=black&fen=${position}`);
  await expect(tab.getByRole("alert")).toContainText(OFF);
  await open(tab, "new?opponent=computer&level=1");
  await play(tab, "a3a4");
  await expect(board(tab)).toHaveAttribute("data-fen", / w /);
  await button(tab, "Hint").tap();
  await expect(tab.getByRole("alert")).toContainText(OFF);
  await expect(banner(tab)).toContainText("is still on");
  await button(banner(tab), "Open").tap();
  await expect(board(tab)).toHaveAttribute("data-fen", decodeURIComponent(position));

  await fromMenu(guest, "Resign");
  await button(sheet(guest), "Black resigns").tap();
  await expectResult(host, "1-0", "resignation");
  await open(tab, `analysis?fen=${position}`);
  await button(tab, "Engine").tap();
  await expect(
    tab.getByRole("group", { name: "Engine" }).getByRole("button").first(),
  ).toBeVisible();
});
