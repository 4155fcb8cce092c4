// Games under the Chinese and the Tiantian-style rules, and the three rule sets side by side.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import {
  board,
  button,
  chooseTerms,
  expectResult,
  fromMenu,
  open,
  play,
  point,
  sheet,
  status,
  tap,
  visit,
} from "./player.js";

const CHECKS = "4k4/R8/9/9/9/9/9/9/9/3K5_w";
const CHECKING_ROUND = "a8a9,e9e8,a9a8,e8e9,";
/** The cannon threatens to mate on the back rank, and the soldier steps in its way. */
const THREATS = "3ak4/4a4/9/9/9/1p7/9/9/1C7/5K3_w";
const THREATENING_ROUND = "b1c1 b4c4 c1b1 c4b4";

const ruling = (page, rules) => sheet(page).locator(`[data-rules=${rules}]`);

test("a rule set is chosen for a new game, remembered, and goes with its link", async ({
  page,
}) => {
  await open(page);
  await button(page, "New").tap();
  await chooseTerms(page, "Same device", {});
  await sheet(page).getByRole("radio", { name: "Chinese rules" }).tap();
  await button(sheet(page), "Start").tap();
  await expect(sheet(page)).toBeHidden();
  await play(page, "b0c2 b9c7 c2b0");
  await page.reload();
  await play(page, "c7b9");
  await expect(status(page)).toContainText("In the first 25 moves, Red must change.");
  await fromMenu(page, "Share");
  await expect(sheet(page).locator(".link-text")).toContainText("rules=cxa&moves=b0c2");
  await button(sheet(page), "Close").tap();
  await button(page, "New").tap();
  await expect(sheet(page).locator("summary")).toHaveText("No clock · Chinese rules");
  await chooseTerms(page, "Computer", {});
  await expectAccessible(page);
  await visit(page, "new?rules=asian");
  await expect(page.getByRole("alert")).toContainText("says “asian” for “rules”");
});

test("checks are counted, and the seventh is crossed out and refused", async ({ page }) => {
  await open(page, `new?rules=tiantian&fen=${CHECKS}&moves=${CHECKING_ROUND.repeat(2)}`);
  await play(page, "a8a9");
  await expect(status(page)).toContainText("Red: 5 of 6 checks in a row.");
  await play(page, "e9e8 a9a8 e8e9");
  await tap(page, "a8");
  await expect(point(page, "a9")).toHaveAccessibleName("a9, not allowed");
  await expect(board(page).locator(".mark.refused")).toHaveCount(2);
  await tap(page, "a9");
  await expect(page.getByRole("alert")).toHaveText(
    "The limit is 6 checks in a row. Play something else.",
  );
  await expect(page.locator("[data-ply]")).toHaveCount(12);
  await tap(page, "b8");
  await expect(page.locator("[data-ply]")).toHaveCount(13);
  await expect(status(page)).toHaveAttribute("data-result", "*");
});

test("the computer and its hints are told the game's rule set", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.sent = [];
    Worker.prototype.postMessage = function (line) {
      globalThis.sent.push(line);
      postMessage.call(this, line);
    };
  });
  const told = () => page.evaluate(() => globalThis.sent.filter((line) => line.includes("Rules")));
  const moves = CHECKING_ROUND.repeat(3);
  await open(
    page,
    `new?opponent=computer&level=1&side=black&rules=tiantian&fen=${CHECKS}&moves=${moves}`,
  );
  await expect(page.locator("[data-ply]")).toHaveCount(13);
  await open(page, "new?opponent=computer");
  await button(page, "Hint").tap();
  await expect
    .poll(told)
    .toEqual(["tiantian", "wxf"].map((name) => `setoption name Rules value ${name}`));
});

test("endless mate threats are labelled, played out and lost", async ({ page }) => {
  await open(page, `new?rules=cxa&fen=${THREATS}`);
  await play(page, THREATENING_ROUND);
  await expect(status(page)).toContainText(
    "Red: mate threat, mate threat. Black: idle, idle. Repeat again and Red loses.",
  );
  await button(page, "Why?").tap();
  const labels = sheet(page).locator(".move-labels button");
  await expect(labels.locator("b")).toHaveText(["mate threat", "idle", "mate threat", "idle"]);
  await labels.nth(2).tap();
  await expect(sheet(page).locator("figcaption")).toContainText("The threat · Red: C8+8");
  await expect(sheet(page).locator(".mark.check")).toHaveCount(1);
  await expectAccessible(page);
  await button(sheet(page), "Close").tap();

  await play(page, "b1c1 b4c4");
  await tap(page, "c1 b1");
  await button(page, "Play it").tap();
  await play(page, "c4b4");
  await expectResult(page, "0-1", "perpetual-attack");
  await button(sheet(page), "Why?").tap();
  await expect(labels).toHaveCount(4);
  await button(sheet(page), "Done").tap();
  await button(sheet(page), "Review").tap();
  await expect(page.locator(".heading")).toContainText("Chinese rules");
});

test("the analysis board judges a loop under all three, and changes its own", async ({ page }) => {
  await open(page, `analysis?fen=${THREATS}&moves=${THREATENING_ROUND} ${THREATENING_ROUND}`);
  await expectResult(page, "1/2-1/2", "repetition");
  await button(page, "Why?").tap();
  await expect(sheet(page).locator("[data-rules] b")).toHaveText(["Draw", "Red loses", "Draw"]);
  await ruling(page, "cxa").tap();
  await expect(sheet(page)).toContainText("Red threatens mate with every move.");
  await expectAccessible(page);
  await button(sheet(page), "Close").tap();
  await fromMenu(page, "Details", "Edit");
  await sheet(page)
    .getByRole("combobox", { name: "Rules" })
    .selectOption({ label: "Chinese rules" });
  await page.reload();
  await expectResult(page, "0-1", "perpetual-attack");

  await open(page, `analysis?rules=tiantian&fen=${CHECKS}&moves=${CHECKING_ROUND}`);
  await button(page, "Compare").tap();
  await expect(ruling(page, "tiantian")).toContainText("Red must change");
  await expect(sheet(page)).toContainText("The limit is 6 checks in a row.");
});

test("the Rules page shows each rule set, and what it rests on", async ({ page }) => {
  await visit(page, "rules");
  const section = (title) =>
    page.locator("section", { has: page.getByRole("heading", { name: title }) });
  await expect(section("Tiantian-style rules").locator(".mark.refused")).toHaveCount(2);
  await expect(section("Chinese rules").locator(".move-labels button")).toHaveCount(4);
  await expect(section("How sure")).toContainText("We claim conformance to neither");
});
