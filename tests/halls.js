// What players do in the hall, and a flood of offers to do it under.

import { createHash, randomBytes } from "node:crypto";
import { expect } from "@playwright/test";
import { board, centre, visit } from "./player.js";

export const offers = (page) => page.locator("[data-offer]");
export const search = (page) => page.locator("[data-search]");
export const clock = (page, name) => page.locator("[data-action=offer]", { hasText: name });

export const untilConnected = (page) =>
  expect(page.locator(".hall [data-health]")).toHaveAttribute("data-health", "good");

export async function enterHall(page) {
  await visit(page, "hall");
  await untilConnected(page);
}

/** Taps a clock, and sees the offer go up. */
export async function postOffer(page, name = "10 + 5") {
  await clock(page, name).tap();
  await expect(search(page)).toHaveAttribute("data-search", "up");
}

/** Sees both come to their game, and gives Red's page and Black's. */
export async function untilSeated(...pages) {
  const isRed = [];
  for (const page of pages) {
    await expect(page).toHaveURL(/#\/$/, { timeout: 40_000 });
    await expect(board(page)).toBeVisible();
    const [low, high] = await Promise.all(["e0", "e9"].map((name) => centre(page, name)));
    isRed.push(low.y > high.y);
  }
  expect(isRed.toSorted()).toEqual([false, true]);
  return isRed[0] ? pages : pages.toReversed();
}

/** Gives a list that fills with the events that the page publishes. */
export function watchEvents(page) {
  const events = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const [type, event] = JSON.parse(payload);
      if (type === "EVENT") events.push(event);
    }),
  );
  return events;
}

/**
 * Frames of 10,000 events with right ids, made from a real offer that has been withdrawn since: rubbish, the offer under
 * other keys, the offer with its date forged, and the offer itself.
 */
export function floodOf(offer) {
  const changes = [
    (pubkey) => ({ pubkey, content: randomBytes(200).toString("base64") }),
    (pubkey) => ({ pubkey }),
    (_, number) => ({ created_at: offer.created_at + number }),
    () => ({}),
  ];
  return Array.from({ length: 10_000 }, (_, number) => {
    const change = changes[number % changes.length](randomBytes(32).toString("hex"), number);
    const event = { ...offer, ...change };
    const signed = [0, event.pubkey, event.created_at, event.kind, event.tags, event.content];
    event.id = createHash("sha256").update(JSON.stringify(signed)).digest("hex");
    return JSON.stringify(["EVENT", "1", event]);
  });
}
