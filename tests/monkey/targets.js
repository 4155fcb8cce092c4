// Where the monkey aims. Blind taps alone would seldom make a move or get through a sheet.

import { pick, random } from "./random.js";
import { inEveryLanguage } from "./labels.js";

const CONTROLS = "a, button:enabled, summary, select, label, textarea, input, [data-ply]";
const LEGAL_POINTS = inEveryLanguage("board.legal")
  .map((word) => `[data-square][aria-label$="${word}"]`)
  .join();

const all = (selector) => [
  ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector),
];

export function anyControl() {
  const shown = all(CONTROLS).filter((control) => control.checkVisibility());
  // The tabs are on every page, and would not let the monkey get deep into one.
  const inPage = shown.filter((control) => !control.closest(".header"));
  return pick(random() < 0.1 || inPage.length === 0 ? shown : inPage);
}

/** The point of a piece of the side to move. */
export function anyPiece() {
  const [rows, side] = all("svg[data-fen]")[0]?.dataset.fen.split(" ") ?? [""];
  const points = rows.replace(/\d/g, (run) => ".".repeat(run)).replaceAll("/", "");
  const piece = pick([...points.matchAll(side === "w" ? /[A-Z]/g : /[a-z]/g)]);
  if (!piece) return undefined;
  return all(`[data-square=${"abcdefghi"[piece.index % 9]}${9 - Math.floor(piece.index / 9)}]`)[0];
}

export const anyLegalPoint = () => pick(all(LEGAL_POINTS));

/** The middle of a target, scrolled into view. With none, any place on the screen. */
export function placeOf(target) {
  if (!target) return { x: random() * innerWidth, y: random() * innerHeight };
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
