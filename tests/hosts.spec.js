// The simplest hosts: plain HTTP on a home network, and Python's own server.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { DIST } from "../src/tools/scripts/server.js";
import { HOME_HOST } from "./browser.js";
import { test as base } from "./fixtures.js";
import { playInTurn, expect, invite, test } from "./remote-games.js";
import { logIn, logOut, register } from "./accounts.js";
import {
  SHORT_MATE,
  board,
  button,
  expectResult,
  fen,
  fromMenu,
  heading,
  open,
  play,
  sheet,
  status,
} from "./player.js";
import { games, openRecord } from "./records.js";

async function playAndImport(page) {
  await open(page);
  await play(page, SHORT_MATE);
  await expectResult(page, "1-0", "checkmate");
  await open(page, "new?opponent=computer&level=1");
  await play(page, "h2e2");
  await expect(status(page)).toContainText("Red to move");
  const position = await fen(page);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-fen", position);
  await openRecord(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test.describe("over plain HTTP", () => {
  test.use({ baseURL: ({ site }, use) => use(site.url.replace("127.0.0.1", HOME_HOST)) });

  test.beforeEach(async ({ page }) => {
    await open(page);
    const granted = await page.evaluate(() => {
      const { subtle, randomUUID } = crypto;
      const { clipboard, locks, serviceWorker, setAppBadge, share, storage, wakeLock } = navigator;
      const features = [
        subtle,
        randomUUID,
        clipboard,
        locks,
        serviceWorker,
        setAppBadge,
        share,
        storage,
        wakeLock,
      ];
      return [isSecureContext, ...features].filter(Boolean).map(String);
    });
    expect(granted).toEqual([]);
  });

  test("two people play, the computer answers and a file opens", ({ page }) => playAndImport(page));

  test("an account is made, left and entered again", async ({ page }) => {
    await register(page, "Lan");
    await open(page);
    await play(page, "h2e2");
    await logOut(page);
    await logIn(page, "Lan");
    await expect(heading(page)).toHaveText("Lan");
    await page.goto("./#/library");
    await expect(games(page)).toHaveCount(1);
  });

  test("a link is copied by hand", async ({ page }) => {
    await play(page, "h2e2");
    const position = await fen(page);
    await fromMenu(page, "Share");
    await button(sheet(page), "Copy link").tap();
    await expect(sheet(page).getByRole("status")).toContainText(/Copied|Select the link/);
    await sheet(page).locator(".link-text").click();
    await page.goto(await page.evaluate(() => getSelection().toString()));
    await expect(page).toHaveURL(/#\/analysis/);
    await expect(board(page)).toHaveAttribute("data-fen", position);
  });

  test("a friend is invited, and they play to mate", async ({ page, phone }) => {
    const invitation = await invite(page);
    expect(new URL(invitation).hostname).toBe(HOME_HOST);
    const guest = await phone(invitation);
    await expect(page.locator("[data-invite]")).toHaveCount(0);
    await playInTurn(page, guest, SHORT_MATE);
    await expectResult(guest, "1-0", "checkmate");
  });
});

const PACKAGE = fileURLToPath(new URL("../src/tools/scripts/package.sh", import.meta.url));

base.describe("packaged, unpacked elsewhere and served by Python", () => {
  base.use({
    serviceWorkers: "allow",
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    baseURL: async ({}, use, testInfo) => {
      const archive = testInfo.outputPath("chuhe.tar.gz");
      execFileSync(PACKAGE, [DIST, archive]);
      execFileSync("tar", ["-xzf", archive], { cwd: testInfo.outputDir });
      const cwd = testInfo.outputPath("chuhe");
      // It lists public relays.
      rmSync(join(cwd, "relays.json"));
      const command = "-u -m http.server --bind 127.0.0.1 0".split(" ");
      const server = spawn("python3", command, { cwd, stdio: ["ignore", "pipe", "ignore"] });
      const [greeting] = await once(createInterface(server.stdout), "line");
      await use(greeting.match(/http:\/\/[\d.:]+\//)[0]);
      server.kill();
    },
  });

  base("two people play, the computer answers and a file opens", ({ page }) => playAndImport(page));
});
