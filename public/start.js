// Downloads and starts the app, in a browser that boot.js has found able to run it.

/* global boot, pageWasm */

import { keepOffline, takeUpdate } from "./offline.js";

/** Filling the cache waits this long after the start, so as not to hold up the board. */
const FIRST_FRAMES = 400;

/** Fetches the words beside the WebAssembly, which would otherwise ask for them only once it runs. */
function preloadCatalogue() {
  const link = Object.assign(document.createElement("link"), {
    rel: "preload",
    as: "fetch",
    crossOrigin: "anonymous",
    href: `lang/${document.documentElement.lang}.json`,
    onerror: () => boot.fail("download"),
  });
  document.head.append(link);
}

async function start() {
  const isStyled = getComputedStyle(document.body).getPropertyValue("--page") !== "";
  if (!isStyled) throw new Error("The stylesheet did not load.");
  preloadCatalogue();
  const script = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=modulepreload]"));
  const update = takeUpdate();
  // A failed import is told only if no update is about to mend it.
  const page = await import(script.href).finally(() => update);
  await page.default({ module_or_path: pageWasm });
}

if (boot.canRun) {
  addEventListener("started", () => setTimeout(keepOffline, FIRST_FRAMES), { once: true });
  start().catch((error) => {
    console.error(error);
    boot.fail(error instanceof WebAssembly.RuntimeError ? "panic" : "download");
  });
}
