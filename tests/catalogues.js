// The app's own words, for journeys that run in every language.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readCatalogue } from "../src/tools/scripts/catalogue.js";

const inPublic = (path) => fileURLToPath(new URL(`../public/${path}`, import.meta.url));

export const catalogue = (language) => ({
  ...readCatalogue(inPublic(`lang/${language}`)),
  ...readCatalogue(inPublic(`lang/${language}/rest`)),
});
export const lessons = (language) => JSON.parse(readFileSync(inPublic(`lessons/${language}.json`)));
