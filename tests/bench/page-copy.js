// A copy of one of the app's pages with no wasm, to tell the app's cost from the browser's.

import { START_FEN, playFrom, tap } from "../player.js";

/** Runs in the app: its markup and styles, with no script. */
function markup() {
  const copy = document.documentElement.cloneNode(true);
  for (const part of copy.querySelectorAll("script, link, style, meta[http-equiv]")) part.remove();
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const css = rules.map((rule) => rule.cssText).join("");
  return `<!doctype html>${copy.outerHTML}<style>${css}</style>`;
}

/**
 * Runs in the copy. One tap on the board shows the lifted piece and its marks, and the next hides
 * them and shifts a piece. A tap on a button shifts a piece too, and marks the next move of the list.
 */
function answerTaps() {
  const [board, hand, marks] = [".board", ".hand", ".marks"].map((name) =>
    document.querySelector(name),
  );
  const pieces = board.querySelectorAll(".piece");
  let moves = 0;
  function shiftPiece() {
    const place = `translate(${50 + 100 * (++moves % 9)}px, 480px)`;
    pieces[moves % pieces.length].style.setProperty("--at", place);
  }

  hand.classList.remove("selected");
  board.addEventListener("touchstart", (event) => event.preventDefault());
  board.addEventListener("pointerup", () => {
    const isLifted = hand.classList.toggle("selected");
    marks.style.visibility = isLifted ? "" : "hidden";
    if (!isLifted) shiftPiece();
  });

  const plies = [...document.querySelectorAll(".scoresheet button")];
  let current = plies.findIndex((ply) => ply.hasAttribute("aria-current"));
  document.querySelector(".actions").addEventListener("click", () => {
    shiftPiece();
    plies[current].removeAttribute("aria-current");
    plies[++current].setAttribute("aria-current", "step");
  });
}

/** Opens a copy of what `original` shows now. */
export async function openCopy(newPage, original) {
  const [body, page] = await Promise.all([original.evaluate(markup), newPage()]);
  await page.route("**/copy", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body }),
  );
  await page.goto("./copy");
  await page.evaluate(answerTaps);
  return page;
}

/** Opens a copy of a new game, in which a lifted piece pulses. */
export async function openCopyOfGame(newPage) {
  const original = await newPage();
  await playFrom(original, START_FEN);
  await tap(original, "h2");
  await original.locator(".hand.selected").waitFor();
  const copy = await openCopy(newPage, original);
  await original.close();
  return copy;
}
