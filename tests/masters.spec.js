// The master games: searching, players, openings, and the games under the explorer's moves.

import { expectAccessible } from "./axe.js";
import { test, withoutCollections } from "./collections.js";
import { expect } from "./fixtures.js";
import { board, button, fen, fromMenu, link, open, play, untilCached, visit } from "./player.js";

/** Two of the games reach this, by other moves and on opposite wings. */
const SCREEN_HORSES = "h2e2,h9g7,h0g2,i9h9,i0h0,b9c7,c3c4,g6g5";

const rows = (page) => page.locator("[data-game]");
const expectCount = (page, count) =>
  expect(page.locator("[data-count]")).toHaveAttribute("data-count", String(count));

test("a search is narrowed, opens a game, and is there after Back and a reload", async ({
  page,
}) => {
  await visit(page, "library");
  await link(page, "Masters").tap();
  await expectCount(page, 5);
  await expect(rows(page).last()).toContainText("Tuesday <club>");
  await expect(page.getByText("CC BY 4.0")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("searchbox").fill("胡榮華");
  await expectCount(page, 3);
  await page.getByRole("combobox", { name: "Side" }).selectOption("red");
  await page.getByRole("combobox", { name: "Opening" }).selectOption("C00");
  await expect(rows(page)).toHaveText([
    /Hu Ronghua 1–0 Yang Guanlin1960 National Individual Championship/,
  ]);
  await expectAccessible(page);

  await rows(page).tap();
  await expect(page.getByRole("heading", { name: "Hu Ronghua vs Yang Guanlin" })).toBeVisible();
  await expect(button(page, "Previous")).toBeDisabled();
  await page.locator(".heading .icon-button").tap();
  await expect(rows(page)).toBeFocused();
  await page.reload();
  await expect(page.getByRole("searchbox")).toHaveValue("胡榮華");
  await expectCount(page, 1);

  await page.getByRole("searchbox").fill("nobody");
  await expect(page.getByText("No game matches")).toBeVisible();
});

test("the game of the day, a player and an opening each lead on to a game", async ({ page }) => {
  await visit(page, "masters");
  await link(page, "Game of the day").tap();
  await fromMenu(page, "Guess the move", "practise");
  await expect(page).toHaveURL(/#\/guess\//);

  await visit(page, "masters?q=ho vinh hoa");
  await link(page, /^Hu Ronghua\s*3 games$/).tap();
  await expect(page.getByText("Won 1, drew 0, lost 1 · score 50%")).toBeVisible();
  await expectAccessible(page);
  await link(page, /^Elephant Opening/).tap();
  await expectCount(page, 1);

  await visit(page, "masters/openings");
  await link(page, /^Central Cannon vs Screen Horses/).tap();
  await expect(page.locator(".main-line li").first()).toHaveText("C2=5 H2+3");
  await expect(rows(page)).toHaveCount(2);
  await expectAccessible(page);
  await rows(page).first().tap();
  await button(page, "Review").tap();
  await expect(page.locator(".review")).toBeVisible();
});

test("Learn leads to guessing the moves of the game of the day", async ({ page }) => {
  await visit(page, "learn");
  await link(page, "Guess the move").tap();
  await expect(page.getByRole("heading", { name: "Guess the move" })).toBeVisible();
  await page.goBack();
  await expect(link(page, "Guess the move")).toBeFocused();
});

test("a game under the explorer opens at the position, and Back returns to a variation", async ({
  page,
}) => {
  await open(page, `analysis?moves=${SCREEN_HORSES.replace("g6g5", "c6c5")}`);
  await button(page, "Previous").tap();
  await play(page, "g6g5");
  const position = await fen(page);
  await button(page, "Openings").tap();
  await expectCount(page, 2);
  await expectAccessible(page);

  await rows(page).filter({ hasText: "½–½" }).tap();
  await expect(page.getByRole("heading", { name: "Yang Guanlin vs Hu Ronghua" })).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-fen", position);
  await button(page, "Next").tap();
  await expectCount(page, 1);
  await page.goBack();
  await expectCount(page, 2);
  await expect(board(page)).toHaveAttribute("data-fen", position);

  await link(page, "Games with this position").tap();
  await expect(page).toHaveURL(/#\/masters\?fen=/);
  await expect(rows(page)).toHaveCount(2);
  await button(page, "This position").tap();
  await expectCount(page, 5);
  await visit(page, "masters?fen=nonsense");
  await expect(page.getByRole("alert")).toBeVisible();
});

test("the explorer shows what I play, and how I score", async ({ page }) => {
  await open(page, "new?opponent=computer&side=red&level=1");
  await play(page, "g0e2");
  await fromMenu(page, "Resign");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /resign/i })
    .tap();
  await open(page, "analysis");
  await button(page, "Openings").tap();
  await page.getByRole("radio", { name: "Me as Red" }).check();
  await expect(page.locator(".explorer button b")).toHaveText(["E3+5"]);
  await expect(page.getByText("Won 0, drew 0, lost 1 · score 0%")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Me as Black" }).check();
  await expect(page.getByText("None of your finished games")).toBeVisible();
});

test("results need no moves, and a game whose moves fail to come can be tried again", async ({
  page,
  context,
}) => {
  await context.route("**/moves000-*", (route) => route.abort());
  await visit(page, "masters?q=1998");
  await expectCount(page, 1);
  await expect(page.getByRole("alert")).toContainText("not on this device yet");
  await rows(page).tap();
  await expect(rows(page)).toHaveCount(0);
  await expect(page.getByRole("alert")).toContainText("not on this device yet");
  await expect(button(page, "Master games")).toBeVisible();
  await context.unroute("**/moves000-*");
  await button(page, "Try again").tap();
  await expect(page.getByRole("heading", { name: "Hu Ronghua vs Xu Yinchuan" })).toBeVisible();
  await page.goBack();
  await expectCount(page, 1);
});

test("the first file's progress shows, and a failure then speaks of no games", async ({ page }) => {
  // Half of that file comes, and then the connection breaks on request.
  await page.addInitScript(() => {
    const { fetch } = globalThis;
    globalThis.fetch = async (request, options) => {
      const response = await fetch(request, options);
      if (!request.url?.includes("/masters/index-")) return response;
      const bytes = new Uint8Array(await response.arrayBuffer());
      const start = (stream) => {
        stream.enqueue(bytes.slice(0, bytes.length / 2));
        globalThis.breakConnection = () => stream.error();
      };
      return new Response(new ReadableStream({ start }));
    };
  });
  await visit(page, "masters");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-4]\d?$/);
  await page.evaluate(() => globalThis.breakConnection());
  await expect(page.getByRole("alert")).toHaveText(/^The download failed/);
});

