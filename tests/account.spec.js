// Accounts on the device.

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
  submit,
} from "./accounts.js";
import {
  START_FEN,
  alert,
  board,
  button,
  fillStorage,
  fromMenu,
  heading,
  open,
  play,
  plies,
  seedStorage,
  sheet,
  stored,
  visit,
} from "./player.js";
import { chooseFiles } from "./records.js";

async function playAs(page, name, moves) {
  const code = await register(page, name);
  await open(page);
  await play(page, moves);
  return code;
}

test("each player's games are their own, and closed once they log out", async ({ page }) => {
  await playAs(page, "胡荣华", "h2e2");
  await fromMenu(page, "Names");
  await page.getByLabel("Black’s name").fill("Secret rival");
  await button(sheet(page), "Done").tap();
  await playAs(page, "Lan", "c3c4 c6c5");
  await logOut(page);
  const everything = JSON.stringify([
    await stored(page),
    await page.evaluate(() => ({ ...sessionStorage })),
  ]);
  expect(everything).toContain("胡荣华");
  expect(everything).not.toMatch(/Secret rival|moves|recovery-code/);
  await open(page);
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);

  await page.getByRole("link", { name: "My page" }).tap();
  await page.getByRole("link", { name: "胡荣华" }).tap();
  await submit(page, { "current-password": PASSWORD.normalize("NFD") });
  await expect(heading(page)).toHaveText("胡荣华");
  await expect(page.locator(".recovery-code")).toHaveCount(0);
  await open(page);
  await expect(plies(page)).toHaveText(["C2=5"]);
});

test("each mistake gets its own message", async ({ page }) => {
  await register(page, "Đỗ Straße");
  await logOut(page);
  await visit(page, "account/register");
  for (const [username, password, message] of [
    [" ", PASSWORD, "Type a name."],
    ["đỗ ｓtrasse".normalize("NFD"), PASSWORD, "That name is taken"],
    ["Minh", "short", "too short"],
    ["Minh", [PASSWORD, "another password"], "The two passwords differ."],
  ]) {
    await submit(page, { username, "new-password": password });
    await expect(alert(page)).toContainText(message);
  }
  await page.getByRole("switch", { name: "Show password" }).check();
  await expect(page.locator("[type=text][autocomplete=new-password]")).toHaveCount(2);
  await expectAccessible(page);

  await logIn(page, "Minh");
  await expect(alert(page)).toContainText("No account on this device has that name.");
  await logIn(page, "Đỗ Straße", "not the password");
  await expect(alert(page)).toHaveText("Wrong password.");
});

test("a password is changed, forgotten, and reset by the recovery code", async ({ page }) => {
  const oldCode = await playAs(page, "Lan", "h2e2");
  await visit(page, "account/password");
  await submit(page, { "current-password": "a wrong one", "new-password": "the second one" });
  await expect(alert(page)).toHaveText("Wrong password.");
  await submit(page, { "current-password": PASSWORD });
  await expect(page.getByText("The password is changed.")).toBeVisible();
  const code = await page.locator(".recovery-code").textContent();
  await expectAccessible(page);
  await logOut(page);
  await logIn(page, "Lan");
  await expect(alert(page)).toHaveText("Wrong password.");

  await page.getByRole("link", { name: "Forgot the password?" }).tap();
  await expect(page.getByText("nobody can open this account’s data")).toBeVisible();
  await submit(page, { username: "Lan", off: oldCode, "new-password": "the third one" });
  await expect(alert(page)).toContainText("not this account’s recovery code");
  await submit(page, { off: code.toLowerCase() });
  await expect(heading(page)).toHaveText("Lan");
  await logOut(page);
  await logIn(page, "Lan", "the third one");
  await expect(heading(page)).toHaveText("Lan");
  await open(page);
  await expect(plies(page)).toHaveCount(1);
});

