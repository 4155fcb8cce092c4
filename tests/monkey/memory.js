// What a page holds once its garbage is collected.

import { percentile } from "../bench/figures.js";

/**
 * Runs in the page: the bytes of its WebAssembly memory that are in use. The memory's size would not
 * do: it never shrinks, so one exported picture would look like a leak, and hide a real one after it.
 * So this takes small blocks until the memory has to grow, which counts what was free.
 */
async function wasmBytesInUse() {
  const { default: start } = await import(document.querySelector("[rel=modulepreload]").href);
  // A module that has started gives its exports again.
  const { memory, __wbindgen_malloc: allocate, __wbindgen_free: free } = await start();
  const block = 24;
  const size = memory.buffer.byteLength;
  const blocks = [];
  while (memory.buffer.byteLength === size) blocks.push(allocate(block, 1));
  for (const address of blocks) free(address, block, 1);
  // The allocator takes a little more than it gives: as much as lies between two neighbours.
  const stride = blocks
    .slice(1)
    .reduce((least, address, index) => Math.min(least, Math.abs(address - blocks[index])), size);
  return size - blocks.length * stride;
}

export async function measureMemory(page) {
  const devtools = await page.context().newCDPSession(page);
  // The first collection runs the finalizers that free Rust's closures.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize: scriptBytes } = await devtools.send("Runtime.getHeapUsage");
  const { jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  // That call's count of nodes takes in the SVG pictures in the browser's own image cache.
  const { detachedNodes } = await devtools.send("DOM.getDetachedDomNodes");
  const nodes = detachedNodes.length + (await page.locator("*").count());
  await devtools.detach();
  const wasmBytes = await page.evaluate(wasmBytesInUse);
  return { wasmBytes, scriptBytes, nodes, listeners, workers: page.workers().length };
}

/** The median rise from one figure to the next: a leak shows in most, and what is loaded once in few. */
export const usualGrowth = (figures) =>
  percentile(
    figures.slice(1).map((figure, index) => figure - figures[index]),
    0.5,
  );
