// The app's own words, for journeys that run in every language.

import { readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(new URL(`../public/${path}`, import.meta.url)));

export const catalogue = (language) => read(`lang/${language}.json`);
export const lessons = (language) => read(`lessons/${language}.json`);
