// What a page holds once its garbage is collected.

import { percentile } from "../bench/figures.js";

export async function measureMemory(page) {
  const wasmBytes = await page.evaluate(async () => {
    const { default: start } = await import(document.querySelector("[rel=modulepreload]").href);
    // A module that has started gives its exports again.
    return (await start()).memory.buffer.byteLength;
  });
  const devtools = await page.context().newCDPSession(page);
  // The first collection runs the finalizers that free Rust's closures.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize: scriptBytes } = await devtools.send("Runtime.getHeapUsage");
  const { jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  // That call's count of nodes takes in the SVG pictures in the browser's own image cache.
  const { detachedNodes } = await devtools.send("DOM.getDetachedDomNodes");
  const nodes = detachedNodes.length + (await page.locator("*").count());
  await devtools.detach();
  return { wasmBytes, scriptBytes, nodes, listeners, workers: page.workers().length };
}

/** The median rise from one figure to the next: a leak shows in most, and what is loaded once in few. */
export const usualGrowth = (figures) =>
  percentile(
    figures.slice(1).map((figure, index) => figure - figures[index]),
    0.5,
  );
