// Packs: fetched when first opened, verified, kept for offline use, and carried through an update.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKS, writePacks } from "../src/tools/scripts/packs.js";
import { DIST } from "../src/tools/scripts/server.js";
import { writeServiceWorker } from "../src/tools/scripts/service-worker.js";
import { siteFiles } from "../src/tools/scripts/site-files.js";
import { expectAccessible } from "./axe.js";
import { HOME_HOST } from "./browser.js";
import { test as base, expect } from "./fixtures.js";
import { alert, board, button, heading, open, sheet, untilCached, visit } from "./player.js";
import { lookForRelease } from "./release.js";

/** Copies the site without its collections, which not every build has. */
async function publish(root) {
  cpSync(DIST, root, { recursive: true });
  writePacks(root, [PACKS]);
  await writeServiceWorker(root);
}

const test = base.extend({
  /**
   * A copy of the site. `sent` lists the files that it has been asked for. While there is a `fault`,
   * that sends the files of generated puzzles.
   */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  host: async ({}, use, testInfo) => {
    const root = testInfo.outputPath("site");
    await publish(root);
    await use({ root, sent: [], fault: null, cacheControl: "no-store" });
    rmSync(root, { recursive: true });
  },

  hosting: ({ host }, use) => {
    const setHeaders = (response, path) => {
      host.sent.push(path.slice(1));
      response.setHeader("Cache-Control", `${host.cacheControl}, no-transform`);
      const { fault } = host;
      if (!fault || !path.startsWith("/packs/puzzles/generated")) return;
      const [write, end] = [response.write.bind(response), response.end.bind(response)];
      const content = readFileSync(join(host.root, path));
      response.write = () => true;
      response.end = () => fault({ content, write, end, cut: () => response.destroy() });
    };
    return use({ root: host.root, setHeaders });
  },
});

test.use({ serviceWorkers: "allow" });

const isPack = (file) => file.startsWith("packs/");
const packFiles = (root) => siteFiles(root).filter(isPack);
const puzzleFiles = (root = DIST) =>
  packFiles(root).filter((file) => file.startsWith("packs/puzzles/"));
const half = (content) => content.subarray(0, content.length / 2);

/** The packs' files that the browser keeps for the copy of the site at that address. */
const kept = (page, url) =>
  page.evaluate(async (url) => {
    const requests = await (await caches.open(`${url} packs`)).keys();
    return requests.map((request) => request.url.slice(url.length)).sort();
  }, url);

async function firstVisit(page) {
  await open(page);
  await untilCached(page);
}

async function expectAllPuzzles(page, title = "Two Horses at the Spring") {
  // The list of themes waits for every file.
  await visit(page, "puzzles/themes");
  await expect(page.getByRole("link", { name: "Hold the draw" })).toBeVisible();
  await visit(page, "puzzles/classics");
  await expect(page.getByRole("link", { name: title })).toBeVisible();
}

async function openOfflineUse(page) {
  await visit(page, "learn");
  await button(page, "Settings").tap();
  await button(sheet(page), "Offline use").tap();
  return sheet(page);
}

/** Publishes a release that differs only by what `edit` does to the folder of packs. */
async function publishPacks({ root }, edit) {
  const source = `${root}-packs`;
  cpSync(PACKS, source, { recursive: true });
  edit(source);
  writePacks(root, [source]);
  rmSync(source, { recursive: true });
  await writeServiceWorker(root);
}

const renameComposition = (host) =>
  publishPacks(host, (source) => {
    const classics = join(source, "puzzles/classics.txt");
    writeFileSync(classics, readFileSync(classics, "utf8").replace("双马饮泉", "Renamed"));
  });

/** Reloads, and waits for the app, which first loads once more if an update takes over. */
async function restart(page) {
  await open(page);
  await page.reload();
  await expect(board(page)).toBeVisible();
}

test("a pack is fetched when first opened, with progress, and then works offline", async ({
  page,
  host,
  site,
}) => {
  await firstVisit(page);
  await visit(page, "learn");
  await expect(page.getByRole("link", { name: "Puzzle of the day" })).toBeVisible();
  expect(host.sent.filter(isPack)).toEqual([]);

  let finish;
  host.fault = ({ content, write, end }) => {
    host.fault = null;
    write(half(content));
    finish = () => end(content.subarray(half(content).length));
  };
  await visit(page, "puzzles");
  await expect(page.getByRole("progressbar", { name: "Downloading" })).toHaveAttribute(
    "value",
    /^5\d$/,
  );
  finish();
  await expect(heading(page)).toHaveText(/^Puzzle \d+$/);
  await expect.poll(() => kept(page, site.url)).toEqual(puzzleFiles());

  await site.close();
  await page.reload();
  await expect(heading(page)).toHaveText(/^Puzzle \d+$/);
  await expectAllPuzzles(page);
});

