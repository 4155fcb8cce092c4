// The puzzles that ship.

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "public/packs/puzzles";

const rows = (name) =>
  readFileSync(`${FOLDER}/${name}`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));

/** The generated puzzles, in the order of their numbers. */
export const generated = readdirSync(FOLDER)
  .filter((name) => name.startsWith("generated"))
  .sort()
  .flatMap(rows)
  .map(([number, , themes, game, fen, moves]) => ({
    number: Number(number),
    themes: themes.split(" "),
    game: game.split("|"),
    fen,
    solution: moves.split(" "),
  }));

/** The solutions of the compositions. */
export const classics = rows("classics.txt").map(([, moves]) => moves.split(" "));
