// The service worker: it serves one release, whole, and keeps the next ready. Each has a cache.
//
// The older cache is the one served, whichever worker runs, so an update is the deletion of that
// cache. `skipWaiting` would leave the moment to the browser, which may take minutes.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { name, digests } = RELEASE;
// Other copies of the site may share the origin.
const CACHE = `${name} ${scope}`;
const RELAYS = "relays.json";
const RELAYS_PATIENCE = 3000;

/** The caches of this site's releases, the oldest first. */
const releases = async () => (await caches.keys()).filter((cache) => cache.endsWith(` ${scope}`));

/** @param {string} cacheName */
const isWhole = (cacheName) => caches.match(scope, { cacheName }).then(Boolean);

/** Fails if the host still has a file of another release. */
async function keepRelease() {
  for (const [age, other] of (await releases()).entries()) {
    const isServed = age === 0 && (await isWhole(other));
    if (!isServed && other !== CACHE) await caches.delete(other);
  }
  const cache = await caches.open(CACHE);
  /** @param {string} file */
  async function keep(file) {
    /** @param {RequestCache} mode */
    const download = (mode) =>
      fetch(scope + file, { cache: mode, integrity: `sha256-${digests[file]}` });
    // The digest vouches for the HTTP cache's copy, which saves downloading a file twice.
    await cache.put(scope + file, await download("force-cache").catch(() => download("reload")));
  }
  await Promise.all(Object.keys(digests).filter(Boolean).map(keep));
  // The page comes last, and so marks the cache as whole.
  await keep("");
}

/** Moves on to the next release if there is one, and says whether it has. */
async function update() {
  const [served, next] = await releases();
  return next !== undefined && (await isWhole(next)) && caches.delete(served);
}

/** Another window may yet load a worker or a catalogue, and must get those of its own release. */
async function updateIfAlone() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(scope)).length <= 1 && update();
}

/** The host may edit the list after the build, so the cache is only for when the network fails. */
async function fetchRelays() {
  const cache = await caches.open(RELAYS);
  try {
    const signal = AbortSignal.timeout(RELAYS_PATIENCE);
    const response = await fetch(RELAYS, { cache: "no-cache", signal });
    if (response.ok) await cache.put(RELAYS, response.clone());
    return response;
  } catch {
    return (await cache.match(RELAYS)) ?? Response.error();
  }
}

/** @param {Request} request */
async function respond(request) {
  // Chat apps add their own parameters to shared links.
  const file = request.url.slice(scope.length).replace(/^index\.html|[?#].*/g, "");
  if (file === RELAYS) return fetchRelays();
  const [cacheName] = await releases();
  return (await caches.match(scope + file, { cacheName })) ?? fetch(request);
}

// An invitation made offline needs the list of relays too.
worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(fetchRelays)));
// The browser activates a worker only when no window uses an earlier one.
worker.addEventListener("activate", (event) =>
  event.waitUntil(update().then(() => worker.clients.claim())),
);
worker.addEventListener("message", (event) =>
  event.waitUntil(updateIfAlone().then((hasUpdated) => event.ports[0].postMessage(hasUpdated))),
);
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
