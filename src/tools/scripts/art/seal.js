// The app's icon: 楚 on a red seal.

import { glyph } from "./glyphs.js";

/**
 * @param {object} shape
 * @param {number} shape.corner The radius of the corners, in hundredths of the side.
 * @param {number} shape.em The size of the character, as a share of the side.
 */
export function seal({ corner, em }) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
    <rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="#b3261e"/>
    <g fill="#fffdf8" transform="scale(${em})">${glyph("楚", 400)}</g>
  </svg>`;
}
