// With large text, nothing is cut off or runs into its neighbour.

import { expect, test } from "./fixtures.js";
import { test as remoteTest, startRemoteGame } from "./remote-games.js";
import { register } from "./accounts.js";
import {
  button,
  chooseTerms,
  fillStorage,
  fromMenu,
  open,
  play,
  sheet,
  startGame,
  status,
  tap,
  visit,
} from "./player.js";
import { catalogue, endingPrompts, lessons } from "./catalogues.js";

const SMALL_PHONE = { width: 360, height: 640 };
const TABLET = { width: 1024, height: 768 };
const SIX_KINDS_TAKEN =
  "b2b9 i9i8 b9d9 i8i7 d9a9 c9e7 a9a7 i7i8 a7e7 b7b1 i0i1 i8i7 i1b1 i7i8 h2e2 i8i7 e2e6 e9d9";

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

/** Those of the texts that, in that element's place, would be taller than its parent. */
const tooTall = (part, texts) =>
  part.evaluate((element, texts) => {
    const copy = element.cloneNode();
    element.replaceWith(copy);
    const tall = texts.filter((text) => {
      copy.textContent = text;
      return copy.offsetHeight > copy.parentElement.offsetHeight;
    });
    copy.replaceWith(element);
    return tall;
  }, texts);

async function expectRoomFor(page, messages) {
  for (const screen of [SMALL_PHONE, TABLET]) {
    await page.setViewportSize(screen);
    expect(await tooTall(status(page), messages)).toEqual([]);
  }
}

/** On how many lines the text of that element stands. */
const lines = (part) =>
  part.evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode());
    return range.getClientRects().length;
  });

/** The least room, in pixels, between the texts of two cells that stand side by side. */
const narrowestGap = (table) =>
  table.locator("tr > :not(:empty) + *").evaluateAll((cells) => {
    const words = (cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getBoundingClientRect();
    };
    return Math.min(...cells.map((it) => words(it).left - words(it.previousElementSibling).right));
  });

test("large text and narrow screens leave every tab clear of the icons", async ({ page }) => {
  for (const route of ["", "analysis?moves=h2e2"]) {
    await open(page, route);
    for (const [width, height, size] of [
      [360, 640, 24],
      [568, 320, 16],
      [640, 360, 20],
      [740, 360, 24],
    ]) {
      await page.setViewportSize({ width, height });
      await enlarge(page, size);
      const tab = await page.getByRole("link", { name: "Library" }).boundingBox();
      const gear = await button(page, "Settings").boundingBox();
      expect(tab.x + tab.width, `${size} px at ${width}×${height}`).toBeLessThanOrEqual(gear.x);
    }
  }
});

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

test("a seat has room for the turn, every kind of capture and the clock", async ({ page }) => {
  // A move has a minute, which a busy machine could use up.
  await page.clock.setFixedTime(1_800_000_000_000);
  await open(page);
  await startGame(page, "Same device", { Clock: "Limit per move", "Time for each side": "20 min" });
  await play(page, SIX_KINDS_TAKEN);
  const seat = page.locator(".seat.near");
  let words = catalogue("en");
  for (const [language, name, turn] of [
    ["en", "English", "Your move"],
    ["zh-Hans", "简体中文", "轮到你走"],
    ["vi", "Tiếng Việt", "Đến lượt bạn"],
  ]) {
    await button(page, words["settings.title"]).tap();
    await page.getByRole("combobox", { name: words["settings.language"] }).selectOption(name);
    words = catalogue(language);
    await expect(seat).toContainText(turn);
    await page.keyboard.press("Escape");
    await expect(seat.locator(".captures > *")).toHaveCount(6);
    for (const [screen, size] of [
      [SMALL_PHONE, 16],
      [SMALL_PHONE, 24],
      [TABLET, 20],
      [TABLET, 24],
    ]) {
      await test.step(`${language}, ${size} px at ${screen.width}×${screen.height}`, async () => {
        await page.setViewportSize(screen);
        await enlarge(page, size);
        await expectInside(seat.locator(".clock"), seat);
        await expectInside(seat.locator(".captures"), seat);
        expect(await overflowing(seat.getByText(turn))).toEqual([]);
        const taken = await seat.locator(".captures svg").first().boundingBox();
        expect(taken.width).toBeGreaterThanOrEqual(size - 2);
      });
    }
  }
});

