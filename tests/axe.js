// The accessibility check that every page and sheet must pass.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.all(
      (document.querySelector("dialog")?.getAnimations() ?? []).map((each) => each.finished),
    ),
  );
  // An icon that is in neither sprite, or in one that has not arrived, is a blank.
  const blanks = await page.evaluate(() =>
    [...document.querySelectorAll("use")]
      .map((use) => use.getAttribute("href"))
      .filter((href) => !document.getElementById(href.slice(1))),
  );
  expect(blanks).toEqual([]);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}
