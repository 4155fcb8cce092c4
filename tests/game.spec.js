// Two people play at one device.

import { expect, test } from "./fixtures.js";
import {
  SHORT_MATE,
  START_FEN,
  board,
  button,
  clocks,
  expectResult,
  fen,
  fromMenu,
  open,
  play,
  playFrom,
  point,
  sheet,
  startGame,
  status,
  visit,
} from "./player.js";

test.use({ reducedMotion: "no-preference" });

test("a game to mate, with names, captures, the result and another game", async ({ page }) => {
  await open(page);
  await fromMenu(page, "Names");
  await page.getByLabel("Red’s name").fill("<b>老王</b>");
  await button(page, "Done").tap();
  await play(page, SHORT_MATE);
  await expectResult(page, "1-0", "checkmate");
  await expect(sheet(page).getByRole("heading")).toHaveText("Red wins: <b>老王</b>");
  await expect(sheet(page)).toContainText("Double cannons · 4 moves");
  await expect(page.locator(".near .captures")).toHaveAttribute(
    "aria-label",
    "Captured: soldier ×1",
  );

  await expect(sheet(page)).toContainText("the players exchange sides");
  await button(page, "Play again").tap();
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  await expect(page.locator(".near")).toContainText("<b>老王</b>");
  await expect(page.locator(".near > .piece-icon .black")).toBeVisible();
  await button(page, "New").tap();
  await sheet(page).getByRole("radio", { name: "Same device" }).check();
  await expect(page.getByLabel("Black’s name")).toHaveValue("<b>老王</b>");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Library" }).tap();
  await page.locator("[data-game]").tap();
  await expectResult(page, "1-0", "checkmate");
});

test("the move list steps through the game, and undo takes a move back", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  const afterOne = await fen(page);
  await play(page, "h9g7 h0g2");
  await page.getByRole("button", { name: "C2=5" }).tap();
  await expect(board(page)).toHaveAttribute("data-fen", afterOne);
  await button(page, "Previous move").tap();
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  await button(page, "Undo").tap();
  await expect(page.locator("[data-ply]")).toHaveText(["C2=5", "H8+7"]);
});

test("a long move list that begins with Black keeps its rows, and follows an undo and a resize", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  const afterCannon = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 1";
  await playFrom(page, `${afterCannon}&moves=h9g7,h0g2,i9h9,i0h0,g6g5,h0h6,b9c7,b0c2,c6c5`);
  await play(page, "a0a1");
  await button(page, "Undo").tap();
  await play(page, "e3e4");
  const moves = page.locator("[data-ply]");
  await expect(moves).toHaveText("H8+7 H2+3 R9=8 R1=2 P7+1 R2+6 H2+3 H8+7 P3+1 P5+1".split(" "));
  await expect(moves.last()).toHaveAttribute("aria-current", "step");
  const boxes = await Promise.all((await moves.all()).map((move) => move.boundingBox()));
  const rows = boxes.map(({ y }) => Math.round((y - boxes[0].y) / boxes[0].height));
  expect(rows).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);

  await page.setViewportSize({ width: 360, height: 640 });
  await expect(moves.last()).toBeInViewport();
});

test("a player resigns, or both agree a draw", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  await fromMenu(page, "Resign");
  await button(page, "Red resigns").tap();
  await expectResult(page, "0-1", "resignation");
  await button(page, "Play again").tap();
  await fromMenu(page, "Agree a draw");
  await button(page, "We agree").tap();
  await expectResult(page, "1/2-1/2", "agreement");
});

test("handicaps of pieces and of moves", async ({ page }) => {
  await open(page);
  await startGame(page, "Same device", { Handicap: "Red gives both horses" });
  await expect(board(page)).toHaveAttribute("data-fen", /\/R1BAKAB1R w/);
  await startGame(page, "Same device", { Handicap: "Red takes two first moves" });
  await play(page, "h2e2");
  await page.reload();
  await expect(status(page)).toContainText("one more move for Red");
  await play(page, "h0g2 h9g7");
  await expect(page.getByRole("group", { name: "Moves" })).toContainText("Head start: C2=5");
});

/** Plays the first move of a three-minute game, and gives a way to set the seconds since then. */
async function startClock(page, kind) {
  const at = (seconds) => page.clock.setFixedTime(1_800_000_000_000 + seconds * 1000);
  await at(0);
  await open(page);
  await startGame(page, "Same device", { Clock: kind, "Time for each side": "3 min" });
  await play(page, "h2e2");
  return at;
}

test("clocks stay right across a pause and a reload, and the flag falls", async ({ page }) => {
  const at = await startClock(page, "Increment");
  await at(20);
  await expect(clocks(page)).toHaveText(["2:40", "3:05"]);
  await fromMenu(page, "Pause the clock");
  await at(1000);
  await button(page, "Resume").tap();
  await at(1030);
  await page.reload();
  await expect(clocks(page)).toHaveText(["2:10", "3:05"]);
  await page.goto("about:blank");
  await at(1161);
  await open(page);
  await expectResult(page, "1-0", "timeout");
});