test("a phone on its side keeps the count of a capture in the seat", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page);
  await play(page, "h2e2 i9i8 e2e6 i8i7 e6i6");
  const spare = await page.locator(".seat.near [data-count]").evaluate((piece) => {
    const { top, fontSize } = getComputedStyle(piece, "::after");
    const foot = piece.getBoundingClientRect().top + parseFloat(top) + parseFloat(fontSize);
    return piece.closest(".seat").getBoundingClientRect().bottom - foot;
  });
  expect(spare).toBeGreaterThanOrEqual(0);
});

async function loseSixKindsToComputer(page, clock) {
  await open(page, `analysis?moves=${SIX_KINDS_TAKEN.replaceAll(" ", ",")},e6i6,i7i8,i6c6`);
  await fromMenu(page, "Play on");
  await chooseTerms(page, "Computer", { Clock: clock });
  await sheet(page).getByRole("radio", { name: "Black", exact: true }).check();
  await button(sheet(page), "Start").tap();
}

for (const clock of ["No clock", "Limit per move"]) {
  test(`the computer's name and captures can both be read: ${clock}`, async ({ page }) => {
    await loseSixKindsToComputer(page, clock);
    const seat = page.locator(".seat.far");
    const name = seat.getByText("Tea seller");
    await expect(name).toBeVisible();
    await expect(seat.locator(".captures > *")).toHaveCount(6);
    for (const screen of [SMALL_PHONE, { width: 390, height: 844 }, TABLET]) {
      await page.setViewportSize(screen);
      expect(await overflowing(name)).toEqual([]);
      await expectInside(seat.locator(".captures"), seat);
      const taken = await seat.locator(".captures svg").first().boundingBox();
      expect(taken.width).toBeGreaterThanOrEqual(18);
    }
  });
}

test("in Chinese the computer's captures stay beside its name, where both fit", async ({
  page,
}) => {
  await loseSixKindsToComputer(page, "Limit per move");
  await button(page, "Settings").tap();
  await page.getByRole("combobox", { name: "Language" }).selectOption("简体中文");
  const name = page.locator(".seat.far").getByText("茶摊掌柜");
  await expect(name).toBeVisible();
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 844 });
    expect(await overflowing(name)).toEqual([]);
  }
  const words = await name.boundingBox();
  const captures = await page.locator(".seat.far .captures").boundingBox();
  expect(captures.x).toBeGreaterThanOrEqual(words.x + words.width - 1);
});

