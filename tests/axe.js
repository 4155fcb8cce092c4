// The accessibility check that every page and sheet must pass, in the light theme and the dark.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

async function findViolations(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${AXE};undefined`);
  return page.evaluate(async () => {
    const root = document.documentElement.dataset;
    const find = async (options) => {
      // Naming the result type only saves describing each element that passes.
      const { violations } = await globalThis.axe.run({ resultTypes: ["violations"], ...options });
      return violations.map(
        ({ id, nodes }) => `${id}, ${root.theme}: ${nodes.map((it) => it.html)}`,
      );
    };
    const [found, shown] = [await find(), root.theme];
    // A page that has not started has no theme of its own. The other theme changes only colours.
    if (!shown) return found;
    root.theme = shown === "dark" ? "light" : "dark";
    found.push(...(await find({ runOnly: ["color-contrast", "link-in-text-block"] })));
    root.theme = shown;
    return found;
  });
}

export async function expectAccessible(page) {
  // A page that is on its way out, or not there yet, is not the one to check. One that has crashed waits for ever.
  await page.waitForFunction(
    () =>
      !globalThis.isLeaving &&
      (!document.querySelector("main.waiting") || document.querySelector(".boot.problem")),
  );
  await page.evaluate(() =>
    Promise.all(
      (document.querySelector("dialog[open], .result-panel")?.getAnimations() ?? []).map(
        (each) => each.finished,
      ),
    ),
  );
  // An icon that is in neither sprite, or in one that has not arrived, is a blank.
  const blanks = await page.evaluate(() =>
    [...document.querySelectorAll("use")]
      .map((use) => use.getAttribute("href"))
      .filter((href) => !document.getElementById(href.slice(1))),
  );
  expect(blanks).toEqual([]);
  expect(await findViolations(page)).toEqual([]);
}
