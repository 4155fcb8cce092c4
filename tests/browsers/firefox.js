// The system's Firefox, through Puppeteer: Playwright drives only a build of its own.

import { launch } from "puppeteer-core";

/** Starts it behind the proxy at that port, with its files in `home`. */
export async function startFirefox(proxyPort, home) {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    // Without the last, Firefox ignores `services.settings.server` and calls Mozilla.
    env: { ...process.env, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    defaultViewport: { width: 390, height: 760 },
    timeout: 90_000,
    extraPrefsFirefox: {
      "intl.accept_languages": "en-US",
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.allow_hijacking_localhost": true,
      "network.proxy.testing_localhost_is_secure_when_hijacked": true,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.disabled": true,
    },
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    choose: async (selector, file) => (await page.$(selector)).uploadFile(file),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