for (const locale of ["en", "zh-Hans", "zh-Hant", "vi"]) {
  test.describe(`words in ${locale}`, () => {
    test.use({ locale });

    test("have room in every step of every lesson", async ({ page }) => {
      const steps = lessons(locale).flatMap((lesson) => lesson.steps);
      const corrections = lessons(locale).flatMap((lesson) => lesson.corrections ?? []);
      await open(page, "lessons/chariot");
      await enlarge(page);
      await expectRoomFor(page, [...steps.map(([task]) => task), ...endingPrompts(locale)]);
      await play(page, "a0a5 a5g5");
      await expect(page.locator("[data-puzzle]")).toHaveAttribute("data-puzzle", "solved");
      await expectRoomFor(page, [...steps.map(([, moral]) => moral), ...corrections]);
    });

    test("have room under the board, with a button or without", async ({ page }) => {
      const words = catalogue(locale);
      const texts = (keys) =>
        Object.keys(words)
          .filter((key) => keys.test(key))
          .map((key) => words[key].replaceAll(/\{\d\}/g, words["piece.elephant_red"]));
      // Before the app can set room aside.
      await page.goto("./licenses.txt");
      await fillStorage(page);
      await open(page);
      await enlarge(page);
      await tap(page, "b0 b1");
      await expect(page.getByRole("alert")).toBeVisible();
      await expect(page.locator(".status .button")).toHaveCount(0);
      await expectRoomFor(page, texts(/^(illegal|notice)\.|^loop\.will/));
      const fill = (key, ...values) => words[key].replaceAll(/\{(\d)\}/g, (_, n) => values[n]);
      const [side, run] = [words["side.black"], fill("run.mixed", 18)];
      await expectRoomFor(page, [fill("run.refused", fill("run.limit", run))]);
      await play(page, "h0g2");
      await expect(page.locator(".status .button")).toBeVisible();
      await expectRoomFor(page, texts(/^storage\.|^notice\.(engine_failed|forked)/));
      const labels = words["label.mate_threat"] + words["loop.comma"] + words["label.chase"];
      const offences = ["loop.attacking", "loop.chasing_jointly", "loop.early"].map((key) =>
        fill(key, side),
      );
      await expectRoomFor(
        page,
        [...offences, fill("loop.labelled", side, labels).repeat(2)].map(
          (text) => text + fill("loop.will_lose", side),
        ),
      );
    });

    test("keep every choice of Settings and New game on a small phone's screen", async ({
      page,
    }) => {
      const words = catalogue(locale);
      const expectAllInside = async () => {
        // The characters are a row that scrolls.
        const outside = await sheet(page)
          .locator("label:not(.characters *), select, summary, .button, .item, .segments span")
          .evaluateAll((all) =>
            all
              .filter((it) => it.getBoundingClientRect().right > innerWidth - 8)
              .map((it) => it.textContent),
          );
        expect(outside).toEqual([]);
        expect(await overflowing(page.locator("dialog, .segments, .segments span"))).toEqual([]);
      };
      await page.setViewportSize(SMALL_PHONE);
      await open(page);
      await enlarge(page);
      await button(page, words["settings.title"]).tap();
      await expect(sheet(page).getByRole("switch").first()).toBeVisible();
      await expectAllInside();
      await page.keyboard.press("Escape");
      await button(page, words["play.new"]).tap();
      await expect(button(sheet(page), words["new.start"])).toBeInViewport({ ratio: 1 });
      await chooseTerms(page, words["new.computer"], {
        [words["clock.label"]]: words["clock.move_limit"],
        [words["handicap.label"]]: words["handicap.three_moves"],
      });
      await sheet(page).getByRole("radio", { name: words["rules.tiantian"] }).check();
      for (const opponent of ["new.computer", "new.local", "new.friend"]) {
        await sheet(page).getByRole("radio", { name: words[opponent] }).check();
        await expectAllInside();
      }
    });

    test("keep a puzzle's number, the explorer's figures and the editor's message whole", async ({
      page,
    }) => {
      await page.setViewportSize(SMALL_PHONE);
      await open(page, "puzzles/900");
      await enlarge(page);
      const title = page.getByRole("heading", { level: 1 });
      await expect(title).toContainText("900");
      expect(await overflowing(title)).toEqual([]);

      await open(page, "analysis?moves=h2e2,h9g7");
      await page.locator(".heading .action:has([href$=book-open])").tap();
      const figures = page.locator(".explorer button").first().locator("i");
      await expect(figures).toHaveCount(3);
      expect(await overflowing(figures)).toEqual([]);
      await page.setViewportSize({ width: 844, height: 390 });
      await open(page, "editor");
      await expect(page.locator(".tray")).toBeVisible();
      await expectInside(status(page), page.locator(".panel"));
    });
  });
}

remoteTest(
  "a friend's question can be read beside its answers, and the menu fits",
  async ({ page: host, phone }) => {
    const guest = await startRemoteGame(host, phone, "h2e2 h9g7");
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
  },
);

remoteTest("one's own phrase is shown whole beside the turn", async ({ page: host, phone }) => {
  await startRemoteGame(host, phone, "h2e2 h9g7");
  await host.setViewportSize(SMALL_PHONE);
  await enlarge(host);
  await button(host, "Say").tap();
  await button(sheet(host), "Good move!").tap();
  await expect(host.locator(".seat.near").getByText("Good move!")).toBeInViewport({ ratio: 0.99 });
});

