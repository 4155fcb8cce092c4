// The `test` that every journey uses: it hosts the site, and fails on anything that no journey may do.

import { test as base, expect } from "@playwright/test";
import { serve } from "../src/tools/scripts/server.js";
import { LOOPBACK_HOSTS, PHONE } from "./browser.js";

const isRemote = (url) => url.hostname !== "" && !LOOPBACK_HOSTS.includes(url.hostname);
/** Given a function, Playwright would relay every message of the other sockets too, ever more slowly. */
const REMOTE_SOCKET = new RegExp(
  `^wss?://(?!(${LOOPBACK_HOSTS.join("|").replaceAll(".", "\\.")})(:\\d+)?(/|$))`,
);

/** Runs in the page: `isLeaving` holds from a change of route until the app hears of it. */
function watchRoutes() {
  globalThis.navigation.addEventListener("navigate", ({ hashChange }) => {
    globalThis.isLeaving ||= hashChange;
  });
  addEventListener("hashchange", () => (globalThis.isLeaving = false));
}

/**
 * Runs in the page: dates each real click a second later than the one before. The app drops a click
 * that comes as fast as the second half of a double tap, and a script taps that fast all the time.
 */
function spaceOutClicks() {
  let delay = 0;
  const postdate = (click) => {
    if (!click.isTrusted) return;
    delay += 1000;
    Object.defineProperty(click, "timeStamp", {
      value: click.timeStamp + delay,
      configurable: true,
    });
  };
  addEventListener("click", postdate, { capture: true });
}

/** Gzipping the site afresh for each journey would take longer than many of them. */
const skipCompression = (response) => response.setHeader("Cache-Control", "no-cache, no-transform");

/** Adds a line to `problems` for each remote request, page error and policy violation in a context. */
export async function watchForProblems(context, problems) {
  await context.route(isRemote, (route) => {
    problems.push(`Request to ${route.request().url()}`);
    return route.abort();
  });
  await context.routeWebSocket(REMOTE_SOCKET, (socket) => {
    problems.push(`WebSocket to ${socket.url()}`);
    return socket.close();
  });
  context.on("weberror", (failure) => problems.push(`Page error: ${failure.error().stack}`));
  await context.addInitScript(watchRoutes);
  await context.addInitScript(spaceOutClicks);
  await context.exposeFunction("reportViolation", (line) => void problems.push(line));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
      globalThis.reportViolation(`Policy violation: ${effectiveDirective} blocked ${blockedURI}`),
    ),
  );
}

export const test = base.extend({
  /** Options for `serve`, to set with `test.use`. */
  hosting: [{}, { option: true }],

  /** This test's own static host, `{ url, close }`, under a sub-path on a free port. */
  site: async ({ hosting }, use) => {
    const site = await serve({ setHeaders: skipCompression, ...hosting });
    await use(site);
    await site.close();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** What went wrong so far. The test fails unless this is empty at its end. */
  problems: [
    async ({ context }, use) => {
      const problems = [];
      await watchForProblems(context, problems);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens an address on a phone that shares nothing with any other. */
  phone: async ({ browser, baseURL, problems }, use) => {
    const contexts = [];
    await use(async (url, options = {}) => {
      const context = await browser.newContext({ ...PHONE, baseURL, ...options });
      contexts.push(context);
      await watchForProblems(context, problems);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
