// Writes the sprites and the app icons, for `./x art`.

import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { optimize } from "svgo";
import UPNG from "upng-js";
import { CHARACTERS, glyph } from "./glyphs.js";
import { FIRST_ICONS, icon, OTHER_ICONS } from "./icons.js";
import { seal } from "./seal.js";

/** A third of a pixel on a large piece. A finer grid makes the first download larger. */
const PIECE_GRID = 200;

/**
 * Shortens the markup without moving a point, and puts each drawing on a line of its own.
 *
 * @param {string} svg
 */
function minify(svg) {
  const { data } = optimize(svg, {
    plugins: [
      "removeComments",
      "cleanupAttrs",
      {
        name: "convertPathData",
        // Icons get their stroke from CSS, where SVGO cannot see it: to SVGO, their dots are useless.
        params: { applyTransforms: false, removeUseless: false, convertToZ: false },
      },
    ],
  });
  return `${data.replace(/<\w+ id=/g, "\n$&")}\n`;
}

/**
 * @param {string} name
 * @param {string[]} drawings
 */
function writeSprite(name, drawings) {
  const sprite = `<svg width="0" height="0" display="none" aria-hidden="true">
    <defs>${drawings.join("")}</defs>
  </svg>`;
  writeFileSync(`src/web/art/${name}.svg`, minify(sprite));
}

function writeSprites() {
  const pictures = readFileSync(new URL("pictures.svg", import.meta.url), "utf8");
  writeSprite("sprite", [
    ...CHARACTERS.map((character) => glyph(character, PIECE_GRID)),
    pictures.replace(/<\/?svg[^>]*>/g, ""),
    ...FIRST_ICONS.map(icon),
  ]);
  writeSprite("rest", OTHER_ICONS.map(icon));
}

/**
 * @param {string} name
 * @param {string} svg
 * @param {number} pixels
 */
function writePng(name, svg, pixels) {
  const image = new Resvg(svg, {
    fitTo: { mode: "width", value: pixels },
    font: { loadSystemFonts: false },
  });
  // Two inks and their blend fit a small palette, at less than half the size. A large icon needs less blending.
  const rgba = UPNG.toRGBA8(UPNG.decode(new Uint8Array(image.render().asPng()).buffer));
  const png = UPNG.encode(rgba, pixels, pixels, pixels > 256 ? 4 : 16);
  writeFileSync(`public/icons/${name}.png`, new Uint8Array(png));
}

function writeAppIcons() {
  const rounded = seal({ corner: 20, em: 0.78 });
  // None is an SVG, which the browser would draw on the page's thread while the app starts.
  writePng("seal-192", rounded, 192);
  writePng("seal-512", rounded, 512);
  // Launchers cut these two to their own shape; Android keeps only a circle of 80% for certain.
  writePng("maskable", seal({ corner: 0, em: 0.6 }), 512);
  writePng("apple-touch", seal({ corner: 0, em: 0.72 }), 180);
}

writeSprites();
writeAppIcons();
