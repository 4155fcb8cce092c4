// The page's side of offline use: it registers the service worker, and picks the moment for an update.

/** After this long out of sight, coming back to the app is as good as opening it. */
const LONG_ABSENCE = 60 * 60 * 1000;
/** How long a start may be held up by a worker that does not answer. */
const PATIENCE = 5000;

// Plain HTTP has no service workers and some private windows refuse them. The app then works online only.
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** Reloads into the next release, if one is ready and no other window is open. Otherwise it resolves. */
export function takeUpdate() {
  return new Promise((resolve) => {
    if (!workers?.controller) return resolve(null);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: hasUpdated }) => (hasUpdated ? location.reload() : resolve(null));
    setTimeout(resolve, PATIENCE);
    workers.controller.postMessage("update", [port2]);
  });
}

/** Other pages and sheets hold unsaved work, and an alert may say that the game itself is not stored. */
const isAllStored = () =>
  ["", "#/"].includes(location.hash) && !document.querySelector("dialog[open], [role=alert]");

/** Caches the site, and keeps it up to date even if the app is never closed. */
export async function keepOffline() {
  const registration = await workers?.register("sw.js").catch(console.warn);
  if (!registration) return;
  let hiddenSince = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return void (hiddenSince = Date.now());
    if (Date.now() - hiddenSince > LONG_ABSENCE && isAllStored()) takeUpdate();
    // Browsers look for a release when a page loads, and this one may never load again.
    registration.update().catch(console.warn);
  });
}
