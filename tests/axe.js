// The accessibility check that every page and sheet must pass.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.all(
      (document.querySelector("dialog")?.getAnimations() ?? []).map((each) => each.finished),
    ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}