test("offline without the pack, the daily and rated puzzles go on and the rest says what it needs", async ({
  page,
  site,
}) => {
  await firstVisit(page);
  await site.close();
  await visit(page, "puzzles/daily");
  await expect(heading(page)).toHaveText("Puzzle of the day");
  for (const route of ["classics", "themes", "2053"]) {
    await visit(page, `puzzles/${route}`);
    await expect(alert(page)).toContainText(/not on this device yet.*Check the connection/);
  }
  await expectAccessible(page);

  await page.getByRole("link", { name: "Solve the puzzles I have" }).tap();
  await expect(heading(page)).toHaveText(/^Puzzle \d+$/);
  const first = await heading(page).textContent();
  await button(page, "Skip").tap();
  await expect(heading(page)).toHaveText(new RegExp(`^(?!${first}$)Puzzle \\d+$`));
  await page.reload();
  await expect(page.locator("[data-puzzle=open]")).toBeVisible();
});

const FAULTS = {
  "is cut off": [
    "Check the connection",
    ({ content, write, cut }) => {
      write(half(content));
      setImmediate(cut);
    },
  ],
  stalls: ["has stopped", ({ content, write }) => write(half(content))],
  "is corrupt": ["arrived damaged", ({ content, end }) => end(content.fill("9", 0, 1))],
};

for (const [name, [words, fault]] of Object.entries(FAULTS)) {
  test(`a download that ${name} is told, and can be tried again`, async ({ page, host, site }) => {
    await page.clock.install();
    await firstVisit(page);
    // The HTTP cache would keep a bad copy too.
    Object.assign(host, { fault, cacheControl: "max-age=31536000" });
    await visit(page, "puzzles/themes");
    await expect.poll(() => host.sent.join()).toContain("generated");
    await expect(async () => {
      if (name === "stalls") await page.clock.fastForward(10_000);
      await expect(alert(page)).toContainText(words, { timeout: 500 });
    }).toPass({ timeout: 20_000 });
    expect((await kept(page, site.url)).join()).not.toContain("generated");

    host.fault = null;
    await button(page, "Try again").tap();
    await expect(page.getByRole("link", { name: "Hold the draw" })).toBeVisible();
    expect(await kept(page, site.url)).toEqual(puzzleFiles());
  });
}

test("a kept file that has gone bad is fetched again", async ({ page, site }) => {
  await firstVisit(page);
  await page.evaluate(
    async ([url, file]) => (await caches.open(`${url} packs`)).put(url + file, new Response("bad")),
    [site.url, puzzleFiles()[0]],
  );
  await expectAllPuzzles(page);
  await site.close();
  await restart(page);
  await expectAllPuzzles(page);
});

test("Settings fetches everything for offline use, and drops it again", async ({
  page,
  host,
  site,
}) => {
  await firstVisit(page);
  let offline = await openOfflineUse(page);
  await expect(offline).toContainText("need a connection the first time");
  host.fault = FAULTS["is corrupt"][1];
  await button(offline, "Download all").tap();
  await expect(alert(offline)).toContainText("arrived damaged");
  await expectAccessible(page);
  host.fault = null;
  await button(offline, "Try again").tap();
  await expect(offline).toContainText("Everything is on this device");

  await site.close();
  await restart(page);
  await expectAllPuzzles(page);
  offline = await openOfflineUse(page);
  await button(offline, "Remove all").tap();
  await expect(offline).toContainText("need a connection the first time");
  expect(await kept(page, site.url)).toEqual([]);
  await page.reload();
  await visit(page, "puzzles/classics");
  await expect(alert(page)).toContainText("not on this device yet");
});

test("with one pack of two, Settings offers both to download and to remove", async ({
  page,
  host,
  site,
}) => {
  await publishPacks(host, (source) =>
    cpSync(join(source, "puzzles"), join(source, "more"), { recursive: true }),
  );
  await expectAllPuzzles(page);
  expect(host.sent.filter((file) => file.startsWith("packs/more/"))).toEqual([]);
  const offline = await openOfflineUse(page);
  await expect(offline.getByRole("button")).toHaveText(["Close", "Remove all", "Download all"]);
  await button(offline, "Download all").tap();
  await expect(offline).toContainText("Everything is on this device");
  expect(await kept(page, site.url)).toEqual(packFiles(host.root));
});

test("with no room, a pack serves the visit and is not said to be kept", async ({ page }) => {
  await page.addInitScript(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException("Full", "QuotaExceededError"));
  });
  await expectAllPuzzles(page);
  const offline = await openOfflineUse(page);
  await button(offline, "Download all").tap();
  await expect(alert(offline)).toContainText("could not keep the download");
});

