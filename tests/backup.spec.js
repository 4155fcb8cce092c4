// Taking everything to another browser.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { PASSWORD, heading, logIn, logOut, register, submit } from "./accounts.js";
import { button, open, play, stored, visit } from "./player.js";
import { chooseFiles, games } from "./records.js";

async function saveBackup(page) {
  await visit(page, "account");
  const download = page.waitForEvent("download");
  await button(page, "Save a backup").first().tap();
  return readFileSync(await (await download).path(), "utf8");
}

async function restore(page, text) {
  await visit(page, "account");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Restore a backup").setInputFiles(file);
}

test("a backup is pointed from the library to its page, and restoring it asks for no other", async ({
  page,
}) => {
  const pgn = [..."acegi"].map((file) => `[Red "${file}"] 1. ${file}3${file}4 *`).join("\n");
  await chooseFiles(page, { "club.pgn": pgn });
  await button(page, "Save all").tap();
  await expect(button(page, "Save a backup")).toBeVisible();
  const file = await saveBackup(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await chooseFiles(page, { "backup.json": file });
  await expect(page.getByRole("alert")).toContainText("This is a Chuhe backup.");
  await button(page.getByRole("main"), "My page").tap();
  await expect(page.getByLabel("Restore a backup")).toBeAttached();
  await restore(page, file);
  await expect(page.getByText("Games added: 5.")).toBeVisible();
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(games(page)).toHaveCount(5);
  await expect(button(page, "Save a backup")).toBeHidden();
});

test("an account moves to a second browser, and restoring twice adds nothing", async ({
  page,
  phone,
}) => {
  await register(page, "Lan");
  await open(page);
  await play(page, "h2e2 h9g7");
  const file = await saveBackup(page);
  expect(file).not.toContain("moves");

  const second = await phone("about:blank");
  await restore(second, file);
  await second.getByRole("link", { name: "Cancel" }).tap();
  await expect(heading(second)).toHaveText("Guest");
  await restore(second, file);
  await submit(second, { "current-password": "not the password" });
  await expect(second.getByRole("alert")).toHaveText("Wrong password.");
  await submit(second, { "current-password": PASSWORD });
  await expect(second.getByText("Games added: 1.")).toBeVisible();
  await restore(second, file);
  await expect(second.getByText("All its games were here already.")).toBeVisible();

  await logOut(second);
  await logIn(second, "Lan");
  await expect(heading(second)).toHaveText("Lan");
  await open(second);
  await expect(second.locator("[data-ply]")).toHaveText(["C2=5", "H8+7"]);
});

test("a damaged, newer or foreign file changes nothing and says why; one saved by Notepad opens", async ({
  page,
}) => {
  await open(page);
  await play(page, "h2e2");
  const file = await saveBackup(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(heading(page)).toHaveText("Guest");
  const before = await stored(page);
  for (const [text, message] of [
    [file.slice(0, -40), "This backup is damaged."],
    [file.replace("none", "horse"), "This backup is damaged."],
    [file.replace('"version":1', '"version":2'), "A newer Chuhe saved this backup."],
    ["1. 炮二平五 马８进７", "This is not a Chuhe backup."],
  ]) {
    await restore(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await stored(page)).toEqual(before);
  }
  await restore(page, `\ufeff${file}\r\n`);
  await expect(page.getByText("Games added: 1.")).toBeVisible();
});

test("after five games the library suggests a backup, once; on iOS, before installing", async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.standalone = false));
  const reminder = page.getByText("Save a backup first, then Share");
  for (const move of ["a3a4", "c3c4", "e3e4", "g3g4", "i3i4"]) {
    await visit(page, "library");
    await expect(heading(page)).toHaveText("My games");
    await expect(reminder).toHaveCount(0);
    await open(page, "new?opponent=local");
    await play(page, move);
  }
  await visit(page, "library");
  await expect(reminder).toBeVisible();
  await button(page, "Not now").tap();
  await page.reload();
  await expect(page.locator("[data-game]")).toHaveCount(5);
  await expect(reminder).toHaveCount(0);
});
