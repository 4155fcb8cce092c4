// How long an animation, a score sheet and a set of exercises take to make, as each grows tenfold.

import { button, fromMenu, open, sheet } from "../player.js";
import { generated } from "../puzzles.js";
import { chooseFiles, games } from "../records.js";
import { masterGames } from "./corpus.js";
import { median, ms, sample, whole } from "./figures.js";
import { withPhones } from "./phone.js";

const RUNS = 3;

/** The time from a click on the control until the page has that element. */
const timeUntil = (control, selector) =>
  control.evaluate(async (control, selector) => {
    const began = performance.now();
    control.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now() - began;
  }, selector);

async function openGame(page, plies) {
  const lines = masterGames(2000).map(({ moves }) => moves.split(" "));
  await open(page, `analysis?moves=${lines.find((line) => line.length >= 200).slice(0, plies)}`);
}

async function animation(page, plies) {
  await openGame(page, plies);
  await fromMenu(page, "Share");
  return timeUntil(sheet(page).getByRole("radio", { name: "GIF" }), ".outlet img");
}

async function scoreSheet(page, plies) {
  await openGame(page, plies);
  await page.evaluate(() => void (globalThis.print = () => {}));
  await fromMenu(page, "Print");
  return timeUntil(button(sheet(page), "Print"), ".paper");
}

async function set(page, count) {
  const records = generated
    .slice(0, count)
    .map(({ fen, solution }) => `[FEN "${fen}"] ${solution.join(" ")} *`);
  await chooseFiles(page, { "puzzles.pgn": records.join("\n\n") });
  await games(page)
    .nth(count - 1)
    .waitFor();
  return timeUntil(button(page, "Hand out"), "dialog .link-text");
}

export const needsCorpus = true;

export default () =>
  withPhones(async function* (newPage) {
    const cases = [
      ["An animation", "plies", animation, 20],
      ["A score sheet", "plies", scoreSheet, 20],
      ["A set", "positions", set, 100],
    ];
    for (const [what, unit, measure, size] of cases) {
      const time = async (size) => {
        const page = await newPage();
        return measure(page, size).finally(() => page.close());
      };
      const small = median(await sample(RUNS, () => time(size)));
      const large = median(await sample(RUNS, () => time(10 * size)));
      yield {
        what: `${what} of ${whole(size)} ${unit}, and of ${whole(10 * size)}`,
        measured: `${ms(small)} and ${ms(large)}: ${(large / small).toFixed(1)} times as long`,
      };
    }
  });
