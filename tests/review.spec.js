// Game review, trying a mistake again, and guessing the move.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  SHORT_MATE,
  board,
  button,
  exercise,
  fen,
  fromMenu,
  open,
  play,
  review,
  sheet,
  showTheMove,
  status,
  tap,
  visit,
} from "./player.js";
import { recordKeys, scoresheet, openRecord } from "./records.js";

/** Red's second move puts a chariot behind the cannon's screen. */
const LOST_CHARIOT = "moves=a0a1,h9g7,a1b1,b7b1,h2e2,i9h9";
/** A main line. */
const THEORY = "moves=b2e2,b9c7,b0c2,a9b9,a0b0,h9g7,g3g4,c6c5,b0b6,f9e8,h0g2,g9e7";
const HUNG = "This leaves the chariot unguarded, and Black’s cannon takes it.";
const FLAWLESS = "Red100%000Black100%000";

const graph = (page) => page.getByRole("img", { name: "Red’s winning chances" });
const accuracy = (page) => review(page).getByRole("table");

async function reviewed(page, query = LOST_CHARIOT) {
  await open(page, `review?${query}`);
  await expect(accuracy(page)).toBeVisible({ timeout: 60_000 });
}

const storedReview = (page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("/review/"));
    return JSON.parse(localStorage[key]).data;
  });

/** Taps the graph at a share of its width. */
async function tapGraph(page, share) {
  const { width, height } = await graph(page).boundingBox();
  await graph(page).tap({ position: { x: width * share, y: height / 2 } });
}

test("a finished game is reviewed in one tap, and its mistakes come back", async ({ page }) => {
  await open(page);
  await play(page, SHORT_MATE);
  await button(sheet(page), "Review").tap();
  await expect(accuracy(page)).toContainText(/Red\d+%.*Black\d+%/, { timeout: 60_000 });
  await expectAccessible(page);
  await tapGraph(page, 6 / 7);
  await expect(review(page)).toContainText(/Blunder.*allows mate in 1/);

  await visit(page, "learn");
  await page.getByRole("link", { name: "Missed puzzles" }).tap();
  await expect(exercise(page)).toContainText("From your games and files");

  const habit = page.getByRole("listitem").filter({ hasText: "Allowing mate" });
  for (const link of ["Try again", "Practise"]) {
    await visit(page, "account");
    await expectAccessible(page);
    await habit.getByRole("link", { name: link }).tap();
    await expect(exercise(page)).toHaveAttribute("data-puzzle", "open");
  }
});

test("a review uses the cores, and opens on its key moments and its phases", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }),
  );
  let started = 0;
  page.on("worker", () => started++);
  await reviewed(page, "moves=h2e2,h9g7,a0a1,i9h9,a1b1,b7b1");
  expect(started).toBe(3);
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(review(page).getByRole("listitem")).toHaveText(
    /^OpeningCentral cannon.*left the usual lines\. Black was ahead after /i,
  );
  await page.getByRole("button", { name: /^3\. .* \?\?$/ }).tap();
  await expect(review(page)).toContainText(/\d of \d key moments/);
  await button(page, "Show me").tap();
  await expect(review(page).locator(".refutation button").nth(1)).toHaveAttribute(
    "aria-current",
    "step",
  );
  await page.setViewportSize({ width: 360, height: 640 });
  const height = async (label) => (await button(page, label).locator("span").boundingBox()).height;
  expect(await height("Key moment")).toBe(await height("Summary"));
  await button(page, "Key moment").tap();
  await expect(review(page)).toContainText(/Good move.*makes the most of the error/);
  await button(page, "Summary").tap();
  await expect(accuracy(page)).toBeVisible();
});

test("the engine shows the threat", async ({ page }) => {
  await open(page, "analysis?fen=3k5/9/9/9/r3N4/9/9/9/9/4K4 w");
  await button(page, "Engine").tap();
  await button(page, "Show the threat").tap();
  const best = page.getByRole("group", { name: "Engine" }).getByRole("button").first();
  await expect(best).toBeDisabled();
  await expect(board(page).locator(".arrow")).toHaveClass(["arrow threat"]);
  await expectAccessible(page);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a score names the side that leads", async ({ page }) => {
    await open(page, `analysis?${LOST_CHARIOT}`);
    await page.keyboard.press("End");
    await button(page, "引擎").tap();
    await expect(page.locator(".engine-lines b").first()).toHaveText(/^黑优 \d{3,}$/);
  });
});

test("where a reviewed game forks, its mistake is not drawn as advice", async ({ page }) => {
  await reviewed(page, "moves=c3c4,b7c7,h2e2,c9e7,h0g2,e9e8");
  await tapGraph(page, 5 / 6);
  await tap(page, "i9 i8");
  await page.keyboard.press("ArrowLeft");
  await expect(board(page).locator(".arrow")).toHaveClass(["arrow aside", "arrow aside"]);
});

