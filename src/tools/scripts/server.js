// A plain static host on loopback, for `./x run`, the browser tests and the benchmarks.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import compression from "compression";
import sirv from "sirv";

/** The folder of the built site. */
export const DIST =
  process.env.CHUHE_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

/**
 * Serves the site, gzipped, until `close` is called.
 *
 * @param {object} [options]
 * @param {string} [options.root] The folder to serve.
 * @param {string} [options.base] The path to serve it under, with a slash at each end.
 * @param {number} [options.port] Any free port by default.
 * @param {string[] | "shipped"} [options.relays] What `relays.json` lists. None by default, so
 *   that no test or benchmark can reach a public relay.
 * @param {import("sirv").Options["setHeaders"]} [options.setHeaders] Imitates a host's quirks.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve({
  root = DIST,
  base = "/games/chuhe/",
  port = 0,
  relays = [],
  setHeaders,
} = {}) {
  if (!existsSync(join(root, "index.html"))) throw new Error(`No site in ${root}: run ./x build.`);

  const sendFile = sirv(root, { dev: true, etag: true, setHeaders });
  // Its types ask for Express, though it works on any Node server.
  const compress = /** @type {import("sirv").RequestHandler} */ (compression({ level: 9 }));

  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(base.length - 1);
    if (relays !== "shipped" && request.url.split("?")[0] === "/relays.json") {
      response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(relays));
      return;
    }
    // The budgets are in gzipped bytes, and Brotli would flatter the benchmarks.
    request.headers["accept-encoding"] = request.headers["accept-encoding"]?.match(/gzip/)?.[0];
    compress(request, response, () => sendFile(request, response));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
