// Nothing is lost: not to a reload, Back or a second tab, nor to full, forbidden or corrupt storage.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import {
  START_FEN,
  board,
  button,
  fen,
  fillStorage,
  open,
  play,
  status,
  stored,
  visit,
} from "./player.js";
import { games } from "./records.js";

const gameKeys = async (page) =>
  Object.keys(await stored(page)).filter((key) => key.includes("/game/"));

async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export").first().tap();
  return readFileSync(await (await download).path(), "utf8");
}

test("a move is stored without a walk through the library", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const { key } = Storage.prototype;
    globalThis.walked = 0;
    Storage.prototype.key = function (index) {
      globalThis.walked++;
      return key.call(this, index);
    };
  });
  await play(page, "h2e2 h9g7");
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  expect(await page.evaluate(() => globalThis.walked)).toBe(0);
  expect(await gameKeys(page)).toHaveLength(1);
});

test("the game outlives a reload, Back and a closed tab", async ({ page, context }) => {
  await visit(page, "library");
  await open(page, "new?opponent=local");
  await play(page, "h2e2 h9g7");
  const position = await fen(page);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-fen", position);
  await page.goBack();
  await expect(games(page)).toHaveCount(1);
  await page.goForward();
  await expect(board(page)).toHaveAttribute("data-fen", position);
  await page.close();

  const next = await context.newPage();
  await open(next);
  await expect(next.locator("[data-ply]")).toHaveText(["C2=5", "H8+7"]);
});

test("a second tab follows the first", async ({ page, context }) => {
  await open(page);
  await play(page, "h2e2");
  const other = await context.newPage();
  await open(other);
  await play(other, "h9g7");
  await expect(board(page)).toHaveAttribute("data-fen", await fen(other));
  await play(page, "h0g2");
  expect(await gameKeys(page)).toHaveLength(1);
});

test("two tabs that diverge keep two games", async ({ page, context }) => {
  await open(page);
  await play(page, "h2e2");
  const other = await context.newPage();
  // A frozen tab hears no storage events.
  await other.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await open(other);
  await play(page, "h9g7");
  await expect.poll(() => stored(other)).toEqual(await stored(page));
  await play(other, "b9c7");
  await expect(status(other)).toContainText("Both games are kept.");
  await button(other, "Library").tap();
  await expect(games(other)).toHaveCount(2);
});

test("a move that another tab overwrites at the same instant is kept, and that is said", async ({
  page,
  context,
}) => {
  await open(page);
  await play(page, "h2e2");
  const other = await context.newPage();
  await open(other);
  // Until it has moved, this tab sees storage as it was, as each does for some milliseconds.
  await other.evaluate(() => {
    const [before, { getItem }] = [{ ...localStorage }, Storage.prototype];
    Storage.prototype.getItem = (key) => before[key] ?? null;
    globalThis.catchUp = () => void (Storage.prototype.getItem = getItem);
  });
  await play(page, "h9g7");
  await play(other, "b9c7");
  await other.evaluate(() => globalThis.catchUp());
  await expect(status(page)).toContainText("Both games are kept.");
  await expect(page.locator("[data-ply]")).toHaveText(["C2=5", "H8+7"]);
  await expect(other.locator("[data-ply]")).toHaveText(["C2=5", "H2+3"]);
  expect(await gameKeys(page)).toHaveLength(2);
});

test("unsaved moves are written as soon as another tab frees room", async ({ page, context }) => {
  await page.goto("./licenses.txt");
  await fillStorage(page);
  await open(page);
  await play(page, "h2e2 h9g7");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  const other = await context.newPage();
  await other.goto("./licenses.txt");
  await other.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await open(other);
  await expect(other.locator("[data-ply]")).toHaveCount(2);
});

test("when storage fills up, the game in progress is still saved", async ({ page }) => {
  await open(page);
  await fillStorage(page);
  await play(page, "h2e2 h9g7");
  await page.reload();
  await expect(page.locator("[data-ply]")).toHaveCount(2);
});

test("an invitation that cannot be stored says so", async ({ page }) => {
  await page.goto("./licenses.txt");
  await fillStorage(page);
  await page.goto("./#/new?opponent=friend");
  await expect(page.locator("[data-invite]")).toBeAttached();
  await expect(page.getByRole("alert")).toContainText("Storage is full");
});

test("with no room at all there is a warning and an export, and play goes on", async ({ page }) => {
  await page.goto("./licenses.txt");
  await fillStorage(page);
  await open(page);
  await play(page, "h2e2 h9g7");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(await exported(page)).toContain("1. H2-E2 H9-G7");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await play(page, "h0g2");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(page.locator("[data-ply]")).toHaveCount(3);
});

test("a setting that cannot be stored says so", async ({ page }) => {
  await open(page);
  await fillStorage(page);
  await button(page, "Settings").tap();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Nothing can be saved");
});

test("forbidden storage gives a warning and an export, and play goes on", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await open(page);
  await expect(page.getByRole("alert")).toContainText("The browser blocks storage");
  await play(page, "h2e2 h9g7");
  expect(await exported(page)).toContain("1. H2-E2 H9-G7");
});

for (const [text, cause] of [
  ['{"version":1,"data":{"mov', "It is damaged."],
  ['{"version":99,"data":{}}', "A newer Chuhe saved it."],
]) {
  test(`an unreadable game is kept untouched and can be exported: ${cause}`, async ({ page }) => {
    await open(page);
    await play(page, "h2e2");
    const [key] = await gameKeys(page);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
    await play(page, "b2e2");
    await page.getByRole("link", { name: "Library" }).tap();
    expect(await exported(page)).toBe(text);
    expect((await stored(page))[key]).toBe(text);
  });
}
