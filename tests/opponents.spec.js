// The computer's characters, the coach, and hints in words.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  open,
  play,
  plies,
  seedStorage,
  sheet,
  status,
  toggleSwitch,
} from "./player.js";

const card = (page, name) => sheet(page).getByRole("radio", { name });

test("a character is picked from the row, and is there after a reload", async ({ page }) => {
  await open(page);
  await button(page, "New").tap();
  await expect(card(page, "Tea seller 1160")).toBeChecked();
  await expect(card(page, "Tea seller")).toBeInViewport({ ratio: 1 });
  const start = await button(sheet(page), "Start").boundingBox();
  await card(page, "Tailor").check();
  await expect(sheet(page)).toContainText("cuts the game down to an ending");
  expect(await button(sheet(page), "Start").boundingBox()).toEqual(start);
  await button(sheet(page), "Start").tap();
  await play(page, "h2e2");
  await expect(plies(page)).toHaveCount(2);
  await page.reload();
  await expect(page.locator(".far")).toContainText(/Tailor\s*Computer · 2180/);
});

test("the beaten are marked, and the even match is one tap away", async ({ page }) => {
  const win = [1, 9, "1-0", 1, [0, 3], ["", ""], ""];
  const results = JSON.stringify({ version: 1, data: { games: [win], names: [] } });
  await seedStorage(page, { "chuhe/guest/results/1": results });
  await open(page, "new?opponent=computer&character=hermit");
  await button(page, "New").tap();
  await expect(card(page, "beaten")).toHaveAccessibleName("Tea seller 1160 beaten");
  await expectAccessible(page);
  await button(sheet(page), "Your even match: Noodle cook").tap();
  await expect(card(page, "Noodle cook")).toBeChecked();
  await expect(card(page, "Noodle cook")).toBeInViewport({ ratio: 1 });
  await expect(sheet(page)).toContainText("An even match for you");
});

test("the coach offers back a move that loses a piece, and lets it stand too", async ({ page }) => {
  await open(page, "new?opponent=computer&moves=a0a1,h9g7,a1d1,i9h9");
  await button(page, "More").tap();
  await toggleSwitch(page, "Coach");
  await button(sheet(page), "Close").tap();
  await play(page, "d1d9");
  await expect(status(page)).toContainText("Careful: that loses your chariot.");
  await expect(page.getByText("Thinking…")).toBeHidden();
  await expect(board(page).locator(".arrow")).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Take back").tap();
  await expect(plies(page)).toHaveCount(4);
  await play(page, "d1d9");
  await button(page, "Play it").tap();
  await expect(plies(page)).toHaveCount(6);
});

test("a first hint fetches its words, and gives the move without them", async ({
  page,
  context,
  problems,
}) => {
  const askTwice = async () => {
    await button(page, "Hint").tap();
    await expect(status(page)).toContainText("Tap Hint again");
    await button(page, "Hint").tap();
  };
  await open(page);
  await context.route("**/lang/rest/*", (route) => route.fulfill({ status: 404 }));
  await play(page, "h2e2 i6i5 e2e6 i5i4 b2b4 i4i3");
  await askTwice();
  await expect(status(page)).toContainText("Try C8=5.");
  expect(problems.splice(0).filter((problem) => !problem.includes("lang/rest"))).toEqual([]);
  await context.unroute("**/lang/rest/*");
  await page.reload();
  await askTwice();
  await expect(status(page)).toContainText("Give mate with the cannon.");
});
