// The browser and the device that the journeys and the benchmarks share.

export const LOOPBACK_HOSTS = ["127.0.0.1", "localhost"];

export const LAUNCH_OPTIONS = {
  // `x` looks on PATH and sets this.
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    // This also holds for what Playwright cannot intercept, such as a worker's WebSocket.
    `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK_HOSTS.join(", EXCLUDE ")}`,
  ],
};

export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
};
