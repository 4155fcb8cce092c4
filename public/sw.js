// The service worker: it serves the core of one release, whole, and keeps the next ready. Each has a cache.
//
// The older cache is the one served, whichever worker runs, so an update is the deletion of that
// cache. `skipWaiting` would leave the moment to the browser, which may take minutes.
//
// The page downloads packs itself, into one cache that all releases share (src/web/packs). The worker
// only brings the packs that are there up to date, and clears out the files that no release lists.

/* global RELEASE */

import { packsCache, verifiedFile } from "./kept-files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { name, digests } = RELEASE;
// Other copies of the site may share the origin. Only a release's cache has the scope at the end of its name.
const CACHE = `${name} ${scope}`;
const PACKS_CACHE = packsCache(scope);
const RELAYS = "relays.json";
const RELAYS_PATIENCE = 3000;

/** The caches of this site's releases, the oldest first. */
const releases = async () => (await caches.keys()).filter((cache) => cache.endsWith(` ${scope}`));

/** @param {string} cacheName */
const isWhole = (cacheName) => caches.match(scope, { cacheName }).then(Boolean);

/**
 * The served release's copy of a file, if it has one.
 *
 * @param {string} file
 */
async function servedFile(file) {
  const [cacheName] = await releases();
  return cacheName === undefined ? undefined : caches.match(scope + file, { cacheName });
}

/**
 * Puts a file with that digest into a cache. It is downloaded unless `copy` is that very file.
 *
 * @param {string} cacheName
 * @param {string} file
 * @param {string} sha256 In hexadecimal.
 * @param {Response | undefined} copy
 */
async function keep(cacheName, file, sha256, copy) {
  const response = await verifiedFile(scope + file, sha256, copy);
  await (await caches.open(cacheName)).put(scope + file, response);
}

/**
 * The packs of a release, each after its name.
 *
 * @param {string} cacheName
 */
async function packsOf(cacheName) {
  const manifest = await caches.match(`${scope}packs.json`, { cacheName });
  return Object.entries(/** @type {PackManifest} */ ((await manifest?.json()) ?? {}));
}

/** The files of the packs' cache, by their paths in the site. */
async function keptPackFiles() {
  const requests = await (await caches.open(PACKS_CACHE)).keys();
  return requests.map(({ url }) => url.slice(scope.length));
}

/**
 * The files that a release needs before it may take over, so that the player loses no pack. Whoever
 * has a pack's files in the served core, as `puzzles/classics.txt`, has that pack too.
 *
 * @param {string} cacheName
 */
async function missingPackFiles(cacheName) {
  const kept = await keptPackFiles();
  const missing = [];
  for (const [pack, files] of await packsOf(cacheName)) {
    const copies = await Promise.all(files.map(({ name }) => servedFile(`${pack}/${name}`)));
    if (!copies.some(Boolean) && !kept.some((path) => path.startsWith(`packs/${pack}/`))) continue;
    missing.push(...files.map((file, index) => ({ ...file, copy: copies[index] })));
  }
  return missing.filter(({ path }) => !kept.includes(path));
}

/** @param {string} cacheName */
async function keepPacksOf(cacheName) {
  const missing = await missingPackFiles(cacheName);
  await Promise.all(missing.map(({ path, sha256, copy }) => keep(PACKS_CACHE, path, sha256, copy)));
}

async function dropUnlistedPackFiles() {
  const kept = await keptPackFiles();
  const packs = (await Promise.all((await releases()).map(packsOf))).flat();
  const listed = packs.flatMap(([, files]) => files.map(({ path }) => path));
  const cache = await caches.open(PACKS_CACHE);
  for (const path of kept) if (!listed.includes(path)) await cache.delete(scope + path);
}

/** Fails if the host still has a file of another release. */
async function keepRelease() {
  for (const [age, other] of (await releases()).entries()) {
    const isServed = age === 0 && (await isWhole(other));
    if (!isServed && other !== CACHE) await caches.delete(other);
  }
  /** @param {string} file */
  const keepCore = async (file) => keep(CACHE, file, digests[file], await servedFile(file));
  await Promise.all(Object.keys(digests).filter(Boolean).map(keepCore));
  await keepPacksOf(CACHE);
  // The page comes last, and so marks the cache as whole.
  await keepCore("");
  await dropUnlistedPackFiles();
}

/** Moves on to the next release if one is ready, and says whether it has. It never waits for the network. */
async function update() {
  const [served, next] = await releases();
  if (next === undefined || !(await isWhole(next))) return false;
  if ((await missingPackFiles(next)).length > 0) return false;
  await caches.delete(served);
  await dropUnlistedPackFiles();
  return true;
}

/** The player may have opened a pack since the next release was installed, which then waits for its own. */
async function readyNextRelease() {
  const [, next] = await releases();
  if (next !== undefined) await keepPacksOf(next).catch(console.warn);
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
    // AbortSignal.timeout is newer than the oldest browsers that are supported.
    const deadline = new AbortController();
    setTimeout(() => deadline.abort(), RELAYS_PATIENCE);
    const response = await fetch(RELAYS, { cache: "no-cache", signal: deadline.signal });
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
  return (await servedFile(file)) ?? fetch(request);
}

// An invitation made offline needs the list of relays too.
worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(fetchRelays)));
// The browser activates a worker only when no window uses an earlier one.
worker.addEventListener("activate", (event) =>
  event.waitUntil(update().then(() => worker.clients.claim())),
);
worker.addEventListener("message", (event) =>
  event.waitUntil(
    updateIfAlone()
      .then((hasUpdated) => event.ports[0].postMessage(hasUpdated))
      .then(readyNextRelease),
  ),
);
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  // A pack goes straight to the page, which shows its progress and can break it off.
  if (url.startsWith(scope) && !url.startsWith(`${scope}packs/`)) {
    event.respondWith(respond(event.request));
  }
});
// On Android the page cannot hear a tap on its own notification.
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const opened = worker.clients.matchAll({ type: "window" });
  event.waitUntil(opened.then(([page]) => page?.focus() ?? worker.clients.openWindow(scope)));
});
