// How long a review of 100 plies takes, from the tap to the accuracy table, the engine's start included.

import { readFileSync } from "node:fs";
import { button, open } from "../player.js";
import { corpusFile } from "./engines.js";
import { percentile, verdict, withPhones } from "./phone.js";

const PLIES = 100;
const GAMES = 5;
const BUDGET_SECONDS = 20;

const games = readFileSync(corpusFile("games.tsv", "review"), "utf8")
  .split("\n", 200)
  .map((line) => line.split("\t")[1].split(" ").slice(0, PLIES))
  .filter((moves) => moves.length === PLIES)
  .slice(0, GAMES);

await withPhones(async (newPhone) => {
  const seconds = [];
  for (const moves of games) {
    const phone = await newPhone();
    const page = await phone.newPage();
    await open(page, `analysis?moves=${moves}`);
    const start = performance.now();
    await button(page, "Review").tap();
    await page.locator(".findings").waitFor({ timeout: 300_000 });
    seconds.push((performance.now() - start) / 1000);
    await phone.close();
  }
  const [median, most] = [0.5, 1].map((share) => percentile(seconds, share));
  console.log(`${GAMES} master games: median ${median.toFixed(1)} s, longest ${most.toFixed(1)} s`);
  console.log(`The budget of ${verdict(most, BUDGET_SECONDS)}`);
});
