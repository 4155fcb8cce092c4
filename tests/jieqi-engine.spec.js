// The engine for jieqi as it ships: a worker in a pack, which the page picks by the game.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expectAccessible } from "./axe.js";
import { startWorker } from "./engine-worker.js";
import { expect, test } from "./fixtures.js";
import { board, button, open, review, tap, untilCached, visit } from "./player.js";

const NEW_GAME = "new?opponent=computer&variant=jieqi";
const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Red makes a move, and the computer answers. */
async function exchangeMoves(page, move, number) {
  await tap(page, `${move.slice(0, 2)} ${move.slice(2)}`);
  await expect(board(page)).toHaveAttribute("data-fen", new RegExp(` w .* ${number + 1}$`));
}

test("the worker for jieqi counts the nodes that the native engine does", async ({ page }) => {
  const { ask, memory } = await startWorker(page, "jieqi");
  expect(await ask(["go depth 1"], "info")).toBe("info string this worker does not play xiangqi");

  // A native test holds the engine to the same file.
  const native = readFileSync(fromRoot("src/engine/tests/bench-jieqi.txt"), "utf8").trim();
  const lines = ["setoption name UCI_Variant value jieqi", "bench"];
  expect(await ask(lines, "Nodes searched")).toBe(native);
  expect(await memory()).toBeLessThanOrEqual(64_000_000);
});

test("under Node, the dialogue goes from one variant to the other with its options", () => {
  const input = `setoption name MultiPV value 2
    setoption name UCI_Variant value jieqi
    position startpos moves b2b9Cn
    go depth 1
    setoption name UCI_Variant value xiangqi
    go depth 1 searchmoves h2e2 b2e2
    position fen 4k4/1R7/9/9/7rr/9/9/9/9/X2K5 w R1
    go depth 1`;
  const options = { input, encoding: "utf8", stdio: "pipe" };
  const lines = execFileSync("node", [fromRoot("src/tools/scripts/uci.js")], options).split("\n");

  expect(lines.filter((line) => line.includes("multipv 2"))).toHaveLength(3);
  expect(lines.filter((line) => !line.startsWith("info depth"))).toEqual([
    "bestmove a9b9",
    expect.stringMatching(/^bestmove [bh]2e2$/),
    "bestmove a0a9",
    "",
  ]);
});

test("a pack that does not come is explained, and the game goes on once it does", async ({
  page,
  context,
}) => {
  await context.route("**/packs/jieqi/*", (route) => route.abort());
  await open(page, NEW_GAME);
  await tap(page, "a3 a4");
  await expect(page.getByRole("alert")).toContainText("Jieqi needs a connection the first time");
  await expect(page.locator(".far")).not.toContainText("Thinking");
  await expectAccessible(page);
  await context.unroute("**/packs/jieqi/*");
  await button(page, "Try again").tap();
  await expect(board(page)).toHaveAttribute("data-fen", / w .* 2$/);
});

test("the download begins with the game, and shows beside the computer's name", async ({
  page,
  context,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/packs/jieqi/*", (route) => released.then(() => route.continue()));
  await open(page, NEW_GAME);
  const progress = page.locator(".far").getByRole("progressbar", { name: "Downloading" });
  await expect(progress).toBeVisible();
  await expectAccessible(page);
  release();
  await expect(progress).toBeHidden();
  await exchangeMoves(page, "a3a4", 1);
});

test.describe("a slow download is waited for, as long as it moves", () => {
  const MOVES = "variant=jieqi&moves=h2e2N,h7e7c";
  let release;

  test.beforeEach(async ({ page, context }) => {
    const released = new Promise((resolve) => (release = resolve));
    await context.route("**/jieqi_loader.js", (route) => released.then(() => route.continue()));
    await page.clock.install();
    // The page's copy comes a byte a second.
    await page.addInitScript(() => {
      const { fetch } = globalThis;
      const start = (stream) => void setInterval(() => stream.enqueue(new Uint8Array(1)), 1000);
      globalThis.fetch = async (request, options) =>
        request.url?.includes("/packs/jieqi/")
          ? new Response(new ReadableStream({ start }))
          : fetch(request, options);
    });
  });

  async function waitOut(page) {
    await expect(page.getByText("Downloading")).toBeVisible();
    for (let second = 0; second < 20; second++) await page.clock.runFor(1000);
    await expect(page.getByRole("alert")).toBeHidden();
    release();
  }

  test("in a game", async ({ page }) => {
    await open(page, NEW_GAME);
    await tap(page, "a3 a4");
    await waitOut(page);
    await expect(board(page)).toHaveAttribute("data-fen", / w .* 2$/);
  });

  test("in analysis", async ({ page }) => {
    await open(page, `analysis?${MOVES}`);
    await button(page, "Engine").tap();
    await waitOut(page);
    await expect(page.getByText(/Depth \d/)).toBeVisible();
  });

  test("in a review", async ({ page }) => {
    await open(page, `review?${MOVES}`);
    await waitOut(page);
    await expect(review(page).getByRole("table")).toBeVisible();
  });
});

test.describe("with an offline cache", () => {
  test.use({ serviceWorkers: "allow" });

  test("the pack is fetched when first needed, and then plays offline", async ({ page, site }) => {
    const kept = () =>
      page.evaluate(
        async (url) => (await (await caches.open(`${url} packs`)).keys()).length,
        site.url,
      );
    await open(page, "new?opponent=computer");
    await untilCached(page);
    await exchangeMoves(page, "h2e2", 1);
    expect(await kept()).toBe(0);

    await visit(page, NEW_GAME);
    await expect(board(page)).toHaveAttribute("data-fen", /^xxxxkxxxx/);
    await exchangeMoves(page, "a3a4", 1);
    expect(await kept()).toBe(1);

    await site.close();
    await page.reload();
    await exchangeMoves(page, "i0i1", 2);
  });
});
