// Master games and other files from the corpus, which is not in the repository.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

export const corpusFile = (name) => `${process.env.CHUHE_CORPUS}/${name}`;
export const hasCorpus = existsSync(corpusFile("games.tsv"));

/** The first games, each with its moves in one string. */
export const masterGames = (count) =>
  readFileSync(corpusFile("games.tsv"), "utf8")
    .split("\n", count)
    .map((line) => line.split("\t"))
    .map(([result, moves]) => ({ result, moves }));

/** That many games as PGN in Chinese notation, which is the slowest to read. */
export function masterGamesFile(count) {
  const games = masterGames(count).map(({ result, moves }, index) => {
    const tags = `[Event "全国个人赛"] [Date "${1960 + (index % 60)}.05.12"] [Red "棋手${index}"] [Black "对手"]`;
    return `${tags} ${moves} ${result}\n`;
  });
  const options = { input: games.join(""), maxBuffer: 1 << 26 };
  return execFileSync(process.env.CHUHE_TOOLS, ["convert"], options);
}
