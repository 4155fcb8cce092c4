// Captures, checks and mates, the result, and the boards.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  SHORT_MATE,
  START_FEN,
  board,
  button,
  fromMenu,
  open,
  play,
  playFrom,
  seedStorage,
  sheet,
  toggleSwitch,
} from "./player.js";

/** Notes each sound's length in samples, each vibration, and each animation of a piece. */
async function watchSenses(page) {
  await page.addInitScript(() => {
    const senses = (globalThis.senses = { sounds: [], pulses: [], motions: [] });
    navigator.vibrate = (pattern) => senses.pulses.push(pattern.length);
    AudioBufferSourceNode.prototype.start = function () {
      senses.sounds.push(this.buffer.length);
    };
    addEventListener("animationstart", (event) => senses.motions.push(event.animationName));
  });
  return () => page.evaluate(() => globalThis.senses);
}

/** A rated game against level 1, in which Red is about to mate with two cannons. */
async function openNearWin(page) {
  await open(page, "new?opponent=computer&level=1");
  const [key, game] = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("/game/"));
    return [key, JSON.parse(localStorage[key])];
  });
  const moves = "a0a1 a6a5 a1a0 c6c5 h2e2 i6i5 e2e6 i5i4 b2b4 i4i3";
  game.data.moves = moves.replaceAll(/([a-i])(\d) ?/g, (_, file, rank) => {
    const code = 35 + 9 * rank + "abcdefghi".indexOf(file);
    return String.fromCharCode(code < 92 ? code : code + 1);
  });
  await seedStorage(page, { [key]: JSON.stringify(game) });
  await open(page);
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a capture and a check are seen and felt, until the sound is off", async ({ page }) => {
    const senses = await watchSenses(page);
    await playFrom(page, "4k4/9/9/p7p/9/R8/9/9/9/3K5 w");
    await play(page, "a4a6 i6i5 a6e6");
    await expect
      .poll(senses)
      .toMatchObject({ pulses: [1, 3], motions: expect.arrayContaining(["knock", "shudder"]) });
    await button(page, "More").tap();
    await toggleSwitch(page, "Sound");
    await button(sheet(page), "Close").tap();
    const { sounds, pulses } = await senses();
    await play(page, "e9f9 e6f6");
    expect(await senses()).toMatchObject({ sounds, pulses });
  });
});

test("a win shows its mate, the rating, the findings and the next opponent; a loss sounds different", async ({
  page,
}) => {
  const senses = await watchSenses(page);
  await openNearWin(page);
  const before = await board(page).boundingBox();
  await play(page, "b4e4");
  await expect(page.locator(".stamp")).toHaveText("Double cannons");
  await expect(sheet(page)).toContainText("First win over");
  await expect(sheet(page)).toContainText(/Rating \d+ \+\d+/);
  await expect(sheet(page)).toContainText(/Accuracy \d+%/, { timeout: 60_000 });
  await expect(page.locator(".stamp")).toBeHidden();
  expect(await board(page).boundingBox()).toEqual(before);
  await expectAccessible(page);

  await button(sheet(page), "Review").tap();
  await expect(page.getByRole("group", { name: "Review" })).toBeVisible();
  await page.goBack();
  await button(page, "Result").tap();
  const beaten = await page.locator(".far b").textContent();
  await sheet(page).getByRole("button", { name: "Next:" }).tap();
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  await expect(page.locator(".far b")).not.toHaveText(beaten);

  await play(page, "h2e2");
  await fromMenu(page, "Resign");
  await button(page, "Red resigns").tap();
  await expect(sheet(page)).toContainText(/Rating \d+ −\d+/);
  const { sounds, pulses, motions } = await senses();
  expect(sounds.at(-1)).not.toBe(sounds[0]);
  // The journeys ask for reduced motion.
  expect([pulses, motions]).toEqual([[], []]);
});

test("the result comes without a connection, and covers the board at no size", async ({
  page,
  context,
}) => {
  await open(page);
  const [early, late] = [SHORT_MATE.slice(0, 9), SHORT_MATE.slice(10)];
  const words = page.waitForResponse("**/lang/rest/en.json");
  await play(page, early);
  await (await words).finished();
  await expect(page.locator("#i-chart-line")).toBeAttached();
  await context.setOffline(true);
  await play(page, late);
  for (const [width, height] of [
    [390, 760],
    [360, 640],
    [740, 360],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });
    const [position, panel] = [await board(page).boundingBox(), await sheet(page).boundingBox()];
    const gap = Math.max(
      panel.y - position.y - position.height,
      panel.x - position.x - position.width,
    );
    expect(gap).toBeGreaterThan(-1);
  }
  await page.keyboard.press("Escape");
  await expect(button(page, "Result")).toBeFocused();
});

test("a result that cannot be downloaded says so, and comes at the next try", async ({ page }) => {
  await page.route("**/*_rest.wasm", (route) => route.abort());
  await open(page);
  await play(page, SHORT_MATE);
  await expect(sheet(page).getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/*_rest.wasm");
  await button(sheet(page), "Close").tap();
  await button(page, "Result").tap();
  await expect(button(page, "Play again")).toBeVisible();
});

test("each board has a look of its own, and the chosen one is kept", async ({ page }) => {
  const look = () => board(page).evaluate((svg) => getComputedStyle(svg).backgroundImage);
  await open(page);
  await fromMenu(page, "Settings");
  const looks = [];
  for (const name of ["Wood", "Paper", "Bamboo", "Jade"]) {
    await page.getByRole("radio", { name }).check();
    looks.push(await look());
  }
  expect(new Set(looks).size).toBe(4);
  await page.reload();
  await expect.poll(look).toBe(looks[3]);
});
