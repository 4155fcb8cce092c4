// Release 0.1.0 itself is installed and used, and then meets this release.
//
// released/cf8c376.tar.gz is the site that commit builds, as package.sh packs it. It is never edited.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../src/tools/scripts/server.js";
import { PASSWORD, register, restore, saveBackup, submit } from "./accounts.js";
import {
  SHORT_MATE,
  board,
  button,
  expectResult,
  fen,
  heading,
  open,
  play,
  status,
  untilCached,
  visit,
} from "./player.js";
import { games } from "./records.js";
import { lookForRelease } from "./release.js";
import { test as base, expect, playInTurn, startRemoteGame } from "./remote-games.js";

const FIRST_RELEASE = join(import.meta.dirname, "released/cf8c376.tar.gz");

const test = base.extend({
  hosting: async ({ hosting }, use, testInfo) => {
    const folder = testInfo.outputPath("host");
    mkdirSync(folder);
    execFileSync("tar", ["-xzf", FIRST_RELEASE], { cwd: folder });
    await use({ ...hosting, root: join(folder, "chuhe") });
    rmSync(folder, { recursive: true });
  },
});

test.use({ serviceWorkers: "allow" });

function publish(root) {
  rmSync(root, { recursive: true });
  cpSync(DIST, root, { recursive: true });
}

/** Only this release's page lists packs. */
const expectThisRelease = (page) => expect(page.locator("html[data-packs]")).toBeAttached();

/** Signs up, wins a game, leaves another unfinished, and misses a puzzle, whose position it gives. */
async function useTheApp(page) {
  await register(page, "Lan");
  await expect(page.locator("html[data-packs]")).toHaveCount(0);
  await open(page, "new?opponent=local");
  await play(page, SHORT_MATE);
  await open(page, "new?opponent=local");
  await expect(page.locator("[data-ply]")).toHaveCount(0);
  await play(page, "c3c4 g6g5");
  await open(page, "puzzles/1");
  const missed = await fen(page);
  while (!(await status(page).textContent()).includes("Try ")) await button(page, "Hint").tap();
  return missed;
}

async function expectAllOfIt(page, missed, rows) {
  await visit(page, "account");
  await expect(heading(page)).toHaveText("Lan");
  await open(page, "puzzles?series=missed");
  await expect(board(page)).toHaveAttribute("data-fen", missed);
  await visit(page, "library");
  await expect(games(page)).toHaveCount(rows);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await games(page).last().tap();
  await expect(board(page)).toBeVisible();
  await page.keyboard.press("End");
  await expectResult(page, "1-0", "checkmate");
}

test("an installed copy updates with its account, games and progress, and its remote game goes on", async ({
  page,
  phone,
  hosting,
}) => {
  const missed = await useTheApp(page);
  const friend = await startRemoteGame(
    page,
    (url) => phone(url, { serviceWorkers: "allow" }),
    "h2e2 i6i5",
  );
  const position = await fen(page);
  await Promise.all([page, friend].map(untilCached));

  publish(hosting.root);
  for (const device of [page, friend]) {
    expect(await lookForRelease(device)).toBe("installed");
    await device.reload();
    await expectThisRelease(device);
    await expect(board(device)).toHaveAttribute("data-fen", position);
  }
  await playInTurn(page, friend, "e2e6 i5i4 b2b4 i4i3 b4e4");
  await expectResult(friend, "1-0", "checkmate");
  await expectAllOfIt(page, missed, 3);
});

test("its backup restores whole on a new device", async ({ page, phone, hosting }) => {
  const missed = await useTheApp(page);
  const backup = await saveBackup(page);
  publish(hosting.root);

  const other = await phone("./");
  await expectThisRelease(other);
  await restore(other, backup);
  await submit(other, { "current-password": PASSWORD });
  await expect(other.getByText("Games added: 2.")).toBeVisible();
  await expectAllOfIt(other, missed, 2);
});
