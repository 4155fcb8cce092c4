// Whatever a released version stored still opens whole.
//
// Each JSON file in released/ is the localStorage of one release, with what it showed.
// These files are never edited: a new release adds its own.

import { readdirSync, readFileSync } from "node:fs";
import { logIn, submit } from "./accounts.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  fen,
  heading,
  open,
  play,
  seedStorage,
  stored,
  tap,
  visit,
} from "./player.js";
import { games } from "./records.js";
import { expectSameBoard, readLinkAndClose } from "./remote-games.js";

const FOLDER = new URL("released/", import.meta.url);

const readRelease = (file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));

/** `position` is a FEN without its counters. */
const expectPosition = (page, position) =>
  expect(board(page)).toHaveAttribute("data-fen", new RegExp(`^${position} `));

const expectNoAlert = (page) => expect(page.getByRole("alert")).toHaveCount(0);

async function expectLibrary(page, rows) {
  await visit(page, "library");
  await expect(games(page)).toHaveCount(rows);
  await expectNoAlert(page);
}

/** The games and records in a storage, sealed or not, by key. */
const gamesIn = (storage) =>
  Object.fromEntries(Object.entries(storage).filter(([key]) => /\/(game|record)\//.test(key)));

/** Picks up one piece after another of the side to move, and plays the first legal move. */
async function playAnyMove(page) {
  const side = (await fen(page)).includes(" w ") ? "red" : "black";
  const squares = (label) =>
    page
      .locator(`[data-square][aria-label*="${label}"]`)
      .evaluateAll((points) => points.map((point) => point.dataset.square));
  for (const from of await squares(`, ${side} `)) {
    await tap(page, from);
    await expect(page.locator(".hand.selected")).toBeAttached();
    const [to] = await squares("legal move");
    await tap(page, from);
    await expect(page.locator(".hand.selected")).toHaveCount(0);
    if (to) return play(page, from + to);
  }
  throw new Error(`There is no legal move for ${side}.`);
}

async function expectPlayToGoOn(page) {
  const plies = page.locator("[data-ply]");
  const before = await plies.count();
  await playAnyMove(page);
  await expect(plies.nth(before)).toBeAttached();
  const played = await plies.allTextContents();
  await page.reload();
  // The computer may have added a move.
  await expect
    .poll(async () => (await plies.allTextContents()).slice(0, played.length))
    .toEqual(played);
  await expectNoAlert(page);
}

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".json"))) {
  const release = readRelease(file);

  test.describe(`the storage of ${file}`, () => {
    test.beforeEach(({ page }) => seedStorage(page, release.storage));

    test("shows the guest's games, rewrites none, and play goes on", async ({ page }) => {
      await open(page);
      await expectPosition(page, release.board);
      await expectNoAlert(page);
      for (const [route, position] of Object.entries(release.boards)) {
        await expectLibrary(page, release.rows);
        await open(page, route.slice("#/".length));
        await page.keyboard.press("End");
        await expectPosition(page, position);
        await expectNoAlert(page);
      }
      expect(gamesIn(await stored(page))).toEqual(gamesIn(release.storage));

      await open(page);
      await expectPosition(page, release.board);
      await expectPlayToGoOn(page);
      await expectLibrary(page, release.rows);
    });

    test("still has the same invitation, which a friend can take up", async ({
      page,
      phone,
      site,
    }) => {
      await expectLibrary(page, release.rows);
      await games(page).filter({ hasText: "Invited" }).tap();
      const invitation = page.locator("[data-invite]");
      await expect(invitation).toHaveAttribute("data-invite", site.url + release.invitation);
      const guest = await phone(site.url + release.invitation);
      // It was made on a host that lists no relay.
      await button(guest, "Play by link").tap();
      await page.goto(await readLinkAndClose(guest));
      await expect(invitation).toHaveCount(0);
      await expectSameBoard(page, guest);
    });

    test("opens the account by its password, with all that it has sealed", async ({ page }) => {
      const { name, password } = release.account;
      await logIn(page, name, password);
      await expect(heading(page)).toHaveText(name);
      await expectNoAlert(page);
      // The library reports any document that cannot be read, settings and progress too.
      await visit(page, "library");
      await expect(games(page).first()).toBeVisible();
      await expectNoAlert(page);
      await open(page);
      await expectPosition(page, release.account.board);
      expect(gamesIn(await stored(page))).toEqual(gamesIn(release.storage));
      await expectPlayToGoOn(page);
    });
  });
}

for (const answer of ["Never changed", "New recovery code"]) {
  test(`an account of 0.1.0 is asked once whether it needs a new key: ${answer}`, async ({
    page,
  }) => {
    const release = readRelease("cf8c376.json");
    await seedStorage(page, release.storage);
    const { name, password } = release.account;
    const question = page.getByText("an older backup can still unlock it");
    await logIn(page, name, password);
    await expect(question).toBeVisible();
    await button(page, answer).tap();
    const renews = answer !== "Never changed";
    if (renews) await submit(page, { "current-password": password });
    await expect(page.locator(".recovery-code")).toHaveCount(Number(renews));
    await page.reload();
    await expect(heading(page)).toHaveText(name);
    await expect(question).toHaveCount(0);
    await open(page);
    await expectPosition(page, release.account.board);
  });
}
