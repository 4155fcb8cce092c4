// Interface icons, from Lucide.

import { readFileSync } from "node:fs";

/** Names as on https://lucide.dev/icons. Run `./x art` after changing the list. */
export const ICONS = [
  "arrow-left",
  "arrow-up-down",
  "book-open",
  "bookmark-plus",
  "bot",
  "chart-line",
  "check",
  "chevron-first",
  "chevron-last",
  "chevron-left",
  "chevron-right",
  "chevron-up",
  "chevrons-right",
  "chevrons-up",
  "circle-question-mark",
  "circle-user-round",
  "clipboard-paste",
  "cpu",
  "download",
  "ellipsis",
  "eraser",
  "flag",
  "flip-horizontal-2",
  "folder-open",
  "grid-3x3",
  "handshake",
  "info",
  "key-round",
  "lightbulb",
  "link",
  "lock",
  "message-circle",
  "message-square",
  "pause",
  "pencil",
  "play",
  "plus",
  "qr-code",
  "radio-tower",
  "repeat",
  "rotate-ccw",
  "scissors",
  "search",
  "settings",
  "share-2",
  "smartphone",
  "trash-2",
  "triangle-alert",
  "undo-2",
  "users",
  "x",
];

/**
 * An icon as a symbol, without the root element that sets its stroke: that is the stylesheet's job.
 *
 * @param {string} name
 */
export function icon(name) {
  const svg = readFileSync(`node_modules/lucide-static/icons/${name}.svg`, "utf8");
  const shapes = svg.replace(/^.*<svg[^>]*>|<\/svg>/gs, "");
  return `<symbol id="i-${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
}
