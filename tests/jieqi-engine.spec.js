// The engine for jieqi as it ships: a worker in a pack, which the page picks by the game.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expectAccessible } from "./axe.js";
import { startWorker } from "./engine-worker.js";
import { expect, test } from "./fixtures.js";
import { board, button, open, plies, review, tap, untilCached, visit } from "./player.js";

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

/** Runs in the page: the pack comes a byte a second, unless `connection` is "dead" or "fast". */
function slowDownPack() {
  const { fetch } = globalThis;
  globalThis.fetch = async (request, options) => {
    const response = await fetch(request, options);
    if (!request.url?.includes("/packs/jieqi/") || globalThis.connection === "fast")
      return response;
    let rest = new Uint8Array(await response.arrayBuffer());
    const start = (stream) => {
      const timer = setInterval(() => {
        const count = { dead: 0, fast: rest.length }[globalThis.connection] ?? 1;
        if (count > 0) stream.enqueue(rest.slice(0, count));
        rest = rest.subarray(count);
        if (rest.length > 0) return;
        clearInterval(timer);
        stream.close();
      }, 1000);
      request.signal.onabort = () => {
        clearInterval(timer);
        stream.error(request.signal.reason);
      };
    };
    return new Response(new ReadableStream({ start }));
  };
}

const MOVES = "variant=jieqi&moves=h2e2N,h7e7c";
/** What needs the engine: its route, how it is asked for, and what shows that it has answered. */
const USES = {
  "a game": [NEW_GAME, (page) => tap(page, "a3 a4"), (page) => plies(page).nth(1)],
  "a hint": [
    "new?opponent=local&variant=jieqi",
    (page) => button(page, "Hint").tap(),
    (page) => board(page).locator(".hint"),
  ],
  analysis: [
    `analysis?${MOVES}`,
    (page) => button(page, "Engine").tap(),
    (page) => page.getByText(/Depth \d/),
  ],
  "a review": [`review?${MOVES}`, () => {}, (page) => review(page).getByRole("table")],
};

for (const [use, [route, ask, answer]] of Object.entries(USES)) {
  test(`${use} waits while the download moves, and tries a dead one again`, async ({ page }) => {
    const connect = (how) => page.evaluate((how) => (globalThis.connection = how), how);
    const wait = async (seconds) => {
      for (let second = 0; second < seconds; second++) await page.clock.runFor(1000);
    };
    await page.clock.install();
    await page.addInitScript(slowDownPack);
    const coming = page.waitForResponse("**/packs/jieqi/*");
    await open(page, route);
    await ask(page);
    await (await coming).finished();
    await wait(20);
    await expect(page.getByText("Downloading")).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();

    await connect("dead");
    await wait(11);
    await expect(page.getByRole("alert")).toContainText("needs a connection the first time");
    await expectAccessible(page);
    await connect("fast");
    await button(page, "Try again").tap();
    await expect(answer(page)).toBeVisible();
  });
}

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
