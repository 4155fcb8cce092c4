// A proxy through which a browser reaches the site under test, and nothing else.

import { once } from "node:events";
import { createServer, request } from "node:http";

/** Gives `{ port, passed, refused, close }`, with the addresses that it has let through and kept out. */
export async function startProxy(siteUrl) {
  const [passed, refused] = [new Set(), new Set()];
  const server = createServer((asked, answer) => {
    if (!asked.url.startsWith(siteUrl)) {
      refused.add(asked.url);
      return answer.writeHead(403).end();
    }
    passed.add(asked.url);
    request(asked.url, { headers: asked.headers }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    )
      .on("error", () => answer.destroy())
      .end();
  });
  // HTTPS and WebSockets.
  for (const event of ["connect", "upgrade"]) {
    server.on(event, ({ url }, socket) => {
      refused.add(url);
      socket.destroy();
    });
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    passed,
    refused,
    close: () => server.close().closeAllConnections(),
  };
}
