// The events of a touch, sent to whatever is on top at that place. Real ones each wait for a frame.

import study from "../../src/records/tests/fixtures/study.pgn";
import { pick, random } from "./random.js";

/** None of these can be taken for a relay's address, which the app would then try. */
const NO_HOSTS = ["炮二平五 马8进7", "1. C2=5 H8+7 2. H9+9", "<b> {0} 🐒", " "];
const PHRASES = ["Lan", ...NO_HOSTS];

/** Lets the app do what it has queued, without waiting for it to be painted. */
export const pause = (delay = 0) =>
  globalThis.scheduler.postTask(() => {}, { delay, priority: "user-blocking" });

const elementAt = ({ x, y }) => document.elementFromPoint(x, y) ?? document.body;

async function send(element, type, { x, y }) {
  const touch = { pointerType: "touch", pointerId: 2, isPrimary: true, detail: 1 };
  const options = { ...touch, clientX: x, clientY: y, bubbles: true, cancelable: true };
  element.dispatchEvent(new PointerEvent(type, options));
  await pause();
}

/** One game or two. A file chosen through DevTools would keep its page in memory. */
function anyFile() {
  const transfer = new DataTransfer();
  transfer.items.add(new File([study.repeat(pick([1, 2]))], "games.pgn"));
  return transfer.files;
}

/** Does what the browser's own picker or keyboard would. With no password, the monkey stays the guest. */
function fillIn(field) {
  if (field.matches("select")) field.selectedIndex = Math.floor(random() * field.length);
  else if (field.type === "file") field.files = anyFile();
  else if (field.inputMode === "url") field.value = pick(NO_HOSTS);
  else if (field.matches(":read-write:not([type=password])")) field.value = pick(PHRASES);
  else return;
  field.focus();
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Gives the label of what was there. */
export async function tap(place) {
  const element = elementAt(place);
  const control = element.closest("a, button, label") ?? element;
  const label = (control.ariaLabel ?? control.textContent).trim().slice(0, 40);
  const leavesApp = control.matches("a:not([href^='#'])");
  if (leavesApp || control.disabled) return "";
  for (const type of ["pointerdown", "pointerup"]) await send(element, type, place);
  const field = control.control ?? control;
  if (element.isConnected && field.type !== "file") await send(element, "click", place);
  fillIn(field);
  return label;
}

/** `findEnd` is asked once the finger is on its way, when a piece's moves are marked. */
export async function drag(start, findEnd) {
  const element = elementAt(start);
  await send(element, "pointerdown", start);
  await send(element, "pointermove", { ...start, x: start.x + 20 });
  const end = findEnd();
  const holder = element.isConnected ? element : elementAt(end);
  await send(holder, "pointermove", end);
  await send(holder, random() < 0.1 ? "pointercancel" : "pointerup", end);
  return [start, end].map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(" to ");
}
