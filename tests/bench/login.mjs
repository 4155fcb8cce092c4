// An account of 2,000 games: adopting them, logging in, saving a move, starting, and changing the password.

import { expect } from "@playwright/test";
import { PASSWORD, changePassword, logOut, register } from "../accounts.js";
import { SHORT_MATE, button, heading, open, play, tap } from "../player.js";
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

async function timed(act) {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

export default () =>
  withPhones(async function* (newPage) {
    const page = await newPage();
    await open(page);
    await play(page, SHORT_MATE);
    await page.evaluate(multiply, GAMES);
    await register(page, "Lan");
    const adopting = await timed(async () => {
      await button(page, "Move here").tap();
      await page.getByText("are now yours").waitFor();
    });
    yield { what: `Moving ${whole(GAMES)} games to an account`, measured: ms(adopting) };

    const times = await sample(RUNS, async () => {
      await logOut(page);
      await page.getByRole("link", { name: "Lan" }).tap();
      await page.locator("[type=password]").fill(PASSWORD);
      return timed(async () => {
        await page.locator("[type=submit]").tap();
        await page.locator("[data-action=logout]").waitFor();
      });
    });
    await expect(heading(page)).toHaveText("Lan");
    await expect(page.getByRole("row", { name: "As Red" })).toContainText(String(GAMES - 1));
    yield { what: `Logging in with ${whole(GAMES)} games`, measured: ms(median(times)) };

    await open(page, "new?opponent=local");
    await page.evaluate(timeTheSave);
    await tap(page, "h2 e2");
    const saved = await page.evaluate(() => globalThis.saved);
    yield { what: "From a tap to the move being sealed and stored", measured: ms(saved) };

    const starts = await sample(RUNS, () => timed(() => page.reload().then(() => open(page))));
    yield { what: "Starting the app, signed in", measured: ms(median(starts)) };

    const changing = await timed(() => changePassword(page, "the second one"));
    yield { what: `Changing the password with ${whole(GAMES)} games`, measured: ms(changing) };
  });