test("a position of jieqi is not searched for", async ({ page }) => {
  await visit(page, "masters?fen=3k5/9/9/9/9/9/X8/9/9/4K4+w+N1");
  await expect(page.getByRole("alert")).toContainText("The master games are all xiangqi.");
});

test.describe("in Vietnamese", () => {
  test.use({ locale: "vi", serviceWorkers: "allow" });

  test("games that have been opened are searched offline", async ({ page, site }) => {
    await open(page);
    await untilCached(page);
    await visit(page, "masters?q=吕钦");
    await expect(rows(page)).toHaveAttribute("href", /moves=/);
    await site.close();
    await page.reload();
    await expect(rows(page)).toHaveText([/Lữ Khâm thắng Hứa Ngân Xuyên/]);
    await expect(rows(page)).toHaveAttribute("href", /moves=/);
  });
});

withoutCollections("a site without collections shows no way to them", async ({ page }) => {
  await visit(page, "library");
  await expect(page.getByRole("heading", { name: "My games" })).toBeAttached();
  await expect(link(page, "Masters")).toHaveCount(0);
  await open(page, "analysis");
  await button(page, "Openings").tap();
  await expect(page.locator(".explorer button").first()).toBeVisible();
  await expect(page.locator(".reaching")).toHaveCount(0);
  await visit(page, "masters");
  await expect(page.getByRole("alert")).toContainText("has no master games");
});