test("Try again takes what masters usually play, as the review read it", async ({ page }) => {
  let fetches = 0;
  page.on("request", (request) => (fetches += request.url().endsWith("/explorer.txt")));
  const explorer = page.waitForResponse("**/explorer.txt");
  await reviewed(page, THEORY.replace("g9e7", "e9f9"));
  await (await explorer).finished();
  await button(page, "Try again").tap();
  await expect(exercise(page)).toHaveAttribute("data-puzzle", "open");
  await tap(page, "g9 e7");
  await expect(exercise(page)).toHaveAttribute("data-puzzle", "solved");
  expect(fetches).toBe(1);
});

test("a mistake is put in words, and its lines are shown but not recorded", async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await reviewed(page);
  await expect(scoresheet(page).getByRole("button").nth(2)).toHaveAttribute("data-mark", "??");
  await tapGraph(page, 0.5);
  await expect(review(page)).toContainText(HUNG);
  await expect(board(page).locator(".culprit")).toHaveCount(1);
  await expectAccessible(page);
  const blundered = await fen(page);

  await review(page).locator(".better button").first().tap();
  await expect(board(page)).not.toHaveAttribute("data-fen", blundered);
  await page.keyboard.press("ArrowLeft");
  await expect(board(page)).toHaveAttribute("data-fen", blundered);
  await review(page).locator(".refutation button").first().tap();
  await expect(board(page)).toHaveAttribute("data-fen", /\/1c7\/1NBAKABNR w/);
  await expect(scoresheet(page).getByRole("button")).toHaveCount(6);
});

test("the engine follows a line that is shown, which ends with the review", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await reviewed(page);
  await tapGraph(page, 0.5);
  const blundered = await fen(page);
  await button(page, "Show me").tap();
  await review(page).locator(".better button").first().tap();
  await button(page, "Engine").tap();
  await expect(scoresheet(page)).toBeHidden();
  const best = page.getByRole("group", { name: "Engine" }).getByRole("button").first();
  // After the blunder, Red is a chariot down.
  await expect(best.locator("b")).toHaveText(/^\D?[0-2]\.\d/, { timeout: 60_000 });
  await best.tap();
  await expect(board(page)).toHaveAttribute("data-fen", / w /);

  await button(page, "Review").tap();
  await expect(board(page)).toHaveAttribute("data-fen", blundered);
  await expect(scoresheet(page).getByRole("button")).toHaveCount(6);
});

test("the keys go from error to error, and a reload comes back to the move", async ({ page }) => {
  await reviewed(page);
  const start = await fen(page);
  await page.keyboard.press("ArrowDown");
  await expect(board(page)).not.toHaveAttribute("data-fen", start);
  const first = await fen(page);
  await page.keyboard.press("ArrowRight");
  await expect(board(page)).not.toHaveAttribute("data-fen", first);
  await page.keyboard.press("ArrowUp");
  await expect(board(page)).toHaveAttribute("data-fen", first);

  await page.waitForFunction(() => history.state > 0);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-fen", first);
  await expect(review(page)).toContainText(/Blunder|Mistake|Inaccuracy/);
});

test("two fresh reviews agree, on one worker and on three", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", {
      get: () => Number(sessionStorage.cores ?? 1),
    }),
  );
  await reviewed(page);
  const first = await storedReview(page);
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.cores = 4;
  });
  await page.goto("about:blank");
  await reviewed(page);
  expect((await storedReview(page)).lines).toBe(first.lines);
});

test("a review is kept with its game, and opens without the engine", async ({ page, context }) => {
  await reviewed(page);
  const found = await accuracy(page).textContent();
  await context.route("**/engine*", (route) => route.abort());
  await page.reload();
  await expect(accuracy(page)).toHaveText(found);

  await open(page);
  await reviewed(page);
  expect(await recordKeys(page)).toHaveLength(1);
});

test("a review does not wait for the explorer, and is stored again when that comes", async ({
  page,
  context,
}) => {
  let send;
  const isWanted = new Promise((resolve) => (send = resolve));
  await context.route("**/explorer.txt", (route) => isWanted.then(() => route.continue()));
  await reviewed(page, THEORY);
  expect((await storedReview(page)).usual).toEqual([]);
  send();
  await expect.poll(async () => (await storedReview(page)).usual.length).toBe(12);
  await expect(accuracy(page)).toContainText(FLAWLESS);
  await context.route("**/explorer.txt", (route) => route.abort());
  await page.reload();
  await expect(accuracy(page)).toContainText(FLAWLESS);
});

