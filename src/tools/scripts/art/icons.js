// Interface icons, from Lucide.

import { readFileSync } from "node:fs";

// Names are as on https://lucide.dev/icons. Run `./x art` after changing a list.

/** What the page's first half draws. */
export const FIRST_ICONS = [
  "arrow-up-down",
  "bot",
  "check",
  "chevron-left",
  "chevron-right",
  "circle-user-round",
  "ellipsis",
  "flag",
  "info",
  "lightbulb",
  "plus",
  "settings",
  "triangle-alert",
  "undo-2",
  "x",
];

/** These come with its second half. */
export const OTHER_ICONS = [
  "arrow-left",
  "ban",
  "bell",
  "book-open",
  "bookmark",
  "bookmark-plus",
  "chart-line",
  "chevron-first",
  "chevron-last",
  "chevron-up",
  "chevrons-right",
  "chevrons-up",
  "circle-question-mark",
  "clipboard-paste",
  "cpu",
  "crown",
  "download",
  "eraser",
  "film",
  "flame",
  "flip-horizontal-2",
  "folder",
  "folder-input",
  "folder-open",
  "globe",
  "graduation-cap",
  "grid-3x3",
  "handshake",
  "hourglass",
  "key-round",
  "link",
  "lock",
  "message-circle",
  "message-square",
  "mountain",
  "pause",
  "pen-line",
  "pencil",
  "play",
  "presentation",
  "printer",
  "qr-code",
  "radio-tower",
  "redo-2",
  "rotate-ccw",
  "scissors",
  "search",
  "share-2",
  "smartphone",
  "star",
  "swords",
  "target",
  "trash-2",
  "users",
  "zap",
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
