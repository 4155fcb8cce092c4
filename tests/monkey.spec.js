// Five thousand random actions across the app. `MONKEY_SEED`, a number, picks another run.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { catalogue } from "./catalogues.js";
import { expect, test } from "./fixtures.js";
import { measureMemory, usualGrowth } from "./monkey/memory.js";
import { LOST_CHARIOT, starts } from "./monkey/starts.js";
import { open, visit } from "./player.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS = 5000;
const LAPS = 10;
/** A reload frees all memory, so the later laps have none. */
const LAPS_WITH_RELOADS = 4;
const ALLOWED_GROWTH_A_LAP = {
  // Leptos keeps a few KB for each page that has read a signal, until that signal next changes.
  wasmBytes: 400_000,
  scriptBytes: 131_072,
  nodes: 1,
  listeners: 1,
  workers: 0,
};

test.use({ deviceScaleFactor: 1, serviceWorkers: "allow", acceptDownloads: false });

/** Gives `{ act, log, stored }`. `act(count)` lets the monkey make that many actions, and checks them. */
async function installMonkey(page, problems) {
  const entryPoints = [fileURLToPath(new URL("monkey/monkey.js", import.meta.url))];
  const define = { CATALOGUES: JSON.stringify(["en", "vi", "zh-Hans", "zh-Hant"].map(catalogue)) };
  await page.addInitScript(
    buildSync({ entryPoints, define, bundle: true, write: false, loader: { ".pgn": "text" } })
      .outputFiles[0].text,
  );

  const monkey = { log: [], stored: {} };
  monkey.act = async (count) => {
    const task = { seed: SEED * ACTIONS + monkey.log.length, count, games: monkey.stored };
    const { log, faults, games } = await page.evaluate((task) => globalThis.monkey(task), task);
    monkey.log.push(...log);
    monkey.stored = games;
    expect([...problems, ...faults], monkey.log.slice(-50).join("\n")).toEqual([]);
  };
  return monkey;
}

const untilShown = (page) => expect(page.locator(".app main:not(.waiting)")).toBeVisible();

async function reload(page) {
  const plies = () => page.locator("[data-ply]").allTextContents();
  // An invitation that is being made can take the game's place up to the last moment.
  await page.evaluate(() =>
    addEventListener("pagehide", () => {
      const shown = location.hash === "#/" ? document.querySelectorAll("[data-ply]") : [];
      sessionStorage.shown = JSON.stringify([...shown].map((ply) => ply.textContent));
    }),
  );
  await page.reload();
  await untilShown(page);
  const before = JSON.parse(await page.evaluate(() => sessionStorage.shown));
  // The computer may have added a move.
  expect((await plies()).slice(0, before.length), "the moves after a reload").toEqual(before);
}

test("a monkey causes no panic and loses no game, and memory levels off", async ({
  page,
  problems,
}) => {
  test.setTimeout(20 * 60_000);
  const monkey = await installMonkey(page, problems);
  // Only a reviewed game has a mistake to try again.
  await open(page, `review?${LOST_CHARIOT}`);
  await expect(page.getByRole("group", { name: "Review" }).getByRole("table")).toBeVisible({
    timeout: 60_000,
  });
  const routes = starts(page.url().split("?")[1]);
  const actions = Math.ceil(ACTIONS / LAPS / routes.length);
  const memory = [];
  for (let lap = 0; lap < LAPS; lap++) {
    for (const [index, start] of routes.entries()) {
      await visit(page, start);
      await untilShown(page);
      // Rust's closures are freed by the collector, and WebAssembly memory never shrinks.
      if (lap >= LAPS_WITH_RELOADS) await page.requestGC();
      const hasReload = index % LAPS_WITH_RELOADS === lap;
      const early = hasReload ? Math.floor(actions / 2) : actions;
      await monkey.act(early);
      if (!hasReload) continue;
      await reload(page);
      await monkey.act(actions - early);
    }
    if (lap < LAPS_WITH_RELOADS) continue;
    await visit(page, "no-such-page");
    await expect(page.getByRole("alert")).toBeVisible();
    memory.push(await measureMemory(page));
  }

  console.table(memory);
  expect(Object.keys(monkey.stored).length, "games that it could have lost").toBeGreaterThan(10);
  for (const [name, allowed] of Object.entries(ALLOWED_GROWTH_A_LAP)) {
    const figures = memory.map((lap) => lap[name]);
    expect(usualGrowth(figures), `${name}: ${figures}`).toBeLessThanOrEqual(allowed);
  }
});
