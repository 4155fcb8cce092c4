// Takes the README's pictures of the built site. `./x screenshots` runs it.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../src/tools/scripts/server.js";
import { LAUNCH_OPTIONS, PHONE } from "./browser.js";
import { open, play, tap, visit } from "./player.js";

const TABLET = { ...PHONE, viewport: { width: 1180, height: 760 } };
const SCREEN_HORSES = "h2e2,h9g7,h0g2,i9h9,i0h0,b9c7,c3c4,g6g5";
/** Level 6 against level 5. */
const REVIEWED = [
  SCREEN_HORSES,
  "b0c2,b7b3,a0a1,b3c3,c0a2,a9b9,e3e4,h7h3,e4e5,c9e7,e5d5,g7f5,a1f1,f5d4,g2e1,b9b3",
  "f1f8,c6c5,c4c5,d4f3,f8f3,d9e8,g3g4,h9h4,h0h3,h4h3,f3h3,g5g4,h3d3,c7a8,d5d6,a8c7",
  "c5c6,c7d9,d3e3,e6e5,e2e5,a6a5,d6d7,a5a4,a3a4,c3c5,e3b3,c5c4,e1d3,c4e4,d7d8,g4g3",
  "b3b4,e4a4,b4a4,g3g2,b2g2,i6i5,c2e3,g9i7,e3d5,i7g5,g2d2,i5i4,d5e7,d9b8,e7g8",
].join();
const UNCOVERED = "c3c4N,g6g5c,h0g2R,b9c7p,i3i4C,h9g7n,b0c2P,a6a5r,e3e4A,c9e7b";

/** The margin around and between screens, in the picture's pixels. */
const GAP = 24;
const HEIGHT = 960;

async function playInChinese(page) {
  await open(page, `new?opponent=computer&level=5&side=red&minutes=10&moves=${SCREEN_HORSES}`);
  await tap(page, "h0");
}

async function learnInEnglish(page) {
  await visit(page, "learn");
  await page.locator("a[href='#/puzzles/daily']").waitFor();
}

async function jieqiInVietnamese(page) {
  await open(page, `new?opponent=local&variant=jieqi&moves=${UNCOVERED}`);
  await play(page, "g2g1");
}

async function review(page) {
  await open(page, `review?title=Club+night&moves=${REVIEWED}`);
  await page.locator(".findings").waitFor({ timeout: 120_000 });
  await page.locator(".findings").getByRole("button", { name: "??" }).first().tap();
}

/** Runs in a page: lays the screens side by side, and gives them as WebP in Base64. */
async function join({ screens, gap, height }) {
  const images = await Promise.all(
    screens.map((bytes) =>
      createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))]), {
        resizeHeight: height,
        resizeQuality: "high",
      }),
    ),
  );
  const canvas = document.createElement("canvas");
  canvas.width = images.reduce((sum, image) => sum + image.width + gap, gap);
  canvas.height = height + 2 * gap;
  const context = canvas.getContext("2d");
  context.fillStyle = "#8b8578";
  context.fillRect(0, 0, canvas.width, canvas.height);
  let left = gap;
  for (const image of images) {
    context.drawImage(image, left, gap);
    left += image.width + gap;
  }
  return canvas.toDataURL("image/webp", 0.8).split(",")[1];
}

const [site, browser] = await Promise.all([serve(), chromium.launch(LAUNCH_OPTIONS)]);

async function screen(device, prepare) {
  const options = { baseURL: site.url, reducedMotion: "reduce", serviceWorkers: "block" };
  const page = await browser.newPage({ ...options, ...device });
  await prepare(page);
  await page.waitForLoadState("networkidle");
  const png = await page.screenshot({ animations: "disabled" });
  await page.close();
  return png.toString("base64");
}

async function save(name, screens) {
  const page = await browser.newPage();
  const webp = await page.evaluate(join, { screens, gap: GAP, height: HEIGHT });
  writeFileSync(new URL(`../docs/${name}.webp`, import.meta.url), webp, "base64");
}

try {
  await save("phones", [
    await screen({ ...PHONE, locale: "zh-CN" }, playInChinese),
    await screen(PHONE, learnInEnglish),
    await screen({ ...PHONE, locale: "vi", colorScheme: "dark" }, jieqiInVietnamese),
  ]);
  await save("review", [await screen(TABLET, review)]);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
