// Outlines of the characters on the pieces and the river, from LXGW WenKai Bold.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";

export const CHARACTERS = [
  ..."帥仕相傌俥炮兵",
  ..."將士象馬車砲卒",
  ..."帅马车将",
  ..."楚河漢界汉",
];

const fontFile = process.env.WENKAI;
if (!fontFile) throw new Error("WENKAI must name the font file: run ./x art.");
const font = opentype.parse(new Uint8Array(readFileSync(fontFile)).buffer);

/**
 * The centre of the ink's area, by the shoelace formula on the outline's on-curve points.
 *
 * @param {opentype.Path} path
 */
function centreOfInk(path) {
  let [area, x, y] = [0, 0, 0];
  let from = { x: 0, y: 0 };
  for (const to of path.commands) {
    if (to.type === "Z") continue;
    const cross = to.type === "M" ? 0 : from.x * to.y - to.x * from.y;
    area += cross;
    x += (from.x + to.x) * cross;
    y += (from.y + to.y) * cross;
    from = to;
  }
  return { x: x / (3 * area), y: y / (3 * area) };
}

/**
 * The library's own `toPathData(0)` garbles some outlines, and leaves contours open.
 *
 * @param {opentype.Path} path
 */
function roundedPathData(path) {
  const steps = path.commands.map(({ type, ...point }) => {
    const { x1, y1, x2, y2, x, y } = /** @type {Record<string, number>} */ (point);
    const numbers = [x1, y1, x2, y2, x, y].filter(Number.isFinite).map(Math.round);
    return type + numbers.join(" ");
  });
  // The font has lines of no length, and rounding makes more.
  const moves = (/** @type {string} */ step, /** @type {number} */ index) =>
    step[0] !== "L" || !` ${steps[index - 1].slice(1)}`.endsWith(` ${step.slice(1)}`);
  return steps
    .filter(moves)
    .join("")
    .replace(/(M[^MZ]*)Z?/g, "$1Z");
}

/**
 * A character as a path in a 100-unit em, centred on the origin.
 *
 * @param {string} character
 * @param {number} grid Its coordinates are whole numbers on an em of this size.
 */
export function glyph(character, grid) {
  if (!font.hasChar(character)) throw new Error(`The font has no ${character}.`);
  const outline = font.charToGlyph(character);
  const upright = outline.getPath(0, 0, grid);

  // The eye puts the centre between the middle of the bounds and the middle of the ink.
  const { x1, y1, x2, y2 } = upright.getBoundingBox();
  const ink = centreOfInk(upright);
  const centred = outline.getPath(-(x1 + x2 + ink.x) / 3, -(y1 + y2 + ink.y) / 3, grid);

  return `<path id="g${character}" transform="scale(${100 / grid})" d="${roundedPathData(centred)}"/>`;
}
