// Logging in to an account of 2,000 games, and saving a move there.

import { expect } from "@playwright/test";
import { PASSWORD, heading, logOut, register } from "../accounts.js";
import { SHORT_MATE, button, open, play, tap } from "../player.js";
import { median, ms, sample, whole } from "./figures.js";
import { withPhones } from "./phone.js";

const GAMES = 2000;
const RUNS = 5;

/** Runs in the page: stores the guest's one game many times, with the length of a real one. */
function multiply(count) {
  const key = Object.keys(localStorage).find((key) => key.includes("/game/"));
  const game = JSON.parse(localStorage[key]);
  // Both sides bring a horse out and back, 20 times over, before the mate.
  game.data.moves = "$7ve7$ev".repeat(20) + game.data.moves;
  game.data.levels = [0, 3];
  for (let index = 1; index < count; index++) {
    // Copies of one game would have one result between them.
    game.data.created--;
    localStorage[`chuhe/guest/game/${index}`] = JSON.stringify(game);
  }
}

/** Runs in the page: how long the next tap takes to reach storage. */
function timeTheSave() {
  const { setItem } = Storage.prototype;
  let lifted;
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), true);
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (key.includes("/game/")) globalThis.saved = performance.now() - lifted;
  };
}

export default () =>
  withPhones(async function* (newPage) {
    const page = await newPage();
    await open(page);
    await play(page, SHORT_MATE);
    await page.evaluate(multiply, GAMES);
    await register(page, "Lan");
    await button(page, "Move here").tap();
    await page.getByText("are now yours").waitFor();

    const times = await sample(RUNS, async () => {
      await logOut(page);
      await page.getByRole("link", { name: "Lan" }).tap();
      await page.locator("[type=password]").fill(PASSWORD);
      const began = performance.now();
      await page.locator("[type=submit]").tap();
      await page.locator("[data-action=logout]").waitFor();
      return performance.now() - began;
    });
    await expect(heading(page)).toHaveText("Lan");
    await expect(page.getByRole("row", { name: "As Red" })).toContainText(String(GAMES - 1));
    yield { what: `Logging in with ${whole(GAMES)} games`, measured: ms(median(times)) };

    await open(page, "new?opponent=local");
    await page.evaluate(timeTheSave);
    await tap(page, "h2 e2");
    const saved = await page.evaluate(() => globalThis.saved);
    yield { what: "From a tap to the move being sealed and stored", measured: ms(saved) };
  });
