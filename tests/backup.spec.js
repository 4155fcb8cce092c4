// Taking everything to another browser.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  CLUB,
  PASSWORD,
  PROGRESS,
  changePassword,
  logIn,
  logOut,
  register,
  restore,
  saveBackup,
  submit,
} from "./accounts.js";
import {
  button,
  expectPuzzle,
  fillStorage,
  fromMenu,
  heading,
  link,
  open,
  play,
  seedStorage,
  sheet,
  stored,
  visit,
} from "./player.js";
import { chooseFiles, chooseFormat, games, openRecord } from "./records.js";

test("a backup is pointed from the library to its page, and restoring it asks for no other", async ({
  page,
}) => {
  await chooseFiles(page, { "club.pgn": CLUB });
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

test("an old backup and its password do not open the account as it is now", async ({ page }) => {
  await register(page, "Lan");
  const file = await saveBackup(page);
  await changePassword(page, "the second one");
  await open(page);
  await play(page, "h2e2");
  await logOut(page);
  const before = await stored(page);

  await restore(page, file);
  await submit(page, { "current-password": PASSWORD });
  await expect(page.getByText("Lan has another password on this device")).toBeVisible();
  await expect(page.locator("[name=password]")).toHaveValue("");
  await submit(page, { "current-password": PASSWORD });
  await expect(page.getByRole("alert")).toHaveText("Wrong password.");
  expect(await stored(page)).toEqual(before);
  await submit(page, { "current-password": "the second one" });
  await expect(heading(page)).toHaveText("Lan");
});

test("whoever restores by the recovery code chooses a password to log in with", async ({
  page,
  phone,
}) => {
  const code = await register(page, "Lan");
  const file = await saveBackup(page);
  const second = await phone("about:blank");
  await restore(second, file);
  await submit(second, { "current-password": code });
  await expect(second.getByText("Choose a password for Lan")).toBeVisible();
  await submit(second, { "new-password": "the second one" });
  await expect(second.locator(".recovery-code")).not.toHaveText(code);
  await logOut(second);
  await logIn(second, "Lan", "the second one");
  await expect(heading(second)).toHaveText("Lan");
});

test("the backup of a full browser restores whole", async ({ page, phone }) => {
  await chooseFiles(page, { "club.pgn": CLUB });
  await button(page, "Save all").tap();
  await expect(button(page, "Save a backup")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("chuhe/device/reserve/1"));
  await fillStorage(page);
  // All that room goes to one long title.
  await page.evaluate(() => {
    const length = localStorage.filler.length - 100;
    localStorage.removeItem("filler");
    localStorage["chuhe/guest/title/long"] = `{"version":1,"data":"${"x".repeat(length)}"}`;
  });
  const file = await saveBackup(page);

  const second = await phone("about:blank");
  await restore(second, file);
  await expect(second.getByText("Restored. Games added: 5.")).toBeVisible();
  expect(await second.evaluate(() => "chuhe/guest/title/long" in localStorage)).toBe(true);
});

test("the guest's backup is kept out of an account where it would fit only unsealed", async ({
  page,
}) => {
  const long = JSON.stringify({ version: 1, data: "炮".repeat(20_000) });
  await seedStorage(page, { "chuhe/guest/title/long": long });
  const file = await saveBackup(page);
  await register(page, "Lan");
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("chuhe/guest/title/long"));
  await restore(page, file);
  await expect(page.getByRole("alert")).toContainText("restore it as the guest");
  await logOut(page);
  await restore(page, file);
  await expect(page.getByText("Restored. It added titles")).toBeVisible();
});

test.describe("on a morning in Vietnam", () => {
  test.use({ timezoneId: "Asia/Ho_Chi_Minh" });

  test("a backup has that day's date, and restoring it says that it added lessons", async ({
    page,
  }) => {
    await page.clock.setFixedTime("2027-03-01T06:30+07:00");
    await seedStorage(page, PROGRESS);
    const download = page.waitForEvent("download");
    const file = await saveBackup(page);
    expect((await download).suggestedFilename()).toBe("chuhe-2027-03-01.json");
    await page.evaluate(() => localStorage.clear());
    await restore(page, file);
    await expect(page.getByText("Restored. Lessons added: 2. Puzzles added: 1.")).toBeVisible();
  });
});

const IOS =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";

test.describe("installed on iOS", () => {
  test.use({ userAgent: IOS });

  test("the app counts on half the room, and is not told to install itself", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await chooseFiles(page, { "club.pgn": CLUB });
    await button(page, "Save all").tap();
    await visit(page, "library");
    await expect(page.getByText("Your games are only on this device.")).toBeVisible();
    await page.evaluate(() => localStorage.setItem("other", "x".repeat(1_500_000)));
    await page.reload();
    await expect(page.getByText("Room for about 1900 more games")).toBeVisible();
    expect(await saveBackup(page)).toContain("chuhe-backup");
  });
});

