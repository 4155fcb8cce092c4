// The heart of the app in the two other browser engines.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../src/tools/scripts/server.js";
import { startFirefox } from "./browsers/firefox.js";
import { startProxy } from "./browsers/proxy.js";
import { startWebKit } from "./browsers/webkit.js";
import { NATIVE_BENCH } from "./engine-worker.js";

const STUDY = fileURLToPath(new URL("../src/records/tests/fixtures/study.pgn", import.meta.url));
const COMPOSITION = "3k1p3/4P4/9/9/6CCR/3n4c/2Pn5/8B/5p3/4K4 w";

// `x` looks for each program, and sets its variable.
const BROWSERS = [
  ["Firefox", startFirefox, process.env.FIREFOX],
  ["WebKit", startWebKit, process.env.WEBKIT_DRIVER],
];

const count = (tab, selector) =>
  tab.evaluate((selector) => document.querySelectorAll(selector).length, selector);
const fen = (tab) => tab.evaluate(() => document.querySelector("svg[data-fen]")?.dataset.fen);
const expectCount = (tab, selector, wanted) =>
  expect.poll(() => count(tab, selector), selector).toBe(wanted);
const expectPlies = (tab, plies) => expectCount(tab, "[data-ply]", plies);

async function play(tab, moves) {
  await expectCount(tab, "svg[data-fen]", 1);
  for (const name of moves.match(/\w\d/g)) await tab.click(`[data-square=${name}]`);
}

for (const [name, start, program] of BROWSERS) {
  const test = base.extend({
    /** The browser's one tab, in which `open(route)` opens the app that `site` hosts. */
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    tab: async ({}, use, testInfo) => {
      const site = await serve();
      const proxy = await startProxy(site.url);
      const home = mkdtempSync(join(tmpdir(), "chuhe-home-"));
      const tab = await start(proxy.port, home);
      try {
        await tab.goto(site.url);
        expect(proxy.passed, "the browser goes through the proxy").toContain(site.url);
        await use({ ...tab, site, open: (route) => tab.goto(`${site.url}#/${route}`) });
        await testInfo.attach("screen", { body: await tab.screenshot(), contentType: "image/png" });
        expect([...proxy.refused], "requests to other hosts").toEqual([]);
      } finally {
        await Promise.all([tab.close(), proxy.close(), site.close()]);
        rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      }
    },
  });

  // One journey in steps, since these browsers are slow to start. It is skipped without the browser.
  (program ? test : test.skip)(`the app works in ${name}`, async ({ tab }) => {
    test.slow();

    await test.step("a selected piece is lifted over its point", async () => {
      await play(tab, "h2");
      await expectCount(tab, ".hand.selected .piece", 1);
      const [lifted, point] = await tab.evaluate(() =>
        [".hand .piece", "[data-square=h2]"].map((selector) => {
          const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2, width };
        }),
      );
      expect(Math.hypot(lifted.x - point.x, lifted.y - point.y)).toBeLessThan(point.width / 10);
      expect(lifted.width / point.width).toBeCloseTo(1.1, 1);
    });

    await test.step("moves are made, and kept over a reload", async () => {
      await play(tab, "e2 h9g7");
      await expectPlies(tab, 2);
      const position = await fen(tab);
      await tab.reload();
      await expect.poll(() => fen(tab)).toBe(position);
    });

    await test.step("a panic offers a reload, which keeps the game", async () => {
      await tab.evaluate(() => {
        Crypto.prototype.getRandomValues = null;
        location.hash = "#/new?opponent=friend";
      });
      await expectCount(tab, ".boot [role=alert]", 1);
      await tab.click(".boot button");
      await expect(async () => expect(await count(tab, ".boot")).toBe(0)).toPass();
      await expectPlies(tab, 2);
    });

    await test.step("the network gives the search the nodes that it does natively", async () => {
      await tab.evaluate(() => {
        const worker = new Worker("./engine_loader.js");
        worker.onmessage = ({ data }) => {
          if (data === "ready") worker.postMessage("bench");
          if (!data.startsWith("Nodes searched")) return;
          globalThis.bench = data;
          worker.terminate();
        };
      });
      await expect
        .poll(() => tab.evaluate(() => globalThis.bench), { timeout: 90_000 })
        .toBe(NATIVE_BENCH);
    });

    await test.step("a pack is fetched, checked and opened", async () => {
      await tab.open("puzzles/2051");
      await expectCount(tab, "[data-puzzle=open]", 1);
      expect(await fen(tab)).toContain(COMPOSITION);
      await tab.open("");
      await expectPlies(tab, 2);
    });

    await test.step("the computer plays jieqi, whose engine comes in a pack", async () => {
      await tab.open("new?opponent=computer&variant=jieqi");
      await expectPlies(tab, 0);
      await play(tab, "c3c4");
      await expectPlies(tab, 2);
      expect((await fen(tab)).split(" ")[0].match(/X/g).length).toBeLessThan(15);
    });

    await test.step("the computer plays xiangqi offline, though it never has online", async () => {
      await expect
        .poll(() => tab.evaluate(() => navigator.serviceWorker.controller?.state))
        .toBe("activated");
      await tab.site.close();
      await tab.reload();
      await expectPlies(tab, 2);
      await tab.open("new?opponent=computer&level=3");
      await expectPlies(tab, 0);
      await play(tab, "a3a4");
      await expectPlies(tab, 2);
    });

    await test.step("the library has the three games, and a file opens", async () => {
      await tab.open("library");
      await expectCount(tab, "[data-game]", 3);
      await tab.choose("input[type=file]", STUDY);
      await expectCount(tab, ".study svg[data-fen]", 1);
      expect(await tab.evaluate(() => document.body.textContent)).toContain("C2=5");
      await expectCount(tab, "[role=alert]", 0);
    });
  });
}
