// The monkey. It runs in the page, as `globalThis.monkey`.

import { random, seedRandom, pickWeighted } from "./random.js";
import { anyControl, anyLegalPoint, anyPiece, placeOf } from "./targets.js";
import { drag, pause, tap } from "./touch.js";
import { lostGames, storedGames } from "./lost-games.js";

const ACTIONS = {
  tapControl: () => tap(placeOf(anyControl())),
  tapBoard: () => tap(placeOf(anyLegalPoint() ?? anyPiece() ?? anyControl())),
  tapAnywhere: () => tap(placeOf()),
  dragPiece: () => drag(placeOf(anyPiece()), () => placeOf(anyLegalPoint())),
  dragAnywhere: () => drag(placeOf(), placeOf),
  // Unlike `history.back`, this refuses to leave the app.
  back: async () => void (await Promise.allSettled(Object.values(globalThis.navigation.back()))),
};
const WEIGHTS = {
  tapControl: 45,
  tapBoard: 34,
  tapAnywhere: 6,
  dragPiece: 9,
  dragAnywhere: 3,
  back: 3,
};

/**
 * Makes that many actions, or stops at the first fault. `games` is what the last call left stored.
 * Gives `{ log, faults, games }`.
 */
globalThis.monkey = async ({ seed, count, games }) => {
  seedRandom(seed);
  // Unseen, the page is still laid out and hit, but not drawn, which is slow without a GPU.
  document.documentElement.style.opacity = "0";
  const log = [];
  const faults = [];
  while (log.length < count && faults.length === 0) {
    // Mostly it is too quick for the computer or a file; now and then it lets them finish.
    if (random() < 0.02) await pause(300);
    const [route, action] = [location.hash.slice(0, 40), pickWeighted(WEIGHTS)];
    const target = await ACTIONS[action]();
    log.push([route, action, target].join(" "));
    await pause();

    const before = games;
    games = storedGames();
    faults.push(...lostGames(before, games, target).map((key) => `Lost ${key}`));
    if (document.querySelector(".boot.problem")) faults.push("A panic");
  }
  return { log, faults, games };
};
