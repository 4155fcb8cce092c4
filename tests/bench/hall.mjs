// The public hall on a real relay: how soon a tap gives a game, and the page under a flood of 10,000 offers.

import { expect } from "@playwright/test";
import { enterHall, floodOf, offers, postOffer, untilSeated, watchEvents } from "../halls.js";
import { button } from "../player.js";
import { silentProxy } from "../relays/proxy.js";
import { startRelays } from "../relays/relay.js";
import { ms, percentile } from "./figures.js";
import { SLOWDOWN, devtoolsOf, withPhones } from "./phone.js";

/** Runs in the page: notes the time between frames from now on. */
function timeFrames() {
  globalThis.gaps = [];
  let last = performance.now();
  requestAnimationFrame(function frame() {
    globalThis.gaps.push(performance.now() - last);
    last = performance.now();
    requestAnimationFrame(frame);
  });
}

async function* flood(newPage, proxy) {
  const [host, reader] = [await newPage(), await newPage()];
  const events = watchEvents(host);
  await enterHall(host);
  await postOffer(host);
  await button(host, "Stop waiting").tap();
  await enterHall(reader);
  const frames = floodOf(events[0]);
  await (await devtoolsOf(reader)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await reader.evaluate(timeFrames);

  let start = performance.now();
  proxy.push(frames);
  await host.locator("[data-action=offer]").first().tap();
  await expect(offers(reader)).toHaveCount(1, { timeout: 120_000 });
  const listed = performance.now() - start;
  const gaps = await reader.evaluate(() => globalThis.gaps);
  const what = `Under 10,000 bad offers, on a CPU ${SLOWDOWN} times slower`;
  yield { what: `${what}: until a real one behind them is listed`, measured: ms(listed) };
  yield {
    what: `${what}: between frames, 95th percentile and longest`,
    measured: `${ms(percentile(gaps, 0.95))}, ${ms(Math.max(...gaps))}`,
  };

  start = performance.now();
  await offers(reader).tap();
  await untilSeated(host, reader);
  yield { what: "From a tap on an offer to both boards", measured: ms(performance.now() - start) };
}

export default async function* () {
  const relays = await startRelays();
  const proxy = await silentProxy(relays[1].url);
  try {
    yield* withPhones((newPage) => flood(newPage, proxy), { relays: [proxy.url] });
  } finally {
    await Promise.all([proxy.close(), ...relays.map((relay) => relay.kill())]);
  }
}
