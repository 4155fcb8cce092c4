// Writes src/records/simplified.txt from Unihan, for `./x simplified`: the traditional characters of Big5
// in order on one line, and under each the character of GB 2312 that it is simplified to.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** Common in the names of players, events and openings, but not in Big5, or to Unihan not a matter of script. */
const VARIANTS = ["盃杯", "砲炮", "佈布", "週周", "裏里", "爲为", "啓启", "峯峰", "羣群", "昇升"];

/**
 * The values of one of Unihan's fields, by code point.
 *
 * @param {string} file
 * @param {string} name
 */
function field(file, name) {
  const path = `${process.env.UNIHAN}/Unihan_${file}.txt.bz2`;
  const text = execFileSync("bzcat", [path], { encoding: "utf8", maxBuffer: 2 ** 26 });
  const rows = text.matchAll(new RegExp(`^(U\\+\\w+)\\t${name}\\t(.+)$`, "gm"));
  return new Map([...rows].map(([, code, value]) => [code, value.split(" ")]));
}

const [big5, gb2312] = [field("OtherMappings", "kBigFive"), field("OtherMappings", "kGB0")];
const character = (/** @type {string} */ code) => String.fromCodePoint(parseInt(code.slice(2), 16));

const pairs = [...field("Variants", "kSimplifiedVariant")].flatMap(([code, forms]) => {
  const simple = forms.find((form) => form !== code && gb2312.has(form));
  return simple && big5.has(code) ? [[character(code), character(simple)]] : [];
});
pairs.push(...VARIANTS.map((pair) => [...pair]));
pairs.sort();
const lines = [0, 1].map((column) => `${pairs.map((pair) => pair[column]).join("")}\n`);
writeFileSync("src/records/simplified.txt", lines.join(""));
