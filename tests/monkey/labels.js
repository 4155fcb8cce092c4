// The monkey may switch the language, so it knows a label in all of them.

/* global CATALOGUES -- monkey.spec.js defines it in the bundle */

export const inEveryLanguage = (key) => CATALOGUES.map((words) => words[key]);
