// What a player does at the board.

import { expect } from "@playwright/test";

export const START_FEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
/** Red mates with two cannons on the central file. */
export const SHORT_MATE = "h2e2 i6i5 e2e6 i5i4 b2b4 i4i3 b4e4";

export const board = (page) => page.locator("svg[data-fen]");
export const point = (page, name) => page.locator(`[data-square=${name}]`);
export const status = (page) => page.locator("[data-result]");
export const sheet = (page) => page.getByRole("dialog");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });
export const plies = (page) => page.locator("[data-ply]");
export const alert = (page) => page.getByRole("alert");
export const heading = (page) => page.getByRole("heading", { level: 1 });
export const exercise = (page) => page.locator("[data-puzzle]");
export const clocks = (page) => page.locator(".clock b");
export const review = (page) => page.getByRole("group", { name: "Review" });
export const fen = (page) => board(page).getAttribute("data-fen");

/** Within the app, `goto` alone may return while the last page is still there. */
export async function visit(page, route) {
  await page.goto(`./#/${route}`);
  await page.waitForFunction(() => !globalThis.isLeaving);
}

export async function open(page, route = "") {
  await visit(page, route);
  await expect(board(page)).toBeVisible();
}

export const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Where a point is on the screen. A board that is on its way out does not count. */
export async function centre(page, name) {
  const measure = (point) => {
    const { x, y, width, height } = point.getBoundingClientRect();
    return width > 0 && !globalThis.isLeaving && { x: x + width / 2, y: y + height / 2 };
  };
  let place;
  await expect.poll(async () => (place = await point(page, name).evaluate(measure))).toBeTruthy();
  return place;
}

/** Taps points, such as "h2 e2", whatever comes of it. */
export async function tap(page, names) {
  for (const name of names.split(" ")) {
    const { x, y } = await centre(page, name);
    await page.touchscreen.tap(x, y);
  }
}

/** Gives the way to send touch events one by one, for fingers that slide or rest. */
export async function touchscreen(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Plays moves, such as "h2e2 h9g7", and sees each one made. */
export async function play(page, moves) {
  for (const move of moves.split(" ")) {
    const before = await fen(page);
    await tap(page, `${move.slice(0, 2)} ${move.slice(2)}`);
    await expect(board(page)).not.toHaveAttribute("data-fen", before);
  }
}

/** Asks for hints in an exercise until an arrow shows the move. */
export async function showTheMove(page) {
  const arrow = board(page).locator(".arrow:not(.played)");
  while ((await arrow.count()) === 0) await button(page, "Hint").tap();
}

/** Taps the label of a switch in the open sheet. */
export const toggleSwitch = (page, name) => sheet(page).getByText(name).tap();

/** Picks an item of the game's menu, which may be folded away behind a row. */
export async function fromMenu(page, name, row) {
  await button(page, "More").tap();
  if (row) await sheet(page).locator("summary", { hasText: row }).tap();
  await button(sheet(page), name).tap();
}

/** Fills in the open new-game sheet. `menus` gives the option for each of its pickers. */
export async function chooseTerms(page, opponent, menus) {
  await sheet(page).getByRole("radio", { name: opponent }).check();
  await sheet(page).locator("summary").tap();
  for (const [name, label] of Object.entries(menus)) {
    await sheet(page).getByRole("combobox", { name }).selectOption({ label });
  }
}

/** Starts a game from the new-game sheet. */
export async function startGame(page, opponent, menus = {}) {
  await button(page, "New").tap();
  await chooseTerms(page, opponent, menus);
  await button(sheet(page), "Start").tap();
  await expect(sheet(page)).toBeHidden();
}

/** Plays on from a position, by way of its link. */
export async function playFrom(page, position, opponent = "Same device") {
  await open(page, `analysis?fen=${position}`);
  await fromMenu(page, "Play on");
  await sheet(page).getByRole("radio", { name: opponent }).check();
  await button(sheet(page), "Start").tap();
  await expect(button(page, "Undo")).toBeVisible();
}

export async function expectResult(page, result, reason) {
  await expect(status(page)).toHaveAttribute("data-result", result);
  await expect(status(page)).toHaveAttribute("data-reason", reason);
}

export const expectPuzzle = (page, state) =>
  expect(exercise(page)).toHaveAttribute("data-puzzle", state);

/** Everything in localStorage, by key. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Fills localStorage, by key, before the app has run. */
export async function seedStorage(page, items) {
  await page.goto("./licenses.txt");
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
}

/** Takes every byte that the origin has left. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler = localStorage.getItem("filler");
      } catch (error) {
        if (error.name !== "QuotaExceededError") throw error;
      }
    }
  });
