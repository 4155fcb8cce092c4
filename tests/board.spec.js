// The board under a finger, a mouse and a keyboard.

import { expect, test } from "./fixtures.js";
import {
  START_FEN,
  board,
  button,
  centre,
  fen,
  toggleSwitch,
  open,
  play,
  playFrom,
  point,
  sheet,
  status,
  tap,
  touchscreen,
  visit,
} from "./player.js";

test.use({ reducedMotion: "no-preference" });

const CENTRAL_CANNON = /^rnbakabnr\/9\/1c5c1\/p1p1p1p1p\/9\/9\/P1P1P1P1P\/1C2C4\/9\/RNBAKABNR b/;
const marks = (page, kind) => board(page).locator(`.mark.${kind}`);

/** Puts a finger down on one point and slides it to another. Gives the way to lift it, there or at `last`. */
async function slide(page, from, to) {
  const touch = await touchscreen(page);
  await touch("touchStart", await centre(page, from));
  await touch("touchMove", await centre(page, to));
  await expect(page.locator(".held")).toBeVisible();
  return async (last) => {
    if (last) await touch("touchMove", last);
    await touch("touchEnd");
  };
}

async function expectOn(drawn, name, pixels = 2) {
  const { x, y, width, height } = await drawn.boundingBox();
  const wanted = await centre(drawn.page(), name);
  expect(Math.hypot(x + width / 2 - wanted.x, y + height / 2 - wanted.y)).toBeLessThan(pixels);
}

test("a first visit is ready to move, with nothing in the way", async ({ page }) => {
  await page.goto("./");
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  await expect(sheet(page)).toBeHidden();
  await expect(status(page)).toHaveAttribute("data-result", "*");
  await expect(page.locator("[data-square]")).toHaveCount(90);
  await expect(point(page, "h2")).toHaveAccessibleName("h2, red cannon");
});

test("a tap selects, a tap on another own piece reselects, and the last move is marked", async ({
  page,
}) => {
  await open(page);
  await tap(page, "b0");
  await expect(marks(page, "destination")).toHaveCount(2);
  await expect(page.locator(".hand.selected .piece")).toHaveCSS("animation-name", /pulse/);
  await tap(page, "h2 e2");
  await expect(board(page)).toHaveAttribute("data-fen", CENTRAL_CANNON);
  await expect(marks(page, "last-move")).toHaveCount(2);
  await expect(marks(page, "destination")).toHaveCount(0);
});

test("the lifted piece stays over its point when the board is flipped or the phone turned", async ({
  page,
}) => {
  const lifted = page.locator(".hand .piece");
  await open(page);
  await tap(page, "b0");
  await expectOn(lifted, "b0", 3);
  await button(page, "Flip").tap();
  await expectOn(lifted, "b0", 3);
  await page.setViewportSize({ width: 760, height: 390 });
  await expectOn(lifted, "b0", 3);
  await tap(page, "c2");
  await expect(lifted).toBeHidden();
});

test("a general in check takes its ring along when it is lifted", async ({ page }) => {
  await open(page, "analysis?fen=3k5/9/9/9/4r4/9/9/9/9/4K3R w");
  await tap(page, "e0");
  await expect(page.locator(".hand .mark.check")).toBeVisible();
  await expect(marks(page, "check")).toHaveCount(0);
});

test("each diagram of the rules rings the piece whose moves it shows", async ({ page }) => {
  await visit(page, "rules");
  const diagrams = page.locator(".diagram:has(.destination)");
  await expect(diagrams).toHaveCount(8);
  await expect(diagrams.locator(".mark.hint")).toHaveCount(8);
});

test("a step back that comes at once after a move counts from that move", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  await tap(page, "h9");
  await point(page, "g7").evaluate((point) => {
    point.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
  });
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await expect(board(page)).toHaveAttribute("data-fen", CENTRAL_CANNON);
});

test("a dragged piece moves when the finger lifts", async ({ page }) => {
  await open(page);
  const lift = await slide(page, "h2", "e2");
  expect(await fen(page)).toBe(START_FEN);
  await expectOn(page.locator(".held .piece"), "e2");
  await lift();
  await expect(board(page)).toHaveAttribute("data-fen", CENTRAL_CANNON);
});

test("turning the phone in mid-drag makes no move", async ({ page }) => {
  await open(page);
  const lift = await slide(page, "h2", "e2");
  await page.setViewportSize({ width: 760, height: 390 });
  await expect(page.locator(".held")).toHaveCount(0);
  await lift();
  expect(await fen(page)).toBe(START_FEN);
});

test("a board that is flipped in mid-drag lets go of the piece, and plays on", async ({ page }) => {
  await open(page);
  const lift = await slide(page, "h0", "g2");
  await button(page, "Flip").press("Enter");
  await lift({ x: 200, y: 10 });
  await expect(page.locator(".held")).toHaveCount(0);
  await play(page, "h2e2");
});