test("the library's filters take a row each", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  // One game alone would need no filter.
  await open(page, "new?opponent=local&moves=h2e2");
  await open(page, "new?opponent=local&moves=c3c4");
  await visit(page, "library");
  await enlarge(page);
  const filters = page.getByRole("combobox");
  await expect(filters).toHaveCount(2);
  const [first, second] = [await filters.first().boundingBox(), await filters.last().boundingBox()];
  expect(second.y).toBeGreaterThanOrEqual(first.y + first.height);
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
  await visit(page, "account");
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
      await page.locator(".overview").evaluate((it) => (it.scrollTop = it.scrollHeight));
      await expect(page.getByRole("table").locator("td").last()).toBeInViewport({ ratio: 0.95 });
      expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(240);
      expect(await narrowestGap(page.getByRole("table"))).toBeGreaterThan(6);
      expect(await overflowing(page.locator(".actions, .actions .action"))).toEqual([]);
      await page.setViewportSize(TABLET);
      expect(await overflowing(page.locator(".actions, .actions .action"))).toEqual([]);
      expect(await lines(page.locator(".scoresheet [data-mark]"))).toBe(1);
    });

    test("shows the whole verdict, and enough of the title to know the game by", async ({
      page,
    }) => {
      await open(page, "review?moves=h2e2,h9g7,b2b6,i9h9,e0e1");
      await expect(page.getByRole("table")).toBeVisible({ timeout: 60_000 });
      await page.keyboard.press("End");
      await enlarge(page);
      for (const screen of [SMALL_PHONE, TABLET]) {
        await page.setViewportSize(screen);
        await expectInside(page.locator(".verdict .grade"), page.locator(".findings"));
        await page.locator(".verdict .pair").scrollIntoViewIfNeeded();
        await expectInside(page.locator(".verdict .pair"), page.locator(".findings"));
        await page.locator(".verdict .grade").scrollIntoViewIfNeeded();
        const title = await page.getByRole("heading", { level: 1 }).boundingBox();
        expect(title.width).toBeGreaterThan(SMALL_PHONE.width / 3);
        const icons = await page.locator(".actions .icon:visible").all();
        const tops = await Promise.all(icons.map(async (icon) => (await icon.boundingBox()).y));
        expect(new Set(tops).size).toBe(1);
      }
    });
  });
}

test("a small phone has room for a jieqi review's longest reason and its luck", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "review?variant=jieqi&moves=b2b9Nr,a9b9p,c3c4R,g6g5p,c4c5,c6c5p");
  await expect(page.getByRole("table")).toBeVisible({ timeout: 60_000 });
  await page.locator(".scoresheet button").nth(4).tap();
  for (const words of ["en", "zh-Hans", "vi"].map(catalogue)) {
    const reason = Object.keys(words)
      .filter((key) => /^(loss|allows|misses)\./.test(key))
      .map((key) => words[key])
      .reduce((one, other) => (other.length > one.length ? other : one));
    const luck = ["luck.bad", "luck.turned", "luck.taken"].map((key) => words[key]).join(" ");
    const html = `${reason} <span class="luck">${luck}</span>`;
    const hidden = await page.locator(".verdict").evaluate(
      (card, html) => {
        card.querySelector("p").innerHTML = html;
        return card.scrollHeight - card.clientHeight;
      },
      html.replaceAll(/\{\d\}/g, words["piece.cannon"]),
    );
    expect(hidden, reason).toBe(0);
  }
});

test("the editor's tray leaves a tablet's board its room, and hides no piece", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await open(page, "editor");
  await enlarge(page);
  await button(page, "Clear").tap();
  expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(460);
  await page.setViewportSize(TABLET);
  const share = await button(page, "red chariot").evaluate(
    (piece) => parseFloat(getComputedStyle(piece, "::after").width) / piece.clientWidth,
  );
  expect(share).toBeLessThan(0.42);
});

test("a tablet's review keeps a large board, and all three of the engine's lines", async ({
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await open(page, "review?moves=h2e2,h9g7,b2b6,i9h9,e2e6");
  await expect(page.getByRole("table")).toBeVisible({ timeout: 60_000 });
  await enlarge(page);
  expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(440);
  await button(page, "Engine").tap();
  await page.setViewportSize(TABLET);
  const lines = page.locator(".engine-lines");
  await expectInside(lines.getByRole("button").nth(2), lines);
});

test("a sheet that is chosen far down a menu opens at its top", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "analysis?moves=h2e2");
  await enlarge(page);
  await button(page, "More").tap();
  await sheet(page).evaluate((it) => (it.scrollTop = it.scrollHeight));
  await button(sheet(page), "Share").tap();
  await expect(sheet(page).getByRole("heading", { name: "Share" })).toBeInViewport({ ratio: 1 });
});
