// How long a review takes, from the tap to the accuracy table, the engine's start included.

import { button, open } from "../player.js";
import { masterGames } from "./corpus.js";
import { median, sample } from "./figures.js";
import { jieqiGame } from "./jieqi-game.js";
import { withPhones } from "./phone.js";

const [SHORT, LONG] = [20, 100];
const GAMES = 3;

async function timeReview(page, query) {
  await open(page, `analysis?${query}`);
  const began = performance.now();
  await button(page, "Review").tap();
  await page.locator(".findings").waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - began) / 1000;
  await page.close();
  return seconds;
}

export const needsCorpus = true;

export default () =>
  withPhones(async function* (newPage) {
    const row = async (what, query) => {
      const times = await sample(GAMES, async (index) => timeReview(await newPage(), query(index)));
      return { what, measured: `${median(times).toFixed(1)} s` };
    };
    const games = masterGames(200)
      .map(({ moves }) => moves.split(" "))
      .filter((moves) => moves.length >= LONG);
    for (const plies of [SHORT, LONG]) {
      yield await row(
        `Reviewing ${plies} plies`,
        (index) => `moves=${games[index].slice(0, plies)}`,
      );
    }
    const jieqi = jieqiGame(LONG);
    yield await row(
      `Reviewing ${jieqi.length} plies of jieqi`,
      () => `variant=jieqi&moves=${jieqi}`,
    );
  });