test("a review is cancelled, and says so when the engine fails", async ({ page, context }) => {
  await context.route("**/engine_loader.js", () => {});
  await open(page, `review?${LOST_CHARIOT}`);
  await expect(review(page).getByRole("progressbar")).toBeVisible();
  await button(review(page), "Cancel").tap();
  await expect(review(page)).toBeHidden();

  await context.unrouteAll({ behavior: "ignoreErrors" });
  await context.route("**/engine_loader.js", (route) => route.abort());
  await button(page, "Review").tap();
  await expect(page.getByRole("alert")).toContainText("could not start");
  await context.unroute("**/engine_loader.js");
  await button(review(page), "Try again").tap();
  await expect(accuracy(page)).toBeVisible({ timeout: 60_000 });
});

test("Try again refuses the mistake, and takes a better move", async ({ page }) => {
  await reviewed(page);
  await tapGraph(page, 0.5);
  await button(page, "Try again").tap();
  await expect(status(page)).toContainText("Find a better move.");
  await page.reload();
  await expect(status(page)).toContainText("Find a better move.");
  await expect(board(page).locator(".arrow")).toHaveClass("arrow played");
  await expectAccessible(page);
  await tap(page, "a1 b1");
  await expect(exercise(page)).toHaveAttribute("data-puzzle", "failed");
  await expect(status(page)).toContainText("wins your chariot");
  await button(page, "Try again").tap();
  await showTheMove(page);
  await play(page, unpack((await storedReview(page)).lines.split(" ")[5]));
  await expect(exercise(page)).toHaveAttribute("data-puzzle", "solved");
  await button(page, "Back").tap();
  await expect(review(page)).toContainText(HUNG);
});

test("looking back in a retry or a round of guessing says so", async ({ page }) => {
  await reviewed(page);
  await tapGraph(page, 0.5);
  await button(page, "Try again").tap();
  await expect(status(page)).toContainText("Find a better move.");
  await page.keyboard.press("ArrowLeft");
  await expect(status(page)).toContainText("Earlier move");
  await tap(page, "e4");
  await expect(status(page)).toContainText("Find a better move.");

  await open(page, `guess/red/2?${LOST_CHARIOT}`);
  const asked = await status(page).textContent();
  await page.keyboard.press("ArrowLeft");
  await expect(status(page)).toContainText("Earlier move");
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toHaveText(asked);
});

test("by keyboard, a line is one stop, and a wrong try leads back to the board", async ({
  page,
}) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await reviewed(page);
  await tapGraph(page, 0.5);
  await button(page, "Show me").tap();
  await review(page).locator(".better button").first().focus();
  await press("Tab Enter ArrowRight");
  const refutation = review(page).locator(".refutation button");
  await expect(refutation.first()).toBeFocused();
  await expect(refutation.nth(1)).toHaveAttribute("aria-current", "step");
  await press("ArrowRight ".repeat(await refutation.count()).trim());
  await expect(refutation.last()).toBeInViewport({ ratio: 1 });

  await button(page, "Try again").tap();
  await expect(page.getByRole("heading", { name: "Try again" })).toBeFocused();
  await press("Tab ArrowUp ArrowLeft ArrowLeft ArrowLeft ArrowLeft Enter ArrowRight Enter");
  await expect(button(page, "Try again")).toBeFocused();
  await press("Enter");
  await expect(page.locator("[data-square=b1]")).toBeFocused();
});

/** The first move of a line in the form of docs/storage.md. */
function unpack(line) {
  const point = (letter) => {
    const index = letter.charCodeAt(0) - (letter > "\\" ? 36 : 35);
    return "abcdefghi"[index % 9] + Math.floor(index / 9);
  };
  return point(line[0]) + point(line[1]);
}

test("the moves of a record are guessed, and a reload keeps the score", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openRecord(page, "1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 g6g5 1-0");
  await fromMenu(page, "Guess the move", "practise");
  await expect(status(page)).toContainText("Play the move that you think Red made.");
  await expectAccessible(page);
  await play(page, "h2e2");
  await expect(status(page)).toContainText("Yes, the game went");
  await expect(status(page).locator("..")).toHaveCSS("opacity", "1");
  await expect(button(page, "Show move")).toBeEnabled();
  await page.reload();
  await expect(page.getByText("Score 3 / 3")).toBeVisible();

  await play(page, "b2b9");
  await expect(status(page)).toContainText("is a mistake. +0");
  await button(page, "Show move").tap();
  await expect(status(page)).toContainText("you scored 3 of 9");
  await button(page, "Other side").tap();
  await expect(status(page)).toContainText("Black made");
});

test("a position without moves says that there is nothing to go through", async ({ page }) => {
  await open(page, "review");
  await expect(review(page)).toContainText("There are no moves here yet.");
  await visit(page, "guess/red");
  await expect(page.getByRole("alert")).toContainText("There are no moves here yet.");
});

test("a guess that masters often play is as good as the game's move", async ({ page }) => {
  const explorer = page.waitForResponse("**/explorer.txt");
  await open(page, "guess/red?moves=b2e2,b7e7");
  await (await explorer).finished();
  await play(page, "c0e2");
  await expect(status(page)).toContainText("is as good. +2");
});
