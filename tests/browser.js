// The browser and the device that the journeys and the benchmarks share.

/** A made-up name for this machine, which the browser trusts no more than one on a home network. */
export const HOME_HOST = "chuhe.test";
export const LOOPBACK_HOSTS = ["127.0.0.1", "localhost", HOME_HOST];

export const LAUNCH_OPTIONS = {
  // `x` looks on PATH and sets this.
  executablePath: process.env.CHROMIUM,
  // Without a UTF-8 locale, Chromium calls a file with a Chinese name "download".
  env: { ...process.env, LC_ALL: "C.UTF-8" },
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    // This also holds for what Playwright cannot intercept, such as a worker's WebSocket.
    `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ],
};

/** For the journeys, which open hundreds of windows and do not time them. */
export const JOURNEY_LAUNCH_OPTIONS = {
  ...LAUNCH_OPTIONS,
  // The same engine without the browser's own interface, which is slow to build for each window.
  executablePath: process.env.CHROMIUM_HEADLESS_SHELL || process.env.CHROMIUM,
  // Without a graphics card, Chromium would imitate one, which is slower than drawing directly.
  args: [...LAUNCH_OPTIONS.args, "--disable-gpu"],
};

export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
};
