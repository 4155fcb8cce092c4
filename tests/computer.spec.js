// Playing the computer.

import { expect, test } from "./fixtures.js";
import {
  SHORT_MATE,
  START_FEN,
  board,
  button,
  expectResult,
  fen,
  fromMenu,
  open,
  play,
  playFrom,
  plies,
  sheet,
  status,
} from "./player.js";

/** Keeps the page's workers in `workers`, and holds back their moves while `held` is a list. */
const watchWorkers = (page) =>
  page.addInitScript(() => {
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
      constructor(url) {
        super(url);
        globalThis.workers.push(this);
        this.addEventListener("message", (event) => {
          if (!globalThis.held || !event.data.startsWith("bestmove")) return;
          event.stopImmediatePropagation();
          globalThis.held.push(() =>
            this.dispatchEvent(new MessageEvent("message", { data: event.data })),
          );
        });
      }
    };
  });

test("the computer is one tap away, loads only then, and undo takes back both moves", async ({
  page,
}) => {
  await open(page);
  const logged = [];
  page.on("worker", (worker) => worker.on("console", (message) => logged.push(message.text())));
  expect(page.workers()).toHaveLength(0);
  await button(page, "I know the rules").tap();
  await expect(page.locator(".far")).toContainText("Tea seller");
  await play(page, "h2e2");
  await expect(plies(page)).toHaveCount(2);
  await button(page, "Undo").tap();
  await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
  expect(logged).toEqual([]);
});

test("a link starts a game in which the computer moves first", async ({ page }) => {
  await open(page, "new?opponent=computer&level=10&side=black");
  await expect(page).toHaveURL(/#\/$/);
  await expect(plies(page)).toHaveCount(1);
  await expect(page.locator(".far")).toContainText("Immortal");
});

test("a hint shows the piece, then the move, and the computer lets the player mate", async ({
  page,
}) => {
  await playFrom(page, "4k4/R8/9/9/9/9/p8/9/9/3K3R1 w", "Computer");
  await button(page, "Hint").tap();
  await expect(board(page).locator(".mark.hint")).toHaveCount(1);
  await expect(board(page).locator(".arrow")).toHaveCount(0);
  await button(page, "Hint").tap();
  await expect(status(page)).toContainText("Give mate with the chariot.");
  await expect(board(page).locator(".arrow")).toHaveCount(1);
  await play(page, "h0h9");
  await expectResult(page, "1-0", "checkmate");
  await expect(sheet(page)).toContainText("You win!");
});

test("it takes a fair draw, and plays on when it is winning", async ({ page }) => {
  await playFrom(page, "r2k4r/9/9/9/9/9/P8/9/9/4K4 w", "Computer");
  await fromMenu(page, "Offer a draw");
  await expect(status(page)).toContainText("plays on");
  await open(page, "new?opponent=computer");
  await fromMenu(page, "Offer a draw");
  await expectResult(page, "1/2-1/2", "agreement");
});

for (const [name, interrupt] of [
  ["an undo", (page) => button(page, "Undo").tap()],
  ["a new game", (page) => open(page, "new?opponent=local")],
]) {
  test(`no stale move comes through after ${name}`, async ({ page }) => {
    await watchWorkers(page);
    await page.clock.install();
    await open(page, "new?opponent=computer");
    await page.evaluate(() => (globalThis.held = []));
    await play(page, "h2e2");
    await page.waitForFunction(() => globalThis.held.length > 0);
    await interrupt(page);
    await expect(board(page)).toHaveAttribute("data-fen", START_FEN);
    await play(page, "b2e2");
    const mine = await fen(page);
    await page.evaluate(() => {
      const [stale] = globalThis.held;
      const later = globalThis.held;
      globalThis.held = null;
      stale();
      globalThis.held = later;
    });
    await page.clock.runFor(1000);
    expect(await fen(page)).toBe(mine);
  });
}

test("after a reload in mid-search it answers once", async ({ page }) => {
  await watchWorkers(page);
  await open(page, "new?opponent=computer");
  await page.evaluate(() => (globalThis.held = []));
  await play(page, "h2e2");
  await page.reload();
  await expect(plies(page)).toHaveCount(2);
  await expect(status(page)).toContainText("Red to move.");
});

test("a second tab takes over when the one that was thinking is closed", async ({
  page,
  context,
}) => {
  await watchWorkers(page);
  await open(page, "new?opponent=computer");
  await page.evaluate(() => (globalThis.held = []));
  const other = await context.newPage();
  await open(other);
  await play(page, "h2e2");
  await page.close();
  await expect(plies(other)).toHaveCount(2);
});

test("a worker that dies is started again", async ({ page }) => {
  await watchWorkers(page);
  await open(page, "new?opponent=computer&level=10&side=black");
  await expect(plies(page)).toHaveCount(1);
  await page.evaluate(() => globalThis.workers[0].terminate());
  await play(page, "e9e8");
  await expect(plies(page)).toHaveCount(3);
  expect(await page.evaluate(() => globalThis.workers.length)).toBe(2);
});

for (const file of ["engine_loader.js", "engine_bg.wasm"]) {
  test(`a missing ${file} is reported, and the game goes on once it is back`, async ({
    page,
    context,
    problems,
  }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await open(page, "new?opponent=computer");
    await play(page, "h2e2");
    await expect(page.getByRole("alert")).toContainText("could not start");
    await context.unroute(`**/${file}`);
    await button(page, "Try again").tap();
    await expect(plies(page)).toHaveCount(2);
    expect(problems.splice(0).filter((problem) => !problem.includes(file))).toEqual([]);
  });
}

test("an engine that does not arrive is reported, and plays if it does after all", async ({
  page,
  context,
}) => {
  let held;
  await context.route("**/engine_bg.wasm", (route) => (held = route));
  await page.clock.install();
  await open(page, "new?opponent=computer");
  await play(page, "h2e2");
  await expect.poll(() => held).toBeDefined();
  await page.clock.runFor(13_000);
  await expect(page.getByRole("alert")).toContainText("could not start");
  await held.continue();
  await expect(plies(page)).toHaveCount(2);
});

test("trying again asks afresh for an engine that hangs", async ({ page, context }) => {
  let requests = 0;
  await context.route("**/engine_bg.wasm", (route) => requests++ > 0 && route.continue());
  await page.clock.install();
  await open(page, "new?opponent=computer");
  await play(page, "h2e2");
  await expect.poll(() => requests).toBe(1);
  await page.clock.runFor(13_000);
  await button(page, "Try again").tap();
  await expect(plies(page)).toHaveCount(2);
});

test("the next game is offered against the character of the one that a link began", async ({
  page,
}) => {
  await open(page, "new?opponent=computer&level=1");
  await button(page, "New").tap();
  await expect(sheet(page).getByRole("radio", { name: "Schoolchild" })).toBeChecked();
});

test("whoever is mated is told so, beside the mate's name", async ({ page }) => {
  const moves = SHORT_MATE.split(" ").slice(0, -1).join();
  await open(page, `new?opponent=computer&level=10&side=black&moves=${moves}`);
  await expect(sheet(page)).toContainText("Checkmate · Double cannons");
});
