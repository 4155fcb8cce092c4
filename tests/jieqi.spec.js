// Jieqi at this device: for two, and against the computer.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  expectResult,
  fen,
  fromMenu,
  open,
  play,
  plies,
  point,
  sheet,
  status,
  stored,
  tap,
  touchscreen,
  visit,
} from "./player.js";

const START = /^xxxxkxxxx\/9\/1x5x1\/x1x1x1x1x\/9\/9\/X1X1X1X1X\/1X5X1\/9\/XXXXKXXXX w /;

const backs = (page) => board(page).locator(".face-down:not(.taken)");
const tray = (page, seat) => page.locator(`.${seat} .with-backs`);
const storedMoves = async (page) =>
  Object.entries(await stored(page))
    .filter(([key]) => key.includes("/game/"))
    .map(([, text]) => JSON.parse(text).data.moves)
    .join("");

/** How many pieces each row of "Still hidden" counts, the far side's first. */
const hiddenCounts = (page) =>
  page
    .locator(".pool")
    .evaluateAll((pools) =>
      pools.map((pool) => [...pool.children].reduce((sum, it) => sum + +it.dataset.count, 0)),
    );

/** Which sides of the piece that turns over can be seen, so many milliseconds into its move. */
const sidesShownAt = (page, time) =>
  page.locator(".turning > g").evaluateAll((sides, time) => {
    document.getAnimations().forEach((animation) => (animation.currentTime = time));
    const shown = sides.filter((side) => side.getBoundingClientRect().width > 10);
    return shown.map((side) => side.getAttribute("class"));
  }, time);

async function resign(page) {
  await fromMenu(page, "Resign");
  await button(sheet(page), "Red resigns").tap();
  await expectResult(page, "0-1", "resignation");
}

test("two at one device turn pieces over, are told why not, undo and reload", async ({ page }) => {
  await open(page);
  const size = await board(page).boundingBox();
  await button(page, "New").tap();
  await sheet(page).getByRole("radio", { name: "Jieqi" }).check();
  await sheet(page).getByRole("radio", { name: "Same device" }).check();
  await sheet(page).locator("summary").tap();
  await expect(sheet(page).getByRole("combobox", { name: "Handicap" })).toHaveCount(0);
  await expect(sheet(page).getByRole("radio", { name: "WXF rules" })).toHaveCount(0);
  await sheet(page).getByRole("radio", { name: "Both players" }).check();
  await expectAccessible(page);
  await button(sheet(page), "Start").tap();

  await expect(board(page)).toHaveAttribute("data-fen", START);
  await expect(backs(page)).toHaveCount(30);
  await expect(point(page, "h2")).toHaveAccessibleName("h2, red face-down piece");
  await expect(page.getByRole("link", { name: "Learn jieqi" })).toBeVisible();
  await expectAccessible(page);

  await tap(page, "d0 c1");
  await expect(status(page)).toContainText("can only go to the palace centre");
  await tap(page, "b0 b1");
  await expect(status(page)).toContainText("Face down, it moves as the horse.");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await play(page, "b2b9");
  expect(await sidesShownAt(page, 100)).toEqual(["reverse"]);
  expect(await sidesShownAt(page, 450)).toEqual(["obverse"]);
  await expect(status(page)).toContainText("It turns over");
  await expect(tray(page, "near").locator("use")).toHaveCount(1);
  expect(await hiddenCounts(page)).toEqual([14, 14]);
  expect(await board(page).boundingBox()).toEqual(size);

  const played = await fen(page);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-fen", played);
  await button(page, "Undo").tap();
  await expect(status(page)).toContainText("shuffled back");
  await expect(backs(page)).toHaveCount(30);
  await expect(backs(page).locator("use")).toHaveCount(0);
  expect(await hiddenCounts(page)).toEqual([15, 15]);

  await button(page, "New").tap();
  await expect(sheet(page).getByRole("radio", { name: "Jieqi" })).toBeChecked();
  await expect(sheet(page).locator("summary")).toContainText("Open captures");
});

