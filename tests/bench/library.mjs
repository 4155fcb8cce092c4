// Acting on many games at once as the library grows, and listing a short and a long book.

import { expect } from "@playwright/test";
import { button, visit } from "../player.js";
import { chooseFiles } from "../records.js";
import { masterGamesFile } from "./corpus.js";
import { median, ms, sample } from "./figures.js";
import { watchPaints, withPhones } from "./phone.js";

const [FEW, MANY] = [100, 1000];

/** The time from a click on the element to the next paint. */
const timedClick = (locator) =>
  locator.evaluate(async (element) => {
    const start = performance.now();
    element.click();
    return (await globalThis.nextPaint()) - start;
  });

/** The time from a change of address to the paint that has such an element. */
const timedVisit = (page, route, selector) =>
  page.evaluate(
    async ([route, selector]) => {
      const start = performance.now();
      location.hash = `#/${route}`;
      do await globalThis.nextPaint();
      while (!document.querySelector(selector));
      return performance.now() - start;
    },
    [route, selector],
  );

async function timeLibrary(page, count) {
  await chooseFiles(page, { "games.pgn": masterGamesFile(count) });
  await button(page.locator(".list-title"), "Save all").tap();
  await watchPaints(page);
  const runs = await sample(3, async () => {
    await visit(page, "editor");
    const open = await timedVisit(page, "library", ".thumbnail svg");
    await expect(page.locator("[data-game]")).toHaveCount(count, { timeout: 60_000 });
    await page.locator(".select").tap();
    const tick = await timedClick(page.locator("[data-game]").first());
    await page.locator(".select").tap();
    const remove = await timedClick(button(page.locator(".selection"), "Delete"));
    const undo = await timedClick(button(page.locator(".toast"), "Undo"));
    return { open, tick, remove, undo };
  });
  return (step) => median(runs.map((run) => run[step]));
}

async function timeBook(page, id) {
  const runs = await sample(3, async () => {
    await timedVisit(page, "books", ".shelf");
    return timedVisit(page, `books/${id}`, ".diagrams svg");
  });
  return median(runs);
}

const compare = (what, small, large) => ({
  what,
  measured: `${ms(small)} and ${ms(large)}: ${(large / small).toFixed(1)} times`,
});

export const needsCorpus = true;

export default () =>
  withPhones(async function* (newPage) {
    const few = await timeLibrary(await newPage(), FEW);
    const page = await newPage();
    const many = await timeLibrary(page, MANY);
    for (const [step, what] of Object.entries({
      open: "A library's first rows with their boards",
      tick: "Ticking a row",
      remove: "Deleting every game",
      undo: "Undoing that",
    })) {
      yield compare(`${what}, with 100 and 1,000 records`, few(step), many(step));
    }
    const short = await timeBook(page, "jiao-chuang-yi-pin");
    yield compare("Listing 10 and 255 diagrams", short, await timeBook(page, "lan-ke-shen-ji"));
  });