test("a move's last seconds are the clock's large figure", async ({ page }) => {
  const at = await startClock(page, "Limit per move");
  await at(50);
  await expect(clocks(page)).toHaveText(["2:10", "3:00"]);
  await at(56);
  await expect(clocks(page)).toHaveText(["0:04", "3:00"]);
  await expect(page.locator(".far .clock small")).toHaveText("game 2:04");
  await at(61);
  await expectResult(page, "1-0", "timeout");
  await expect(clocks(page)).toHaveText(["0:00", "3:00"]);
  await expect(sheet(page)).toContainText("no more than 60 seconds");
});

test("the screen is kept awake while a game is under way", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => {
      globalThis.locks += 1;
      return { release: async () => void (globalThis.locks -= 1) };
    };
  });
  const locks = () => page.evaluate(() => globalThis.locks);
  await open(page);
  await play(page, "h2e2");
  await expect.poll(locks).toBe(1);
  await fromMenu(page, "Resign");
  await button(page, "Red resigns").tap();
  await expect.poll(locks).toBe(0);
});

test("a wake lock that is refused is asked for again at the next tap", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(globalThis, { allowed: false, granted: 0 });
    navigator.wakeLock.request = async () => {
      if (!globalThis.allowed) throw new DOMException("No", "NotAllowedError");
      globalThis.granted += 1;
      return { released: false, release: async () => {} };
    };
  });
  await open(page);
  await play(page, "h2e2");
  await page.evaluate(() => (globalThis.allowed = true));
  await play(page, "h9g7 h0g2");
  expect(await page.evaluate(() => globalThis.granted)).toBe(1);
});

test("a link replays its game, disturbs nothing, and can be played on from", async ({ page }) => {
  await open(page);
  await play(page, "c3c4");
  const mine = await fen(page);
  await open(page, `analysis?moves=${SHORT_MATE.replaceAll(" ", ",")}`);
  await expectResult(page, "1-0", "checkmate");
  await page.keyboard.press("Home");
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  await page.goBack();
  await expect(board(page)).toHaveAttribute("data-fen", mine);

  await playFrom(page, `${START_FEN}&moves=h2e2`);
  await play(page, "h9g7");
  await expect(point(page, "e2")).toHaveAccessibleName("e2, red cannon");
  await page.getByRole("link", { name: "Library" }).tap();
  await expect(page.locator("[data-game]")).toHaveCount(2);
  await page.locator("[data-game]").last().tap();
  await expect(board(page)).toHaveAttribute("data-fen", mine);
});

test("a bad link gets its cause and a way back", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  const mine = await fen(page);
  for (const [route, cause] of [
    ["analysis?fen=9/9 w", "A FEN has 10 rows."],
    ["analysis?fen=4k4/9/9/9/9/9/9/9/9/4K4 w", "The generals face each other"],
    ["analysis?moves=h2e2,b9d8", "blocks this horse’s leg"],
    ["analysis?moves=<i>%E0%A4", "is not written like h2e2"],
    ["new?opponent=computer&level=11", "says “11” for “level”"],
    ["nowhere", "There is no such page."],
  ]) {
    await visit(page, route);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.getByRole("link", { name: "Back to my game" }).tap();
    await expect(board(page)).toHaveAttribute("data-fen", mine);
  }
});

test("nobody loses on time while reading another page", async ({ page }) => {
  await page.clock.setFixedTime(1_800_000_000_000);
  await open(page);
  await startGame(page, "Same device", { Clock: "Limit per move" });
  await play(page, "h2e2");
  await fromMenu(page, "Rules");
  await expect(page.getByRole("heading", { name: "Rules", exact: true })).toBeVisible();
  await page.clock.setFixedTime(1_800_000_900_000);
  await page.goBack();
  await expect(status(page)).toContainText("The clock is paused.");
  await expect(clocks(page)).toHaveText(["10:00", "10:00"]);
});

test("a link that a chat app has mangled opens the same game", async ({ page }) => {
  const mate = "fen=3k5/9/9/9/9/R8/9/9/9/4K4+w&moves=a4d4";
  for (const route of [
    `analysis?${mate.replace("&", "&amp;")}`,
    `analysis?${mate}?from=singlemessage#wechat_redirect`,
    encodeURIComponent(`analysis?${mate}。`),
  ]) {
    await open(page);
    await expect(status(page)).toHaveAttribute("data-result", "*");
    await open(page, route);
    await expectResult(page, "1-0", "checkmate");
  }
});

test("a double tap does not reach through to the sheet that it opens", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  const { x, y, width, height } = await button(page, "New").boundingBox();
  // However busy the machine, the two taps come at once.
  await page.evaluate(() => {
    const backdate = (click) => Object.defineProperty(click, "timeStamp", { value: 0 });
    addEventListener("click", backdate, { capture: true });
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(button(sheet(page), "Start")).toBeVisible();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await button(sheet(page), "Close").tap();
  await expect(page.locator(".far")).not.toContainText("Computer");
});

test("on the smallest phone a finished game can still be stepped through", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await play(page, SHORT_MATE);
  await expect(button(page, "Play again")).toBeVisible();
  await button(sheet(page), "Close").tap();
  await button(page, "Previous move").tap();
  await expect(page.locator(".near")).toContainText("Earlier move");
});
