// Setting up a game, from the sheet or from a link.

import { expect, test } from "./fixtures.js";
import { board, button, chooseTerms, fromMenu, open, sheet, visit } from "./player.js";

const ENDGAME = "3k5/9/9/9/9/R8/2P6/9/9/4K4 b";
const radio = (page, name) => sheet(page).getByRole("radio", { name, exact: true });

test("a link gives any opponent a clock", async ({ page }) => {
  for (const [index, opponent] of ["local", "computer", "friend"].entries()) {
    await open(page, `new?opponent=${opponent}&minutes=${index + 1}&increment=0`);
    await expect(page.locator(".clock b")).toHaveText(Array(2).fill(`${index + 1}:00`));
  }
});

test("a link starts a game from a position, or says what is wrong with it", async ({ page }) => {
  await open(page, `new?opponent=local&fen=${ENDGAME.replace(" ", "_")}`);
  await expect(page).toHaveURL(/#\/$/);
  await expect(board(page)).toHaveAttribute("data-fen", `${ENDGAME} - - 0 1`);
  await open(page, `new?opponent=computer&side=red&fen=${ENDGAME}`);
  await expect(page.locator("[data-ply]")).toHaveCount(1);
  for (const [query, cause] of [
    ["fen=4k4/9/9/9/9/9/9/9/9/4K4+w", "The generals face each other"],
    ["fen=3k5/R8/9/9/9/9/9/9/9/4K4+b", "nothing left to play in that position. Red wins."],
    ["minutes=0", "says “0” for “minutes”"],
  ]) {
    await visit(page, `new?opponent=computer&${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a handicap that is picked before the computer still favours the player", async ({ page }) => {
  await open(page);
  await button(page, "New").tap();
  await chooseTerms(page, "Same device", { Handicap: "Red gives a chariot" });
  await radio(page, "Computer").check();
  await expect(radio(page, "Black")).toBeChecked();
});

test("only a friend can be given days for a move", async ({ page }) => {
  await open(page);
  await button(page, "New").tap();
  await chooseTerms(page, "Invite a friend", {
    Clock: "Days per move",
    "Time for each move": "7 days",
  });
  await expect(sheet(page).locator("summary")).toContainText("7 days a move");
  await radio(page, "Computer").check();
  await expect(sheet(page).locator("summary")).toContainText("No clock");
  await expect(sheet(page).getByRole("option", { name: "Days per move" })).toHaveCount(0);
});

test("playing again after a random side tosses the coin again, even after a reload", async ({
  page,
}) => {
  const land = (coin) =>
    page.evaluate((coin) => {
      Math.random = () => coin + crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 33;
    }, coin);
  await open(page);
  await land(0);
  await open(page, "new?opponent=computer&level=1&side=random");
  await page.reload();
  await fromMenu(page, "Resign");
  await button(page, "Red resigns").tap();
  await land(0.5);
  await button(page, "Play again").tap();
  await expect(page.locator(".near > .piece-icon .black")).toBeVisible();
});
