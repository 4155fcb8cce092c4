// Axe on the pages and sheets that their features' journeys do not put before it.

import { register } from "./accounts.js";
import { expectAccessible } from "./axe.js";
import { catalogue } from "./catalogues.js";
import { test as withCollections } from "./collections.js";
import { expect, test } from "./fixtures.js";
import { enterHall } from "./halls.js";
import { button, open, play, sheet, visit } from "./player.js";
import { STUDY, chooseFiles, games } from "./records.js";
import { invite, test as withRelays, startRemoteGame } from "./remote-games.js";

const words = catalogue("en");

/** Checks each `[route, key]`, once its page shows the text of that key. */
async function checkPages(page, pages) {
  for (const [route, key] of pages) {
    await test.step(`#/${route}`, async () => {
      await visit(page, route);
      await expect(page.getByRole("main")).toContainText(words[key]);
      await expectAccessible(page);
    });
  }
}

/** Taps the buttons with each row's keys in turn, and checks the sheet that the last one opens. */
async function checkSheets(page, rows) {
  for (const keys of rows) {
    await test.step(keys.join(", "), async () => {
      for (const key of keys) {
        const scope = (await sheet(page).isVisible()) ? sheet(page) : page;
        await button(scope, words[key]).first().tap();
        await expect(sheet(page).getByRole("heading").first()).not.toHaveText(
          words["problem.loading"],
        );
      }
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await expect(sheet(page)).toBeHidden();
    });
  }
}

const inMenu = (...keys) => keys.map((key) => ["play.more", key]);

withCollections("the pages that need nothing stored", ({ page }) =>
  checkPages(page, [
    ["puzzles/themes", "puzzle.aims"],
    ["puzzles/classics", "puzzle.classics_note"],
    ["masters/openings", "masters.openings"],
    ["editor", "editor.analyse"],
    ["join/nonsense", "link.title"],
  ]),
);

test("the account's pages, forms and sheets", async ({ page }) => {
  await checkPages(page, [["account", "account.guest"]]);
  await checkSheets(page, [["backup.paste"]]);
  await register(page, "Lan");
  for (const form of ["login", "recover", "password", "rename", "code", "delete"]) {
    await visit(page, `account/${form}`);
    await expect(page.locator("form [type=submit]")).toBeVisible();
    await expectAccessible(page);
  }
});

test.describe("inside WeChat, which saves no files", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14) MicroMessenger/8.0.47" });

  test("the sheets of a game at this device", async ({ page }) => {
    await open(page);
    await play(page, "h2e2");
    await checkSheets(
      page,
      inMenu("menu.resign", "menu.agree_draw", "menu.names", "share", "menu.export"),
    );
  });
});

test("the sheets of the library and the analysis board", async ({ page }) => {
  await chooseFiles(page, { "two.pgn": `${STUDY}\n1. h2e2` });
  await button(page, words["library.save_all"]).tap();
  await visit(page, "library");
  await page.locator(".more").first().tap();
  await expect(sheet(page).getByRole("textbox")).toBeVisible();
  await expectAccessible(page);
  await checkSheets(page, [["folder.move_to"], ["open.paste"], ["folder.new"]]);
  await button(page, words["folder.new"]).tap();
  await sheet(page).getByRole("textbox").fill("Club");
  await page.keyboard.press("Enter");
  await visit(page, "library/folder?name=Club");
  await checkSheets(page, [["folder.edit"]]);
  await visit(page, "library");
  await games(page).first().tap();
  await checkSheets(page, [["play.more"]]);
});

withRelays("the sheets of a remote game", async ({ page, phone }) => {
  await invite(page);
  await checkSheets(page, [["play.more"], ...inMenu("remote.call_off")]);
  const guest = await startRemoteGame(page, phone);
  await expect(button(guest, words["remote.my_name"])).toBeVisible();
  await checkSheets(guest, [["remote.my_name"], ...inMenu("remote.vacate", "remote.seat_link")]);
  await checkSheets(page, [["remote.say"]]);
  await visit(page, "library");
  await checkSheets(page, [["remote.paste"], ["remote.remove"]]);
});

withRelays("the sheets of the hall", async ({ page }) => {
  await enterHall(page);
  await checkSheets(page, [["hall.privacy"]]);
  await button(page, words["hall.room"]).tap();
  await sheet(page).getByRole("textbox", { name: words["hall.room_name"] }).fill("Club");
  await button(sheet(page), words["hall.room_create"]).tap();
  await expect(button(page, words["hall.room_settings"])).toBeVisible();
  await checkSheets(page, [["hall.room_settings", "hall.room_leave"]]);
});
