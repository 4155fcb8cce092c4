// Real Nostr relays on loopback, which a test can kill and start again. `x` installs them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort } from "../port.js";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Each relay's command, given its port and an empty folder. */
const PROGRAMS = {
  "nostr-relay": (port, folder) => {
    const settings = readFileSync(beside("nostr-relay.yaml"), "utf8").replace("PORT", port);
    writeFileSync(join(folder, "relay.yaml"), settings);
    const program = join(dirname(process.env.NOSTR_RELAY_PYTHON), "nostr-relay");
    return [program, "-c", "relay.yaml", "serve"];
  },
  "rust-nostr": (port) => [process.env.NOSTR_SDK_PYTHON, beside("rust-nostr.py"), String(port)],
};

/** Whether a WebSocket handshake at that port is answered. */
function answers(port) {
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
  };
  return new Promise((resolve) => {
    request({ host: "127.0.0.1", port, headers })
      .on("upgrade", (_, socket) => resolve(Boolean(socket.destroy())))
      .on("response", () => resolve(false))
      .on("error", () => resolve(false))
      .end();
  });
}

/** A relay that is not running yet: `{ url, start, kill }`. It starts empty, unless it is running. */
async function relay(name) {
  const port = await freePort();
  let child, folder;
  return {
    url: `ws://127.0.0.1:${port}`,
    async start() {
      if (child?.exitCode === null) return;
      folder = mkdtempSync(join(tmpdir(), "chuhe-relay-"));
      const [program, ...args] = PROGRAMS[name](port, folder);
      // In a group of its own, so that its worker dies with it.
      child = spawn(program, args, { cwd: folder, detached: true, stdio: "ignore" });
      while (!(await answers(port))) {
        if (child.exitCode !== null) throw new Error(`${name} ended with ${child.exitCode}.`);
        await sleep(100);
      }
    },
    async kill() {
      if (!child || child.exitCode !== null) return;
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
      rmSync(folder, { recursive: true, force: true });
      child = undefined;
    },
  };
}

/** One relay of each kind, running. */
export async function startRelays() {
  const relays = await Promise.all(Object.keys(PROGRAMS).map(relay));
  await Promise.all(relays.map((relay) => relay.start()));
  return relays;
}
