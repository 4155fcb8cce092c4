// Pages that answer a tap with none of the app's code, to tell its cost from the browser's.

import { START_FEN, playFrom, tap } from "../player.js";

async function show(page, body) {
  await page.route("**/peer", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body }),
  );
  await page.goto("./peer");
}

/** The least that a page can do for a tap, with the points that the taps are aimed at. */
export function openBarePage(page) {
  const point = (_, index) => {
    const [file, rank] = [index % 9, Math.floor(index / 9)];
    return `<rect data-square="${"abcdefghi"[file]}${rank}" x="${file}" y="${9 - rank}" width="1" height="1"/>`;
  };
  return show(
    page,
    `<!doctype html><meta name="viewport" content="width=device-width">
    <svg viewBox="0 0 9 10" fill="tan" style="touch-action: none" ontouchend="event.preventDefault()"
      onpointerup="event.target.style.fill = event.target.style.fill ? '' : 'red'">
      ${Array.from({ length: 90 }, point).join("")}
    </svg>`,
  );
}

/** Runs in the page: its markup and styles, with no script. */
function copyPage() {
  const copy = document.documentElement.cloneNode(true);
  for (const part of copy.querySelectorAll("script, link, style, meta[http-equiv]")) part.remove();
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const css = rules.map((rule) => rule.cssText).join("");
  return `<!doctype html>${copy.outerHTML}<style>${css}</style>`;
}

/** Runs in the copy: one tap shows the lifted piece and its marks, and the next hides them and shifts a piece. */
function answerTaps() {
  const [board, hand, marks] = [".board", ".hand", ".marks"].map((name) =>
    document.querySelector(name),
  );
  const pieces = board.querySelectorAll(".piece");
  let taps = 0;
  board.addEventListener("touchstart", (event) => event.preventDefault());
  board.addEventListener("pointerup", () => {
    const isLifted = hand.classList.toggle("selected");
    marks.style.visibility = isLifted ? "" : "hidden";
    if (isLifted) return;
    const place = `translate(${50 + 100 * (++taps % 9)}px, 480px)`;
    pieces[taps % pieces.length].style.setProperty("--at", place);
  });
}

/** The game's page with no wasm: a lifted piece pulses, but there is no slide, rule, store or sound. */
export async function openCopy(page) {
  await playFrom(page, START_FEN);
  await tap(page, "h2");
  await page.locator(".hand.selected").waitFor();
  // The service worker would fetch the copy's address from the server.
  await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
  await show(page, await page.evaluate(copyPage));
  await page.evaluate(answerTaps);
}