test("a capture shows only under its capturer's finger, until the end", async ({ page }) => {
  await open(page, "new?variant=jieqi");
  await play(page, "b2b9");
  await expect(status(page)).toContainText("hold the face-down piece");
  // Black has turned nothing over, so the general is all that the page may know of Black.
  const blackPool = async () => (await fen(page)).split(" ")[2].replaceAll(/[A-Z]\d/g, "");
  expect(await blackPool()).toBe("r2a2c2p5n2b2");
  expect(await hiddenCounts(page)).toEqual([15, 14]);
  await expect(status(page)).toContainText("Takes the black face-down piece");
  await expect(tray(page, "near").locator("use")).toHaveCount(0);
  await expectAccessible(page);

  const touch = await touchscreen(page);
  const { x, y } = await page.getByRole("button", { name: "Hold to look" }).boundingBox();
  await touch("touchStart", { x: x + 10, y: y + 10 });
  const glimpsed = await page.locator(".secret use").getAttribute("href");
  await touch("touchEnd");
  await expect(tray(page, "near").locator("use")).toHaveCount(0);

  const during = await plies(page).first().textContent();
  await fromMenu(page, "Share");
  await expect(sheet(page)).toContainText(/b2b9[RACPNB](?![racpnb])/);
  await page.keyboard.press("Escape");
  await resign(page);
  await expect(tray(page, "near").locator("use")).toHaveAttribute("href", glimpsed);
  const taken = sheet(page)
    .getByText("Red took")
    .locator("..")
    .getByRole("img", { name: "Captured" });
  await expect(taken).toBeInViewport({ ratio: 1 });
  await expect(taken.locator("use")).toHaveAttribute("href", glimpsed);
  await expect(plies(page).first()).not.toHaveText(during);
  await button(page, "Play again").tap();
  await expect(board(page)).toHaveAttribute("data-fen", START);
});

test("the computer is told no capture, and stores none of its own", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    globalThis.positions = [];
    Worker.prototype.postMessage = function (line, ...rest) {
      if (String(line).startsWith("position")) globalThis.positions.push(line);
      return post.call(this, line, ...rest);
    };
  });
  const told = () => page.evaluate(() => globalThis.positions.at(-1));
  // Once Red has taken the piece on i6, Black's only move takes the one on c0.
  const forced = "3k5/R8/9/8x/8R/9/1P7/b8/9/2X1K4_w_N1P1r1p1";
  await open(page, `new?opponent=computer&level=1&fen=${forced}`);
  await play(page, "i5i6");
  await expect(plies(page)).toHaveCount(2);
  expect(await told()).toMatch(/moves i5i6$/);
  await expect(tray(page, "near").locator("use")).toHaveCount(1);
  await expect(tray(page, "far").getByRole("img")).toHaveAccessibleName(/face-down piece ×1/);
  await expect(page.locator(".peek")).toHaveCount(0);
  expect(await hiddenCounts(page)).toEqual([1, 2]);
  // The stored moves name one captured piece, and it is Black's.
  expect((await storedMoves(page)).match(/~./g)).toEqual([expect.stringMatching(/~[rp]/)]);

  await button(page, "Hint").tap();
  await expect(status(page)).toContainText("Look at this");
  expect(await told()).toMatch(/moves i5i6[rp] a2c0$/);
  await resign(page);
  await expect(tray(page, "far").locator("use")).toHaveCount(1);
});

test("a game without help moves the jieqi rating, and no other", async ({ page }) => {
  await open(page, "new?opponent=computer&level=1&variant=jieqi");
  await play(page, "a3a4");
  await expect(plies(page)).toHaveCount(2);
  await resign(page);
  await expect(page.locator(".rating-change")).toContainText("Jieqi rating");
  await button(page, "Play again").tap();
  await play(page, "a3a4");
  await button(page, "Undo").tap();
  await play(page, "a3a4");
  await resign(page);
  await expect(button(page, "Play again")).toBeVisible();
  await expect(page.locator(".rating-change")).toHaveCount(0);

  await visit(page, "account");
  const card = (name) =>
    page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
  await expect(card("Jieqi rating").locator(".rating")).toBeVisible();
  await expect(card("Rating")).toContainText("Finish a game against the computer");
  await expectAccessible(page);
});

test("a chase names no face-down piece, and the rules begin with jieqi's", async ({ page }) => {
  await open(page, "new?fen=1x2k4/9/9/2a6/9/9/9/2A6/9/1C1K5_w_r1");
  await play(page, "c2b3 c6b5 b3c2 b5c6");
  await expect(status(page)).toContainText("Red is chasing the face-down piece.");
  await fromMenu(page, "Rules");
  await expect(page.locator(".article h2").first()).toHaveText("Jieqi: face-down pieces");
});

test("jieqi's own draws are told in its words", async ({ page }) => {
  await open(page, "new?fen=3k5/9/9/9/9/9/9/9/4a4/4K4_w_R0r0");
  await play(page, "e0e1");
  await expectResult(page, "1/2-1/2", "insufficient-material");
  await expect(status(page)).toContainText("Only the two generals are left.");
  await open(page, "new?fen=3k5/9/9/9/3a5/9/9/9/9/4K4_w_R0r0_79_60");
  await play(page, "e0e1");
  await expectResult(page, "1/2-1/2", "move-limit");
  await expect(status(page)).toContainText("Each side made 40 moves without a capture.");
});
