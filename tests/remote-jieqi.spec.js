// Jieqi with a friend and in the hall, where the two devices draw each piece together.

import { expectAccessible } from "./axe.js";
import { enterHall, offers, postOffer, search, untilSeated } from "./halls.js";
import { button, fen, fromMenu, open, point, sheet, status, tap, visit } from "./player.js";
import { expect, expectSameBoard, invite, readLinkAndClose, test } from "./remote-games.js";

const FACE_DOWN = /face-down/;

const expectFaceDown = (page, name) =>
  expect(point(page, name)).toHaveAttribute("aria-label", FACE_DOWN);

/** Moves a face-down piece, and sees it turn over alike on both boards. */
async function turnOver(mover, other, from, to) {
  await tap(mover, `${from} ${to}`);
  await expect(point(mover, to)).toHaveAttribute("aria-label", /, (red|black) (?!face-down)/);
  await expectSameBoard(mover, other);
}

test("from a first visit, the third tap hands an invitation to the share sheet", async ({
  page,
  phone,
}) => {
  await page.setViewportSize({ width: 360, height: 780 });
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => void (globalThis.sharedLink = url);
  });
  await open(page);
  await button(page, "Invite a friend").tap();
  await sheet(page).getByRole("radio", { name: /Jieqi/ }).check();
  await button(sheet(page), "Send the invitation").tap();
  const shared = await page.waitForFunction(() => globalThis.sharedLink);
  const guest = await phone(await shared.jsonValue());
  await expect(sheet(page)).toBeHidden();
  await turnOver(page, guest, "a3", "a4");
  const last = await page.locator(".pool > span").last().boundingBox();
  expect(last.x + last.width).toBeLessThanOrEqual(360 - 16);
});

test("a piece lands face down while the friend is away, and turns over from any page", async ({
  page,
  phone,
}) => {
  const invitation = await invite(page, "red", "variant=jieqi&minutes=10&increment=5");
  await expect(page.locator(".near")).toContainText("Once both are here");
  await button(page, "Invite").tap();
  await expect(sheet(page)).toContainText("You both see a captured face-down piece");
  await expectAccessible(page);
  const guest = await phone(invitation);
  await expect(sheet(page)).toBeHidden();
  await expect(guest.locator(".far .speech")).toContainText("Jieqi");
  await turnOver(page, guest, "a3", "a4");
  await expect(status(page)).toContainText("No takeback once a piece is turned over.");
  await turnOver(guest, page, "i6", "i5");
  await button(guest, "Undo").tap();
  await expect(status(guest)).toContainText("No takeback: a piece has been turned over.");

  const app = guest.url().split("#")[0];
  await guest.goto("about:blank");
  await tap(page, "h2 h9");
  await expect(status(page)).toContainText("The piece turns over when");
  await page.reload();
  await expect(point(page, "h9")).toHaveAttribute("aria-label", /red face-down/);
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await expect(page.locator(".far")).toHaveClass(/to-move/);
  await expectAccessible(page);

  await guest.goto(`${app}#/learn`);
  await expect(page.locator("[data-ply]")).toHaveCount(3);
  await expect(point(page, "h9")).not.toHaveAttribute("aria-label", FACE_DOWN);
  await visit(guest, "library");
  await expect(guest.locator(".remote-games")).toContainText("Jieqi");
  await visit(guest, "");
  await expectSameBoard(page, guest);

  await fromMenu(guest, "Resign");
  await button(sheet(guest), "Black resigns").tap();
  await expect(status(page)).toHaveAttribute("data-result", "1-0");
  await button(page, "Play again").tap();
  await button(guest, "Accept the rematch").tap();
  await expectFaceDown(guest, "a3");
  await expect(guest.locator(".near")).toContainText("Your move");
  await turnOver(guest, page, "a3", "a4");
});

test("by link, a piece turns over with the reply", async ({ page, phone, relays }) => {
  await Promise.all(relays.map((relay) => relay.kill()));
  const guest = await phone(await invite(page, "red", "variant=jieqi"));
  const send = async (from, to, label) => {
    await button(from, label).tap();
    await expect(sheet(from)).toContainText("turns over when your friend’s link comes back");
    await to.goto(await readLinkAndClose(from));
  };
  await send(guest, page, "Play by link");
  await expect(page.locator(".near")).toContainText("Your move");
  await tap(page, "a3 a4");
  await send(page, guest, "Send link");
  await expect(guest.locator("[data-ply]")).toHaveCount(1);
  await expectFaceDown(page, "a4");
  await tap(guest, "e9 e8");
  await send(guest, page, "Send link");
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await expectSameBoard(page, guest);
});

test("the hall lists an offer of jieqi as such, and both come to that game", async ({
  page,
  phone,
}) => {
  await open(page);
  await button(page, "New").tap();
  await sheet(page).getByRole("radio", { name: /Jieqi/ }).check();
  await sheet(page).getByRole("radio", { name: "Hall" }).check();
  await sheet(page).getByRole("link", { name: "Enter the hall" }).tap();
  await expect(page.getByRole("combobox", { name: "Rules" })).toHaveCount(0);
  await postOffer(page, "5 + 3");
  await expect(search(page)).toContainText("Jieqi · 5 + 3");
  await expectAccessible(page);

  const guest = await phone(page.url().split("#")[0]);
  await enterHall(guest);
  await expect(offers(guest).filter({ hasText: "Jieqi" })).toHaveCount(1);
  await guest.getByRole("radio", { name: "Jieqi" }).check();
  await guest.locator("[data-action=offer]", { hasText: "5 + 3" }).tap();
  const [red, black] = await untilSeated(page, guest);
  expect(await fen(red)).toMatch(/^xxxxkxxxx\//);
  await expect(red.locator(".near")).toContainText("Your move");
  await turnOver(red, black, "b2", "b9");
});
