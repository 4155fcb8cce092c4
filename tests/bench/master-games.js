// Master games from the corpus, as a file that a player might have.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const TABLE = `${process.env.CHUHE_CORPUS}/games.tsv`;

export const hasCorpus = existsSync(TABLE);

/** That many games as PGN in Chinese notation, which is the slowest to read. */
export function masterGames(count) {
  const games = readFileSync(TABLE, "utf8")
    .split("\n", count)
    .map((line, index) => {
      const [result, moves] = line.split("\t");
      const tags = `[Event "全国个人赛"] [Date "${1960 + (index % 60)}.05.12"] [Red "棋手${index}"] [Black "对手"]`;
      return `${tags} ${moves} ${result}\n`;
    });
  const options = { input: games.join(""), maxBuffer: 1 << 26 };
  return execFileSync(process.env.CHUHE_TOOLS, ["convert"], options);
}
