// Remote games with no relay at all, and the site's list of relays.

import { expectAccessible } from "./axe.js";
import { test as base } from "./fixtures.js";
import { expect, expectSameBoard, invite, readLinkAndClose, test } from "./remote-games.js";
import {
  button,
  expectResult,
  open,
  play,
  sheet,
  SHORT_MATE,
  status,
  untilCached,
  visit,
} from "./player.js";

test("with no relay in reach, a game is played to mate by link", async ({
  page: host,
  phone,
  relays,
}) => {
  await Promise.all(relays.map((relay) => relay.kill()));
  const guest = await phone(await invite(host));
  await expect(status(host)).toContainText("No connection");
  await expect(status(guest)).toContainText("No connection");
  for (const [index, move] of SHORT_MATE.split(" ").entries()) {
    const [mover, other] = index % 2 === 0 ? [host, guest] : [guest, host];
    await play(mover, move);
    // The result's sheet asks for the last link itself.
    await button(
      index === 6 ? sheet(mover) : mover,
      index === 0 ? "Play by link" : "Send link",
    ).tap();
    await expect(sheet(mover).locator(".link-text")).toBeVisible();
    if (index === 0) await expectAccessible(mover);
    const link = await readLinkAndClose(mover);
    if (index > 4) expect(new URL(link).hash.length).toBeLessThan(140);
    await other.goto(link);
    await expectSameBoard(mover, other);
  }
  await expectResult(guest, "1-0", "checkmate");

  await button(host, "Result").tap();
  await button(sheet(host), "Play again").tap();
  await expect(status(host)).toContainText("You have asked for a rematch.");
  await button(host, "Send link").tap();
  await expect(sheet(host)).toContainText("the end of the game");
  await guest.goto(await readLinkAndClose(host));
  await expect(status(guest)).toContainText("wants a rematch");

  await button(host, "Send link").tap();
  const stranger = await phone(await readLinkAndClose(host));
  await expect(stranger.getByRole("alert")).toContainText("does not have that game");
});

base(
  "a damaged invitation gets a clear error, and the game in progress stays",
  async ({ page }) => {
    await open(page);
    await play(page, "h2e2");
    await visit(page, "join/AQIDBAUG");
    await expect(page.getByRole("alert")).toContainText("incomplete or has been changed");
    await open(page);
    await expect(page.locator("svg[data-fen]")).toHaveAttribute("data-fen", /1C2C4/);
  },
);

base.describe("relays.json", () => {
  const relays = [];
  base.use({ hosting: { relays }, serviceWorkers: "allow" });

  base("comes from the network first, and from the cache offline", async ({ page, site }) => {
    const listed = async () => {
      await page.reload();
      await button(page, "New").tap();
      await sheet(page).getByRole("radio", { name: "Invite a friend" }).check();
      await button(sheet(page), "Connection").tap();
      return sheet(page).getByRole("listitem");
    };
    relays.push("ws://127.0.0.1:1");
    await open(page);
    await untilCached(page);
    relays[0] = "ws://127.0.0.1:2";
    await expect(await listed()).toHaveText([/127.0.0.1:2/]);
    await site.close();
    await expect(await listed()).toHaveText([/127.0.0.1:2/]);
  });
});