test.describe("with a mouse and a keyboard", () => {
  test.use({ viewport: { width: 1180, height: 820 }, hasTouch: false, isMobile: false });

  test("the mouse clicks and drags", async ({ page }) => {
    await open(page);
    await point(page, "h2").click();
    await point(page, "e2").click();
    await point(page, "h9").dragTo(point(page, "g7"));
    await expect(point(page, "g7")).toHaveAccessibleName("g7, black horse");
  });

  test("the keyboard moves, and the move is announced", async ({ page }) => {
    await open(page);
    await page.locator("[data-square][tabindex='0']").focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowUp"])
      await page.keyboard.press(key);
    await expect(page.locator(":focus")).toHaveAccessibleName("e4, legal move");
    await page.keyboard.press("Space");
    await expect(page.getByRole("status")).toHaveText(/red soldier from e3 to e4.*Black to move/);
  });
});

test("a refused move says why, and marks the piece to blame", async ({ page }) => {
  for (const [position, taps, words, culprit] of [
    [START_FEN, "b0 d1", "The elephant blocks this horse’s leg.", "c0"],
    ["3k5/9/9/r8/9/9/9/C8/9/4K4 w", "a2 a6", "The cannon needs a screen", "a6"],
    ["4k4/9/9/9/4C4/9/9/9/9/4K4 w", "e5 a5", "The generals may not face each other", "e9"],
    ["3k5/9/9/9/4r4/9/9/R8/9/4K4 w", "a2 a3", "still in check from the chariot", "e5"],
  ]) {
    await test.step(words, async () => {
      await playFrom(page, position);
      const [before, frame] = [await fen(page), await board(page).boundingBox()];
      await tap(page, taps);
      await expect(page.getByRole("alert")).toContainText(words);
      await expectOn(marks(page, "culprit"), culprit);
      expect([await fen(page), await board(page).boundingBox()]).toEqual([before, frame]);
    });
  }
});

test("a message does not move the move list", async ({ page }) => {
  await open(page);
  await play(page, "h2e2 h9g7");
  const place = await button(page, "Previous move").boundingBox();
  await tap(page, "b0 d1");
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await button(page, "Previous move").boundingBox()).toEqual(place);
});

test("check is marked on the general", async ({ page }) => {
  await playFrom(page, "4k4/9/9/9/9/R8/9/9/9/3K5 w");
  await play(page, "a4a9");
  await expectOn(marks(page, "check"), "e9");
});

test("with confirmation on, a move waits", async ({ page }) => {
  await open(page);
  await button(page, "More").tap();
  await toggleSwitch(page, "Confirm each move");
  await button(sheet(page), "Close").tap();
  await tap(page, "h2 e2");
  await expect(status(page)).toContainText("Play C2=5?");
  expect(await fen(page)).toBe(START_FEN);
  await button(page, "Confirm").tap();
  await expect(board(page)).toHaveAttribute("data-fen", CENTRAL_CANNON);
});

test("flipping turns the board, and face to face turns the far side's pieces", async ({ page }) => {
  await open(page);
  const corner = await centre(page, "a0");
  await button(page, "Flip").tap();
  await expect.poll(() => centre(page, "i9")).toEqual(corner);
  await button(page, "More").tap();
  await toggleSwitch(page, "Face to face");
  await button(sheet(page), "Close").tap();
  await expect(board(page).locator(".red .turned")).toHaveCount(16);
  await play(page, "h2e2");
});

test("moves slide, unless reduced motion is asked for", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  const moved = board(page).locator(".sliding");
  await expect(moved).toHaveCSS("animation-name", "slide");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(moved).toHaveCSS("animation-name", "none");
});

test("a move is heard, unless muted", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.tones = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      globalThis.tones += 1;
      globalThis.peak = Math.max(...this.buffer.getChannelData(0));
      start.apply(this, when);
    };
  });
  const tones = () => page.evaluate(() => globalThis.tones);
  await open(page);
  await play(page, "h2e2 h9g7");
  await expect.poll(tones).toBe(2);
  const peak = await page.evaluate(() => globalThis.peak);
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(1);
  await button(page, "More").tap();
  await toggleSwitch(page, "Sound");
  await button(sheet(page), "Close").tap();
  const before = await tones();
  await play(page, "h0g2");
  expect(await tones()).toBe(before);
});

test("board and actions fit each screen with no scrolling", async ({ page }) => {
  await open(page);
  await play(page, "h2h9 i9h9");
  await tap(page, "b0 d1");
  const parts = [board(page), page.getByRole("alert"), button(page, "Undo"), button(page, "More")];
  for (const [width, height] of [
    [360, 640],
    [390, 760],
    [844, 390],
    [820, 1180],
    [1180, 820],
  ]) {
    await test.step(`${width}×${height}`, async () => {
      await page.setViewportSize({ width, height });
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
      const scrolled = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(scrolled).toEqual([width, height]);
      const step = (await point(page, "a0").boundingBox()).width;
      if (width < 400) expect(step * 9).toBeCloseTo(width, 0);
    });
  }
});
