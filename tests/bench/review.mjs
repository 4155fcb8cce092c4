// How long a review of 100 plies takes, from the tap to the accuracy table, the engine's start included.

import { button, open } from "../player.js";
import { masterGames } from "./corpus.js";
import { median, sample } from "./figures.js";
import { withPhones } from "./phone.js";

const PLIES = 100;
const GAMES = 3;

export const needsCorpus = true;

export default () =>
  withPhones(async function* (newPage) {
    const games = masterGames(200)
      .map(({ moves }) => moves.split(" ").slice(0, PLIES))
      .filter((moves) => moves.length === PLIES);
    const seconds = await sample(GAMES, async (index) => {
      const page = await newPage();
      await open(page, `analysis?moves=${games[index]}`);
      const began = performance.now();
      await button(page, "Review").tap();
      await page.locator(".findings").waitFor({ timeout: 300_000 });
      const time = (performance.now() - began) / 1000;
      await page.close();
      return time;
    });
    yield { what: `Reviewing ${PLIES} plies`, measured: `${median(seconds).toFixed(1)} s` };
  });