test("over plain HTTP a pack loads from the network, and Settings promises nothing", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url.replace("127.0.0.1", HOME_HOST)}#/puzzles/2051`);
  await expect(heading(page)).toHaveText("Lüpi’s Study 3");
  expect(await page.evaluate(() => "caches" in globalThis)).toBe(false);
  await button(page, "Back").tap();
  await button(page, "Settings").tap();
  await expect(sheet(page)).toContainText("Language");
  await expect(sheet(page)).not.toContainText("Offline use");
});

test("two copies of the site on one origin keep their packs apart", async ({
  page,
  host,
  site,
}) => {
  await publish(join(host.root, "club"));
  await page.goto("./club/#/puzzles/2051");
  await expect(heading(page)).toHaveText("Lüpi’s Study 3");
  await untilCached(page);

  await firstVisit(page);
  const offline = await openOfflineUse(page);
  await button(offline, "Download all").tap();
  await button(offline, "Remove all").tap();
  await expect(offline).toContainText("need a connection the first time");
  await site.close();
  await page.goto("./club/#/puzzles/2051");
  await expect(heading(page)).toHaveText("Lüpi’s Study 3");
});

test.describe("an update", () => {
  test("fetches only what changed, before it takes over, and drops the rest", async ({
    page,
    host,
    site,
  }) => {
    await firstVisit(page);
    await expectAllPuzzles(page);
    await renameComposition(host);
    host.sent.length = 0;
    expect(await lookForRelease(page)).toBe("installed");
    const changed = packFiles(host.root).find((file) => file.includes("classics"));
    expect(host.sent.filter((file) => file !== "sw.js").sort()).toEqual(["packs.json", changed]);
    // The release that is open still has its own.
    expect(await kept(page, site.url)).toEqual([...puzzleFiles(), changed].sort());

    await site.close();
    await restart(page);
    await expectAllPuzzles(page, "Renamed");
    expect(await kept(page, site.url)).toEqual(puzzleFiles(host.root));
  });

  test("is not installed while the host lacks a file of a kept pack", async ({
    page,
    host,
    site,
  }) => {
    await firstVisit(page);
    await expectAllPuzzles(page);
    await renameComposition(host);
    rmSync(join(host.root, "packs"), { recursive: true });
    expect(await lookForRelease(page)).toBe("redundant");
    await site.close();
    await restart(page);
    await expectAllPuzzles(page);
  });

  test("fetches no pack that was never opened, and a page of the last release asks for a reload", async ({
    page,
    host,
  }) => {
    await firstVisit(page);
    await renameComposition(host);
    expect(await lookForRelease(page)).toBe("installed");
    expect(host.sent.filter(isPack)).toEqual([]);
    await visit(page, "puzzles/classics");
    await expect(alert(page)).toContainText("may have been updated");
    await button(page, "Reload").tap();
    await expect(page.getByRole("link", { name: "Renamed" })).toBeVisible();
  });

  test("waits for a pack that was opened after it was installed", async ({ page, host, site }) => {
    await firstVisit(page);
    await renameComposition(host);
    // Many hosts keep the files of earlier uploads.
    cpSync(join(DIST, "packs/puzzles"), join(host.root, "packs/puzzles"), { recursive: true });
    expect(await lookForRelease(page)).toBe("installed");
    await expectAllPuzzles(page);

    await restart(page);
    await expectAllPuzzles(page);
    await expect.poll(() => kept(page, site.url)).toEqual(puzzleFiles(host.root));
    await site.close();
    await restart(page);
    await expectAllPuzzles(page, "Renamed");
  });

  test("from the first release, whose core had the puzzles, keeps them offline", async ({
    page,
    host: { root, sent },
    site,
  }) => {
    for (const file of ["packs", "packs.json", "sw.js"])
      rmSync(join(root, file), { recursive: true });
    cpSync(join(PACKS, "puzzles"), join(root, "puzzles"), { recursive: true });
    const digestOf = (file) =>
      createHash("sha256")
        .update(readFileSync(join(root, file)))
        .digest("base64");
    const files = siteFiles(root).filter((file) => file !== "relays.json");
    const digests = Object.fromEntries(
      files.map((file) => [file.replace("index.html", ""), digestOf(file)]),
    );
    const release = JSON.stringify({ name: "cf8c376", digests });
    const worker = readFileSync(join(import.meta.dirname, "released/cf8c376-sw.js"));
    writeFileSync(join(root, "sw.js"), `{ const RELEASE = ${release};\n${worker} }`);
    await firstVisit(page);

    rmSync(root, { recursive: true });
    cpSync(DIST, root, { recursive: true });
    expect(await lookForRelease(page)).toBe("installed");
    expect(sent.filter(isPack)).toEqual([]);
    await site.close();
    await restart(page);
    await expectAllPuzzles(page);
  });
});
