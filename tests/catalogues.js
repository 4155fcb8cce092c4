// The app's own words, for journeys that run in every language.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readCatalogue } from "../src/tools/scripts/catalogue.js";
import { courseFolders } from "../src/tools/scripts/course-index.js";

const inPublic = (path) => fileURLToPath(new URL(`../public/${path}`, import.meta.url));

export const catalogue = (language) => ({
  ...readCatalogue(inPublic(`lang/${language}`)),
  ...readCatalogue(inPublic(`lang/${language}/rest`)),
});

/** The words of every lesson of every course. */
export const lessons = (language) =>
  [...courseFolders().values()].flatMap((folder) =>
    Object.values(JSON.parse(readFileSync(`${folder}/${language}.json`)).lessons),
  );

/** The titles and paragraphs of the Rules and About pages. */
export const articles = (language) =>
  ["rules", "about"]
    .flatMap((page) => JSON.parse(readFileSync(inPublic(`${page}/${language}.json`))))
    .flatMap(({ title, text }) => [title, ...text]);

/** What each step of the endings says under way, after its count of moves. */
export function endingPrompts(language) {
  const read = (name) => JSON.parse(readFileSync(inPublic(`packs/course-endings/${name}.json`)));
  const [words, { lessons }] = [catalogue(language), read(language)];
  const counts = {
    convert: ["ending.to_win", "ending.wins_in"],
    hold: ["ending.to_hold", "ending.held"],
  };
  const lead = (key) => words[key].replace(/\{\d\}$/, "").replace(/\{\d\}/g, "12");
  return read("steps").flatMap(({ id, steps }) =>
    steps.flatMap(({ goal }, step) =>
      counts[goal].map((key) => lead(key) + lessons[id].steps[step][0]),
    ),
  );
}