test("the recovery code lets a player in to make room when storage is full", async ({ page }) => {
  const code = await register(page, "Lan");
  await logOut(page);
  await visit(page, "account/recover");
  await page.evaluate(() => localStorage.removeItem("chuhe/device/reserve/1"));
  await fillStorage(page);
  await submit(page, { username: "Lan", off: code, "new-password": "the second one" });
  await expect(heading(page)).toHaveText("Lan");
  await expect(page.getByText("so the password is not changed")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await visit(page, "account/recover");
  await submit(page, { off: code, "new-password": "the second one" });
  await expect(page.getByText("The password is changed.")).toBeVisible();
});

test("another open tab plays on after a change of password", async ({ page, context }) => {
  await playAs(page, "Lan", "h2e2");
  const other = await context.newPage();
  await open(other);
  const reloaded = other.waitForEvent("load");
  await changePassword(page, "the second one");
  await reloaded;
  await expect(plies(other)).toHaveCount(1);
  await play(other, "h9g7");
  await open(page);
  await expect(plies(page)).toHaveCount(2);
});

/** Runs in the page: after so many more documents of the account, nothing reaches storage. */
function failPowerAfter(count) {
  const isOwn = (key) => !/^chuhe\/(device|guest)\//.test(key);
  for (const name of ["setItem", "removeItem"]) {
    const works = Storage.prototype[name];
    Storage.prototype[name] = function (key, text) {
      if (count <= 0) return;
      if (isOwn(key)) count--;
      works.call(this, key, text);
    };
  }
}

test("a change of password and an adoption that are cut off finish at the next start", async ({
  page,
}) => {
  await chooseFiles(page, { "club.pgn": CLUB });
  await button(page, "Save all").tap();
  await register(page, "Lan");
  const records = async (owner) =>
    Object.entries(await stored(page)).filter(
      ([key]) => key.includes("/record/") && key.includes("/guest/") === (owner === "guest"),
    );
  const restartAtLibrary = async () => {
    await visit(page, "library");
    await page.reload();
    await expect(page.locator("[data-game]")).toHaveCount(5);
  };
  // The page would start again by itself, and finish before the test could look.
  const cutOff = async (act) => {
    await page.evaluate(failPowerAfter, 2);
    await page.route("**/", (route) => route.fulfill({ contentType: "text/html", body: "off" }));
    await act();
    await expect(page.locator("body")).toHaveText("off");
    await page.unroute("**/");
  };

  await cutOff(() => button(page, "Move here").tap());
  expect(await records("guest")).toHaveLength(4);
  await page.reload();
  await restartAtLibrary();
  expect(await records("guest")).toEqual([]);

  const before = new Set((await records("account")).map(([, text]) => text));
  const underOldKey = async () => (await records("account")).filter(([, text]) => before.has(text));
  await visit(page, "account/password");
  await cutOff(() =>
    submit(page, { "current-password": PASSWORD, "new-password": "the second one" }),
  );
  expect((await underOldKey()).length).toBeGreaterThan(0);
  await page.evaluate(() => {
    sessionStorage.clear();
    history.replaceState(null, "", "#/");
  });
  await page.reload();
  await expect.poll(underOldKey).toEqual([]);
  await visit(page, "account");
  await expect(page.getByText("Did you keep the recovery code")).toBeVisible();
  await restartAtLibrary();
});

test("logging out drops every open tab to the guest", async ({ page, context }) => {
  await playAs(page, "Lan", "h2e2");
  const other = await context.newPage();
  await open(other);
  await expect(plies(other)).toHaveCount(1);
  await logOut(page);
  await expect(board(other)).toHaveAttribute("data-fen", START_FEN);
});

test("a recovery code left open in one tab is not shown to the next player", async ({
  page,
  context,
}) => {
  const code = await register(page, "Lan");
  let reloads = 0;
  page.on("request", (request) => (reloads += request.isNavigationRequest()));
  await register(await context.newPage(), "Minh");
  await expect(heading(page)).toHaveText("Minh");
  expect(reloads).toBe(1);
  await expect(page.locator(".recovery-code")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(code);
});

test("without staying signed in, the account outlives a reload but not the tab", async ({
  page,
  context,
}) => {
  await visit(page, "account/register");
  await page.getByRole("switch", { name: "Stay logged in" }).uncheck();
  await submit(page, { username: "Lan", "new-password": PASSWORD });
  await button(page, "I have kept it").tap();
  await page.reload();
  await expect(heading(page)).toHaveText("Lan");
  await expect(page.locator(".recovery-code")).toHaveCount(0);
  await page.close();
  const next = await context.newPage();
  await visit(next, "account");
  await expect(heading(next)).toHaveText("Guest");
});

test("a new account adopts the guest's game, is renamed, and is deleted", async ({ page }) => {
  await open(page);
  await play(page, "h2e2 h9g7");
  await register(page, "Lan");
  await button(page, "Move here").tap();
  await expect(page.getByText("The guest’s games are now yours.")).toBeVisible();
  await page.getByRole("link", { name: "Rename" }).tap();
  await submit(page, { username: "Lan Anh" });
  await expect(heading(page)).toHaveText("Lan Anh");
  await open(page);
  await expect(plies(page)).toHaveCount(2);

  await visit(page, "account/delete");
  await submit(page, { "current-password": PASSWORD });
  await expect(heading(page)).toHaveText("Guest");
  expect(
    Object.keys(await stored(page)).filter(
      (key) => !/^chuhe\/(guest|device\/reserve|device\/sign-in)\//.test(key),
    ),
  ).toEqual([]);
});

test("the guest's games are declined for good, until they are asked for", async ({ page }) => {
  await open(page);
  await play(page, "h2e2 h9g7");
  await register(page, "Lan");
  await button(page, "Not mine").tap();
  await expect(heading(page)).toBeFocused();
  await page.reload();
  await expect(heading(page)).toHaveText("Lan");
  await expect(button(page, "Move here")).toHaveCount(0);
  await button(page, "From the guest").tap();
  await expect(button(page, "Move here")).toBeInViewport();
});

test("the guest's game is taken, and a child's lessons and puzzles are asked about apart", async ({
  page,
}) => {
  await seedStorage(page, PROGRESS);
  await open(page);
  await play(page, "h2e2");
  await register(page, "Lan");
  const shares = page.getByRole("group");
  await expect(shares).toContainText([
    "Games played: 1",
    "Lessons finished: 2",
    "Puzzles tried: 1",
  ]);
  await expectAccessible(page);
  await button(shares.first(), "Move here").tap();
  await expect(shares).toHaveCount(2);
  expect(await stored(page)).toMatchObject(PROGRESS);

  await register(page, "Bé Na");
  await button(shares.first(), "Move here").tap();
  await expect(page.getByText("The guest’s lessons are now yours.")).toBeVisible();
  await expect(shares).toContainText(["Puzzles tried: 1"]);
});

test("records that would not fit once sealed all stay with the guest", async ({ page }) => {
  await chooseFiles(page, { "club.pgn": CLUB });
  await button(page, "Save all").tap();
  await register(page, "Lan");
  await fillStorage(page);
  await page.evaluate(() => (localStorage.filler = localStorage.filler.slice(150_100)));
  const before = await stored(page);
  await button(page, "Move here").tap();
  await expect(alert(page)).toContainText("nothing was moved");
  expect(await stored(page)).toEqual(before);
});

test("one damaged document is reported, and the rest open", async ({ page }) => {
  await playAs(page, "Lan", "h2e2");
  const key = Object.keys(await stored(page)).find((key) => key.includes("/game/"));
  await open(page, "new?opponent=local");
  await play(page, "b2e2");
  await page.evaluate(
    (key) => (localStorage[key] = localStorage[key].replace(':"', ':"AAAA')),
    key,
  );
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(alert(page)).toContainText("It is damaged.");
  await expect(page.locator("[data-game]")).toHaveCount(1);
});

test("games against the computer give a rating, and carry the account's name", async ({ page }) => {
  await register(page, "Lan");
  for (const undoes of [false, true, false]) {
    await open(page, "new?opponent=computer&level=3");
    await expect(page.locator(".near")).toContainText("Lan");
    await play(page, "h2e2");
    if (undoes) {
      await button(page, "Undo").tap();
      await play(page, "b2e2");
    }
    await fromMenu(page, "Resign");
    await button(page, "Red resigns").tap();
    await expect(button(page, "Play again")).toBeVisible();
  }
  await visit(page, "account");
  await expect(page.getByRole("row", { name: "Tea seller" }).getByRole("cell")).toHaveText([
    "0",
    "0",
    "3",
  ]);
  await expect(page.getByRole("img", { name: "Rating over the last 2 games" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play your even match: Postman" }).tap();
  await expect(page.locator(".far")).toContainText("Postman");
});

test("a rated loss stands, once, after Undo and after its games are deleted", async ({ page }) => {
  await open(page, "new?opponent=computer&level=3");
  await play(page, "h2e2");
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await fromMenu(page, "Resign");
  await button(page, "Red resigns").tap();
  await button(page.getByRole("dialog"), "Close").tap();
  await button(page, "Undo").tap();
  await expect(page.getByText("The result stands.")).toBeVisible();
  await play(page, "h0g2");
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(page.locator("[data-game] .badge")).toHaveText(["Unfinished", "Black wins"]);

  await open(page);
  await fromMenu(page, "Resign");
  await button(page, "Red resigns").tap();
  const expectOneLoss = async () => {
    await visit(page, "account");
    await expect(page.getByText("985 ± 249")).toBeVisible();
    const row = page.getByRole("row", { name: "As Red" });
    await expect(row.getByRole("cell")).toHaveText(["0", "0", "1"]);
  };
  await expectOneLoss();
  await visit(page, "library");
  for (const left of [1, 0]) {
    await page.getByRole("button", { name: /^More/ }).first().tap();
    await button(sheet(page), "Delete this game").tap();
    await expect(page.locator("[data-game]")).toHaveCount(left);
  }
  await expectOneLoss();
});

test("a name follows the player to another form, and a password does not", async ({ page }) => {
  await visit(page, "account/login");
  await page.locator("[name=username]").fill("Lan & 兰+1");
  await page.locator("[name=password]").fill(PASSWORD);
  await page.getByRole("link", { name: "Forgot the password?" }).tap();
  await expect(page.locator("[name=code]")).toHaveValue("");
  await expect(page.locator("[name=username]")).toHaveValue("Lan & 兰+1");
  await expect(heading(page)).toBeFocused();
  await page.locator("[name=code]").fill("ABCD");
  await page.locator("[name=new-password]").fill(PASSWORD);
  await visit(page, "account/register");
  await expect(page.locator("[name=code]")).toHaveCount(0);
  for (const name of ["new-password", "again"]) {
    await expect(page.locator(`[name=${name}]`)).toHaveValue("");
  }
});

test("a player who is signed in need not give their name to reset a password", async ({ page }) => {
  await register(page, "Lan");
  await visit(page, "account/recover");
  await expect(page.locator("[name=username]")).toHaveValue("Lan");
});
