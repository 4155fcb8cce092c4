// The monkey may switch the language, so it knows a label in all of them.

import en from "../../public/lang/en.json";
import vi from "../../public/lang/vi.json";
import simplified from "../../public/lang/zh-Hans.json";
import traditional from "../../public/lang/zh-Hant.json";

export const inEveryLanguage = (key) =>
  [en, vi, simplified, traditional].map((words) => words[key]);
