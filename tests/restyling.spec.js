// How much of the page Chromium styles again for a move. The benchmarks judge the time.

import { expect, test } from "./fixtures.js";
import { open, play } from "./player.js";

const categories = ["disabled-by-default-devtools.timeline.invalidationTracking"];

// One rule such as `:has(…) > *`, on any page, restyles all that is in every element with a `:has()`.
test("a move restyles no part of the page as a whole", async ({ page, browser }) => {
  // Jieqi has the stylesheets of both halves, and the most around its board.
  await open(page, "new?opponent=local&variant=jieqi");
  await play(page, "a3a4 a6a5");
  await browser.startTracing(page, { categories });
  await play(page, "c3c4 c6c5");
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const restyled = traceEvents
    .filter(({ name }) => name === "StyleRecalcInvalidationTracking")
    .map(({ args }) => args.data);
  expect(restyled.map(({ subtree }) => subtree)).toContain(false);
  expect(restyled.filter(({ subtree }) => subtree).map(({ nodeName }) => nodeName)).toEqual([]);
});
