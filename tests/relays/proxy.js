// A proxy on loopback before a relay, whose sockets can go silent as a phone's do: they stay open, and carry nothing.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A running proxy for the relay at that URL: `{ url, silence, blackout, restore, push, close }`. `silence` mutes the open
 * sockets for good, and lets new ones work. `blackout` mutes new ones too, until `restore`. `push` sends texts of 126 to 65,535 bytes to every page as
 * if from the relay, which must be idle.
 */
export async function silentProxy(relayUrl) {
  const pairs = new Set();
  let isBlackedOut = false;
  const server = createServer((near) => {
    const far = connect(Number(new URL(relayUrl).port), "127.0.0.1");
    const pair = { near, far, isSilent: isBlackedOut };
    pairs.add(pair);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay();
      from.on("data", (bytes) => pair.isSilent || to.write(bytes));
      from.on("close", () => pair.isSilent || to.destroy());
      // "close" follows.
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const silence = () => pairs.forEach((pair) => (pair.isSilent = true));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `ws://127.0.0.1:${port}`,
    silence,
    blackout() {
      isBlackedOut = true;
      silence();
    },
    restore() {
      isBlackedOut = false;
    },
    push(texts) {
      const frames = texts.flatMap((text) => {
        const payload = Buffer.from(text);
        return [Buffer.from([0x81, 126, payload.length >> 8, payload.length & 0xff]), payload];
      });
      for (const { near } of pairs) if (near.writable) near.write(Buffer.concat(frames));
    },
    async close() {
      pairs.forEach(({ near, far }) => [near, far].forEach((socket) => socket.destroy()));
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
