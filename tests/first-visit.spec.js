// The first minute: one tap beside the board, and pieces that the visitor can read.

import { expectAccessible } from "./axe.js";
import { catalogue } from "./catalogues.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  expectPuzzle,
  fromMenu,
  link,
  open,
  play,
  seedStorage,
  sheet,
  startGame,
  status,
  visit,
} from "./player.js";

const emblems = (page, id) => board(page).locator(`use[href='#${id}']`);

test("a newcomer gets the gentlest opponent and picture pieces, and may change back", async ({
  page,
}) => {
  await open(page);
  await expect(sheet(page)).toBeHidden();
  const before = await board(page).boundingBox();
  await button(page, "I am new").tap();
  await expect(page.locator(".far")).toContainText("Schoolchild");
  await expect(emblems(page, "p-horse")).toHaveCount(4);
  expect(await board(page).boundingBox()).toEqual(before);
  await expectAccessible(page);
  await button(page, "Chinese pieces").tap();
  await page.reload();
  await expect(emblems(page, "g馬")).toHaveCount(2);
  await expect(link(page, "Learn to play")).toBeVisible();
  await expect(button(page, "I am new")).toBeHidden();

  // A hint needs no notation, which a later lesson teaches.
  await link(page, "Learn to play").tap();
  await expectPuzzle(page, "open");
  await button(page, "Hint").tap();
  await button(page, "Hint").tap();
  await expect(status(page)).toContainText("Bring out the chariot.");

  // One puzzle gives a rating, but the moves are still to be learnt.
  await open(page, "puzzles/1");
  await play(page, "g0f0");
  await expectPuzzle(page, "solved");
  await visit(page, "learn");
  await expect(page.locator(".task.large")).toContainText("The chariot");

  await open(page);
  await play(page, "h2e2");
  await fromMenu(page, "Resign");
  await button(sheet(page), "Red resigns").tap();
  await expect(sheet(page).getByRole("heading")).toHaveText("Schoolchild wins");
});

test("a regular starts with the openings and harder puzzles", async ({ page }) => {
  await open(page);
  await button(page, "I play often").tap();
  await expect(link(page, "Learn the openings")).toHaveAttribute("href", "#/lessons/centre");
  await visit(page, "learn");
  await expect(page.locator("a.card[href='#/lessons/centre']")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("1400");
});

test("whoever has played is not asked", async ({ page }) => {
  await open(page);
  await play(page, "h2e2");
  await expect(button(page, "I am new")).toBeHidden();
  await startGame(page, "Same device");
  await expect(link(page, "Play the computer")).toBeVisible();
  await expect(button(page, "I am new")).toBeHidden();
});

test("the three answers, and what follows them, fit the smallest phone in every language", async ({
  phone,
}) => {
  for (const locale of ["en", "zh-Hans", "zh-Hant", "vi"]) {
    const page = await phone("./#/", { locale, viewport: { width: 360, height: 640 } });
    const words = catalogue(locale);
    for (const answer of ["new", "knows_rules", "plays_often"]) {
      await expect(button(page, words[`offer.${answer}`])).toBeInViewport({ ratio: 1 });
    }
    await button(page, words["offer.new"]).tap();
    await expect(link(page, words["learn.offer"])).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".offer > :last-child")).toBeInViewport({ ratio: 1 });
  }
});

test.describe("a reader of simplified Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("gets 车 and 马, unless other pieces are stored", async ({ page }) => {
    await open(page);
    await expect(emblems(page, "g车")).toHaveCount(4);
    await button(page, "我是新手").tap();
    await page.reload();
    await expect(emblems(page, "g马")).toHaveCount(4);
    const settings = JSON.stringify({ version: 1, data: { pieces: "traditional" } });
    await seedStorage(page, { "chuhe/guest/settings/1": settings });
    await open(page);
    await expect(emblems(page, "g車")).toHaveCount(2);
  });
});