test.describe("inside WeChat", () => {
  test.use({ userAgent: `${IOS} MicroMessenger/8.0.47`, permissions: ["clipboard-read"] });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    }),
  );

  async function copy(page, said = "Copied.") {
    await button(sheet(page), "Copy").tap();
    await expect(sheet(page).getByRole("status")).toContainText(said);
    return page.evaluate(() => navigator.clipboard.readText());
  }

  test("a backup leaves as text, in parts, and counts once the player has kept it", async ({
    page,
    phone,
  }) => {
    const long = JSON.stringify({ version: 1, data: "楚河 汉界".repeat(8000) });
    await seedStorage(page, { "chuhe/guest/title/long": long });
    await chooseFiles(page, { "club.pgn": CLUB });
    await button(page, "Save all").tap();
    const reminder = page.getByText("Your games are kept inside this app");
    await button(page, "Save a backup").tap();
    const parts = [await copy(page, "Part 1 is copied."), await copy(page)];
    await expectAccessible(page);
    await button(sheet(page), "Close").tap();
    await expect(reminder).toBeVisible();
    await button(page, "Save a backup").tap();
    await button(page, "I have kept it").tap();
    await expect(reminder).toHaveCount(0);

    const browser = await phone("about:blank");
    await visit(browser, "account");
    await button(browser, "Paste a backup").tap();
    const paste = async (text) => {
      await sheet(browser).getByRole("textbox").fill(text);
      await button(sheet(browser), "Restore a backup").tap();
    };
    await paste(parts[0]);
    await expect(browser.getByRole("alert")).toContainText("Part of it may be missing.");
    await paste(`My backup:\n${parts.join("\n")}\n`);
    await expect(browser.getByText("Games added: 5.")).toBeVisible();
    expect((await stored(browser))["chuhe/guest/title/long"]).toBe(long);
  });

  test("so do the recovery code, a game and a record", async ({ page }) => {
    const code = await register(page, "Lan");
    await button(page, "Save as a file").tap();
    expect(await copy(page)).toContain(code);
    await open(page);
    await play(page, "h2e2");
    await fromMenu(page, "Save as a file");
    expect(await copy(page)).toContain("1. H2-E2");

    await openRecord(page);
    await fromMenu(page, "Share");
    for (const [format, advice] of [
      ["Picture", "press and hold"],
      ["XQF", "Choose PGN"],
      ["PGN", "Copy it instead."],
    ]) {
      await chooseFormat(page, format);
      await expect(sheet(page).getByRole("status")).toContainText(advice);
    }
    expect(await copy(page)).toContain("1. ");
  });
});

test("lessons, stars, the puzzle rating and what is due move to a second browser", async ({
  page,
  phone,
}) => {
  await open(page, "lessons/checkmate/1");
  await button(page, "Hint").tap();
  await play(page, "i0i9");
  await expectPuzzle(page, "solved");
  await open(page, "puzzles/1");
  await play(page, "g0f0");
  await expectPuzzle(page, "solved");
  await open(page, "stages/1");
  await play(page, "e6f6");
  await expectPuzzle(page, "solved");
  await visit(page, "learn");
  const rating = await link(page, /^Puzzles/).textContent();

  const second = await phone("./#/learn");
  await expect(link(second, /^Puzzles/)).not.toHaveText(rating);
  await restore(second, await saveBackup(page));
  await expect(second.getByText("Lessons added: 1.")).toBeVisible();
  await link(second, "Learn").tap();
  await expect(link(second, /^Puzzles/)).toHaveText(rating);
  await expect(link(second, /^Stages 1 of/)).toBeVisible();
  await expect(link(second, "1 to try again")).toBeVisible();
  await expect(second.getByText("1 day", { exact: true })).toBeVisible();
  await visit(second, "courses/basics");
  await expect(link(second, "Checkmate Done")).toBeVisible();
});
