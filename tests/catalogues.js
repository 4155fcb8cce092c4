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
