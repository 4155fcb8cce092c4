// Showing a record to a class: arrows and rings, the projector, the score sheet and the animation.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  centre,
  fen,
  fromMenu,
  open,
  play,
  point,
  sheet,
  tap,
  touchscreen,
} from "./player.js";
import { openRecord, print, saveAs, scoresheet } from "./records.js";

const LESSON = `[Title "Central <cannon> & co"] {[%csl Yh2] Which piece first?}
  1. h2e2! {[%cal Re2e6] It aims at the soldier.} h9g7 (1... b9c7 {The other horse.}) 2. h0g2 *`;

const arrows = (page) => page.locator(".sketch .sketched path");
const rings = (page) => page.locator(".sketch .sketched circle");

test("a finger draws arrows and rings, which stay with their move and go out in PGN", async ({
  page,
}) => {
  await open(page, "analysis?moves=h2e2");
  const before = await fen(page);
  await fromMenu(page, "Draw arrows");
  await expectAccessible(page);
  const touch = await touchscreen(page);
  await touch("touchStart", await centre(page, "h9"));
  await touch("touchMove", await centre(page, "g7"));
  await touch("touchEnd");
  await page.getByRole("radio", { name: "Red" }).check();
  await tap(page, "e6 a0 a0");
  await expect(arrows(page)).toHaveCount(1);
  await expect(rings(page)).toHaveCount(1);
  await expect(board(page)).toHaveAttribute("data-fen", before);
  const [ring, under] = [await rings(page).boundingBox(), await centre(page, "e6")];
  expect(
    Math.hypot(ring.x + ring.width / 2 - under.x, ring.y + ring.height / 2 - under.y),
  ).toBeLessThan(1);

  await button(page, "Clear").tap();
  await expect(arrows(page)).toHaveCount(0);
  await button(page.locator(".actions"), "Undo").tap();
  await button(page, "Previous").tap();
  await expect(arrows(page)).toHaveCount(0);
  await button(page, "Done").tap();
  await play(page, "h2e2");
  await expect(arrows(page)).toHaveCount(1);

  await page.reload();
  await expect(board(page)).toBeVisible();
  await page.keyboard.press("End");
  await expect(rings(page)).toHaveCount(1);
  await fromMenu(page, "Share");
  expect((await saveAs(page, "PGN")).bytes.toString()).toContain("H2-E2 {[%csl Re6][%cal Gh9g7]}");
});

test("the right button and the keyboard draw too, from either side of the board", async ({
  page,
}) => {
  await open(page, "analysis?moves=h2e2&side=black");
  for (const name of ["b9", "c7"]) {
    const { x, y } = await centre(page, name);
    await page.mouse.move(x, y);
    if (name === "b9") await page.keyboard.down("Alt");
    await page.mouse[name === "b9" ? "down" : "up"]({ button: "right" });
  }
  await page.keyboard.up("Alt");
  await fromMenu(page, "Draw arrows");
  for (const name of ["a9", "a8"]) await point(page, name).press("Enter");
  await button(page, "Done").tap();
  await fromMenu(page, "Share");
  expect((await saveAs(page, "PGN")).bytes.toString()).toContain("{[%cal Ga9a8,Bb9c7]}");
});

test("the projector fills the screen, and the keys walk the moves and the variations", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openRecord(page, LESSON);
  await expect(scoresheet(page)).not.toContainText("%c");
  await fromMenu(page, "Projector");
  await page.waitForFunction(() => document.fullscreenElement);
  await expect(rings(page)).toHaveCount(1);
  expect((await board(page).boundingBox()).height).toBeGreaterThan(680);
  await page.keyboard.press("ArrowRight");
  const comment = page.getByText("It aims at the soldier.");
  expect(await comment.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(
    30,
  );
  await expect(arrows(page)).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("1… H2+3");
  const shown = await fen(page);
  await page.keyboard.press("Escape");
  await expect(scoresheet(page)).toBeVisible();
  await page.waitForFunction(() => !document.fullscreenElement);
  await expect(board(page)).toHaveAttribute("data-fen", shown);
});

test("a remote control reads a long comment to its end before the next move", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openRecord(page, `{${"Look at the centre. ".repeat(45)}} 1. h2e2 *`);
  await fromMenu(page, "Projector");
  const [comment, move] = [page.locator(".comment"), page.getByRole("heading", { level: 2 })];
  const unread = () => comment.evaluate((it) => it.scrollHeight - it.clientHeight - it.scrollTop);
  expect(await unread()).toBeGreaterThan(100);
  while ((await unread()) > 1) {
    await page.keyboard.press("PageDown");
    await expect(move).toHaveText("Red to move.");
  }
  await page.keyboard.press("PageDown");
  await expect(move).toHaveText("1. C2=5");
});

test("a record prints as a score sheet, in place of the app", async ({ page }) => {
  await openRecord(page, LESSON);
  await fromMenu(page, "Print");
  await expectAccessible(page);
  await print(page, "Print");
  const paper = page.locator(".paper");
  await expect(board(page)).toBeHidden();
  await expect(paper.locator("h1")).toHaveText("Central <cannon> & co");
  await expect(paper.locator("figcaption")).toHaveText([
    "Red to move.",
    "After 1. C2=5!",
    "After 2. H2+3",
  ]);
  await expect(paper.getByText("1… H2+3 The other horse.")).toBeVisible();
  expect((await paper.locator(".round").first().boundingBox()).height).toBeLessThan(50);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "screen" });
  await button(sheet(page), "Close").tap();
  await expect(paper).toHaveCount(0);
});

test("a GIF plays the line from its start to its end", async ({ page }) => {
  await openRecord(page, LESSON);
  await fromMenu(page, "Share");
  const { name, bytes } = await saveAs(page, "GIF");
  expect([name.slice(-4), bytes.subarray(0, 6).toString()]).toEqual([".gif", "GIF89a"]);
  await expectAccessible(page);
  const seen = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const count = decoder.tracks.selectedTrack.frameCount;
    const hasRedPiece = async (frameIndex) => {
      const canvas = new OffscreenCanvas(470, 572).getContext("2d");
      canvas.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      // The middle of h2 and of e2.
      return [385, 235].map((x) =>
        canvas
          .getImageData(x - 8, 419, 16, 16)
          .data.some((red, at, all) => at % 4 === 0 && red > 160 && all[at + 1] < 60),
      );
    };
    return [count, await hasRedPiece(0), await hasRedPiece(count - 1)];
  }, bytes.toString("base64"));
  expect(seen).toEqual([13, [true, false], [false, true]]);
});

test("the game in progress is shared as a GIF", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  await fromMenu(page, "Share");
  await button(sheet(page), "Share as an animation").tap();
  await expect(sheet(page).getByRole("img", { name: "GIF" })).toBeVisible();
});
