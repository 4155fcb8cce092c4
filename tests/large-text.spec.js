// With large text, nothing is cut off or runs into its neighbour.

import { expect, meet, test } from "./friends.js";
import { register } from "./member.js";
import { button, fromMenu, open, play, sheet, startGame, status } from "./player.js";

const SMALL_PHONE = { width: 360, height: 640 };
const TABLET = { width: 1024, height: 768 };

const enlarge = (page, size = 24) =>
  page.evaluate((size) => (document.documentElement.style.fontSize = `${size}px`), size);

async function expectInside(part, whole) {
  const [inner, outer] = [await part.boundingBox(), await whole.boundingBox()];
  for (const [start, length] of [
    ["x", "width"],
    ["y", "height"],
  ]) {
    expect(inner[start]).toBeGreaterThanOrEqual(outer[start]);
    expect(inner[start] + inner[length]).toBeLessThanOrEqual(outer[start] + outer[length]);
  }
}

/** The text of each of these that is too wide for its box. */
const overflowing = (parts) =>
  parts.evaluateAll((all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
  );

/** On how many lines the text of that element stands. */
const lines = (part) =>
  part.evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode());
    return range.getClientRects().length;
  });

for (const [width, height, size] of [
  [360, 640, 24],
  [568, 320, 16],
  [640, 360, 20],
  [740, 360, 24],
]) {
  test(`${size} px text at ${width}×${height} leaves every tab clear of the icons`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const route of ["", "analysis?moves=h2e2"]) {
      await open(page, route);
      await enlarge(page, size);
      const tab = await page.getByRole("link", { name: "Library" }).boundingBox();
      const gear = await button(page, "Settings").boundingBox();
      expect(tab.x + tab.width).toBeLessThanOrEqual(gear.x);
    }
  });
}

test.describe("a Chinese tablet on its side", () => {
  test.use({ locale: "zh-CN", viewport: { width: 1024, height: 768 } });

  test("shows the whole of each move in large text", async ({ page }) => {
    await open(page);
    await enlarge(page);
    await play(page, "h2e2 i6i5 e2e6 i5i4 b2b6 i4i3 b6b4 i3h3 c3c4 h3g3 a3a4 g3f3");
    const last = page.locator("[data-ply]").last();
    await expect(last).toHaveText("前卒平6");
    const [move, list] = [await last.boundingBox(), await page.locator(".move-list").boundingBox()];
    expect(move.x + move.width).toBeLessThanOrEqual(list.x + list.width);
  });
});

test("large text on a phone on its side keeps the offer and the moves in their card", async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page);
  await enlarge(page);
  const card = await page.locator(".strip").boundingBox();
  const expectInCard = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    expect(y).toBeGreaterThanOrEqual(card.y);
    expect(y + height).toBeLessThanOrEqual(card.y + card.height);
  };
  await expectInCard(".offer");
  await play(page, "h2e2");
  await expectInCard("[data-ply]");
});

test("a friend's question can be read beside its answers, and the menu fits", async ({
  page: host,
  phone,
}) => {
  const guest = await meet(host, phone, "h2e2 h9g7");
  await button(guest, "Undo").tap();
  await expect(status(host)).toContainText("takeback");
  await enlarge(host);
  for (const size of [TABLET, SMALL_PHONE]) {
    await host.setViewportSize(size);
    await expectInside(status(host), host.locator(".strip"));
    expect(await overflowing(status(host))).toEqual([]);
  }
  await button(host, "More").tap();
  await expect(button(sheet(host), "Offer a draw")).toBeInViewport({ ratio: 1 });
});

test("an account's buttons and results keep their words whole", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page);
  await register(page, "Minh");
  await enlarge(page);
  expect(await lines(button(page, "I have kept it"))).toBe(1);
  await open(page);
  await startGame(page, "Computer");
  await play(page, "h2e2");
  await fromMenu(page, "Resign");
  await button(sheet(page), "Red resigns").tap();
  await page.goto("./#/account");
  await enlarge(page);
  expect(await lines(page.getByRole("rowheader", { name: "As Red" }))).toBe(1);
});

for (const locale of ["en", "zh-CN", "vi"]) {
  test.describe(`a review in ${locale}`, () => {
    test.use({ locale });

    test("shows every column, and each label and marked move whole", async ({ page }) => {
      await open(page, "review?moves=h2e2,a6a5");
      await expect(page.getByRole("table")).toBeVisible({ timeout: 60_000 });
      await enlarge(page);
      await page.setViewportSize(SMALL_PHONE);
      await expect(page.getByRole("table").locator("td").last()).toBeInViewport({ ratio: 0.95 });
      expect(await overflowing(page.locator(".actions, .actions .action"))).toEqual([]);
      await page.setViewportSize(TABLET);
      expect(await overflowing(page.locator(".actions, .actions .action"))).toEqual([]);
      expect(await lines(page.locator(".scoresheet [data-mark]"))).toBe(1);
    });
  });
}
