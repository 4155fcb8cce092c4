// A rule set in an invitation and in the hall's offers.

import { enterHall, offers, postOffer, search, untilSeated } from "./halls.js";
import { button, sheet, status, tap } from "./player.js";
import { expect, playInTurn, startRemoteGame, test } from "./remote-games.js";

test("a guest is told the rule set, and both boards keep to it", async ({ page, phone }) => {
  const guest = await startRemoteGame(
    page,
    phone,
    "",
    "rules=tiantian&fen=4k4/R8/9/9/9/9/9/9/9/3K5_w",
  );
  await expect(guest.locator(".far .speech")).toHaveText("Tiantian-style rules");
  await playInTurn(page, guest, "a8a9 e9e8 a9a8 e8e9 ".repeat(3));
  await expect(status(guest)).toContainText("Red: 6 of 6 checks in a row.");
  await tap(page, "a8 a9");
  await expect(page.getByRole("alert")).toContainText("The limit is 6 checks in a row.");
});

test("an offer shows its rule set before it is taken, and the game has it", async ({
  page,
  phone,
}) => {
  await enterHall(page);
  await page.getByRole("combobox", { name: "Rules" }).selectOption({ label: "Chinese rules" });
  await postOffer(page);
  await expect(search(page)).toContainText("10 + 5 · Chinese rules");
  const guest = await phone(page.url());
  await offers(guest).filter({ hasText: "Chinese rules" }).tap();
  await untilSeated(page, guest);
  await button(guest, "More").tap();
  await expect(sheet(guest)).toContainText("Chinese rules · ");
});
