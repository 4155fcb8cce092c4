// The `test` that every journey uses: it hosts the site, and fails on anything that no journey may do.

import { test as base, expect } from "@playwright/test";
import { serve } from "../src/tools/scripts/server.js";
import { LOOPBACK_HOSTS } from "./browser.js";

const isRemote = (url) => url.hostname !== "" && !LOOPBACK_HOSTS.includes(url.hostname);

/** Runs in the page: `isLeaving` holds from a change of route until the app hears of it. */
function watchRoutes() {
  globalThis.navigation.addEventListener("navigate", ({ hashChange }) => {
    globalThis.isLeaving ||= hashChange;
  });
  addEventListener("hashchange", () => (globalThis.isLeaving = false));
}

/** Adds a line to `problems` for each remote request, page error and policy violation in a context. */
export async function watchForProblems(context, problems) {
  await context.route(isRemote, (route) => {
    problems.push(`Request to ${route.request().url()}`);
    return route.abort();
  });
  await context.routeWebSocket(isRemote, (socket) => {
    problems.push(`WebSocket to ${socket.url()}`);
    return socket.close();
  });
  context.on("weberror", (failure) => problems.push(`Page error: ${failure.error().stack}`));
  await context.addInitScript(watchRoutes);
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
    const site = await serve(hosting);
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
});

export { expect };
