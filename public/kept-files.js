// What the service worker and the workers of packs share: where packs are kept, and getting a file by its digest.

/**
 * The name of the cache of packs, which src/web/packs/cache.rs also has.
 *
 * @param {string} site The address of this copy of the site, since others may share the origin.
 */
export const packsCache = (site) => `${site} packs`;

/**
 * The file with that digest. It is downloaded unless `copy` is that very file.
 *
 * @param {string} url
 * @param {string} sha256 In hexadecimal.
 * @param {Response | undefined} copy
 */
export async function verifiedFile(url, sha256, copy) {
  const toBase64 = (/** @type {Iterable<number>} */ bytes) => btoa(String.fromCharCode(...bytes));
  const digest = toBase64((sha256.match(/../g) ?? []).map((pair) => parseInt(pair, 16)));
  const copyDigest =
    copy && (await crypto.subtle.digest("SHA-256", await copy.clone().arrayBuffer()));
  if (copyDigest && toBase64(new Uint8Array(copyDigest)) === digest) return copy;
  /** @param {RequestCache} cache */
  const download = (cache) => fetch(url, { cache, integrity: `sha256-${digest}` });
  // The digest vouches for the HTTP cache's copy, which saves downloading a file twice.
  return download("force-cache").catch(() => download("reload"));
}
