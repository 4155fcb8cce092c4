// The phone that the page's benchmarks run on, and how they tell that it has painted.

import { chromium } from "@playwright/test";
import { serve } from "../../src/tools/scripts/server.js";
import { LAUNCH_OPTIONS, PHONE } from "../browser.js";

/** On few cores, the browser's own start would count as the page's time. */
export const SETTLING = 3000;
export const SLOWDOWN = 4;

/** Serves the site and runs the benchmark, which is given a way to open pages on new phones. */
export async function* withPhones(benchmark, hosting) {
  const [site, browser] = await Promise.all([serve(hosting), chromium.launch(LAUNCH_OPTIONS)]);
  try {
    yield* benchmark(() => browser.newPage({ ...PHONE, baseURL: site.url }));
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

export const devtoolsOf = (page) => page.context().newCDPSession(page);

/** Gives the page `nextPaint()`, a promise of the time at which its next frame has been painted. */
export const watchPaints = (page) =>
  page.evaluate(() => {
    globalThis.nextPaint = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const painted = () => resolve(performance.now());
          // A task queued from a frame's callback runs after that frame. A busy browser may put
          // further frames before it, so the start of the next one counts too.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = painted;
          port2.postMessage(null);
          requestAnimationFrame(painted);
        }),
      );
  });
