// Writes what the core knows of every course: its own files, with only the titles and each lesson's length and first step.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKS } from "./packs.js";

const FIRST_COURSE = join(PACKS, "../lessons");

/** Each course's folder, by the course's id. */
export function courseFolders() {
  const packs = readdirSync(PACKS).filter((pack) => pack.startsWith("course-"));
  const others = packs.map((pack) => [pack.slice("course-".length), join(PACKS, pack)]);
  return new Map([["basics", FIRST_COURSE], .../** @type {[string, string][]} */ (others)]);
}

/**
 * @param {string} folder
 * @param {string} file
 */
function outline(folder, file) {
  /** @param {string} name */
  const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const [plans, words] = [read("steps.json"), read(file)];
  for (const plan of plans) {
    const [{ goal, fen, moves, solution }] = plan.steps;
    plan.length = plan.steps.length;
    plan.steps = [{ goal, fen, moves, solution }];
    delete words.lessons[plan.id].steps;
    delete words.lessons[plan.id].corrections;
  }
  return [plans, words];
}

/** @param {string} site */
export function writeCourseIndex(site) {
  for (const file of readdirSync(FIRST_COURSE).filter((name) => name !== "steps.json")) {
    const courses = [...courseFolders()].map(([id, folder]) => [id, ...outline(folder, file)]);
    writeFileSync(join(site, "lessons", `index-${file}`), JSON.stringify(courses));
  }
}
