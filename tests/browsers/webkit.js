// WebKitGTK, the engine of Safari, through its WebDriver on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "../port.js";

/** Starts it behind the proxy at that port, with its files in `home`. */
export async function startWebKit(proxyPort, home) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", process.env.WEBKIT_DRIVER, `--port=${port}`], {
    env: { ...process.env, HOME: home, TMPDIR: home, LANGUAGE: "en_US" },
    // In a group of its own, so that the screen and the browser end with it.
    detached: true,
    stdio: "ignore",
  });

  async function send(path, body) {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function close() {
    process.kill(-driver.pid);
    await once(driver, "exit");
  }

  async function startSession() {
    await expect(() => send("status")).toPass({ timeout: 60_000 });
    const address = `127.0.0.1:${proxyPort}`;
    const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address };
    return send("session", { capabilities: { alwaysMatch: { proxy } } });
  }

  const { sessionId } = await startSession().catch(async (error) => {
    await close();
    throw error;
  });
  const command = (path, body) => send(`session/${sessionId}/${path}`, body);
  const find = async (value) =>
    `element/${Object.values(await command("element", { using: "css selector", value }))[0]}`;
  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh", {}),
    evaluate: (script, argument = null) =>
      command("execute/sync", { script: `return (${script})(...arguments)`, args: [argument] }),
    click: async (selector) => command(`${await find(selector)}/click`, {}),
    choose: async (selector, text) => command(`${await find(selector)}/value`, { text }),
    screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
    close,
  };
}
