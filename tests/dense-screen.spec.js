// A screen that is really dense. Chromium animates differently there than on an emulated one.

import { LAUNCH_OPTIONS } from "./browser.js";
import { expect, test } from "./fixtures.js";
import { open, tap } from "./player.js";

const args = [...LAUNCH_OPTIONS.args, "--force-device-scale-factor=2"];
test.use({ launchOptions: { ...LAUNCH_OPTIONS, args }, reducedMotion: "no-preference" });

test("the selected piece pulses while the page itself rests", async ({ page, context }) => {
  await open(page);
  await tap(page, "h2");
  await expect(page.locator(".hand .piece")).toHaveCSS("animation-name", /pulse/);

  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable");
  const restyles = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "RecalcStyleCount").value;
  };
  const newRestyles = async () => {
    const before = await restyles();
    await page.waitForTimeout(500);
    return (await restyles()) - before;
  };
  await expect.poll(newRestyles).toBe(0);
});
