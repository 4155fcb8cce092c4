// The work of opening each page, for a newcomer and for somebody who has played for years.

import { visit } from "../player.js";
import { median, ms, sample } from "./figures.js";
import { devtoolsOf, withPhones } from "./phone.js";
import { storeGames, storePuzzleTries } from "./veteran.js";

const [GAMES, TRIES] = [2000, 10_000];
const RUNS = 3;
/** A page has finished opening when it works less than 2 ms in this many. */
const QUIET = 150;
const SLOWEST_SHOWN = 3;
const ROUTES = [
  "",
  "new?opponent=local",
  "new?opponent=local&variant=jieqi",
  "new?opponent=friend",
  "hall",
  "learn",
  "due",
  "puzzles",
  "puzzles/themes",
  "puzzles/classics",
  "puzzles/daily",
  "stages",
  "stages/1",
  "rush",
  "trainer",
  "trainer/system/opening-horse",
  "courses/endings",
  "lessons/horse",
  "library",
  "masters",
  "masters/openings",
  "books",
  "analysis",
  "editor",
  "account",
  "rules",
];

/** Gives the way to do something, and to have the CPU time of the page's thread until it is quiet. */
async function workMeter(page) {
  const devtools = await devtoolsOf(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  return async (act) => {
    const began = await read();
    await act();
    await page.locator(".app main:not(.waiting)").waitFor();
    for (let before = began, now = await read(); ; [before, now] = [now, await read()]) {
      if (before !== began && now - before < 2) return before - began;
      await page.waitForTimeout(QUIET);
    }
  };
}

async function* openAll(page, who) {
  const work = await workMeter(page);
  const times = [];
  for (const route of ROUTES) {
    const runs = await sample(RUNS, async () => {
      await work(() => visit(page, "no-such-page"));
      return work(() => visit(page, route));
    });
    times.push({ route, time: median(runs) });
  }
  const slowest = times.toSorted((a, b) => b.time - a.time).slice(0, SLOWEST_SHOWN);
  const named = slowest.map(({ route, time }) => `\`#/${route}\` ${ms(time)}`).join(", ");
  yield {
    what: `Opening each of ${ROUTES.length} pages, ${who}`,
    measured: `${ms(median(times.map(({ time }) => time)))} at the median; ${named}`,
  };
}

export const needsCorpus = true;

export default () =>
  withPhones(async function* (newPage) {
    const newcomer = await newPage();
    await visit(newcomer, "");
    yield* openAll(newcomer, "with nothing stored");
    await newcomer.close();

    const veteran = await newPage();
    await storeGames(veteran, GAMES);
    await storePuzzleTries(veteran, TRIES);
    await veteran.reload();
    yield* openAll(veteran, "with 2,000 games and 10,000 puzzles tried");
  });
