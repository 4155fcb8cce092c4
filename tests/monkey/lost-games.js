// Which games an action has lost.

import { inEveryLanguage } from "./labels.js";

const ASKS_FOR_LOSS = ["play.undo", "library.delete", "remote.remove"].flatMap(inEveryLanguage);

/** The end of a game of jieqi adds the captured pieces to its moves, and an undo may take them out. */
const withoutCaptured = (moves) => moves.replaceAll(/~./g, "");

/** The moves of each stored game that has any, by its key. A record or an invitation only has to be there. */
export function storedGames() {
  const games = Object.entries(localStorage)
    .filter(([key]) => /^chuhe\/guest\/(game|record|remote)\//.test(key))
    .map(([key, text]) => [
      key,
      key.includes("/game/") ? withoutCaptured(JSON.parse(text).data.moves) : "there",
    ]);
  return Object.fromEntries(games.filter(([, moves]) => moves));
}

/** The keys of the games that are gone or cut short, unless it is one and the `tapped` label asks for that. */
export function lostGames(before, after, tapped) {
  const lost = Object.keys(before).filter((key) => !after[key]?.startsWith(before[key]));
  const ids = new Set(lost.map((key) => key.split("/").at(-1)));
  return ids.size === 1 && ASKS_FOR_LOSS.includes(tapped) ? [] : lost;
}
