// A second release, made from dist/, in which every file that holds code or words differs.

import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DIST } from "../src/tools/scripts/server.js";
import { writeServiceWorker } from "../src/tools/scripts/service-worker.js";

// Only in the names of files: the module's imports have the hash too, and must stay as they are.
const HASH = /\b(chuhe|chuhe-web|rest)-[0-9a-f]{12,16}(?=\.css|\.js|_\w+\.wasm)/g;
const rehash = (text) => text.replace(HASH, "$1-0123456789abcdef");
/** A custom section named "next", which changes a module and not what it does. */
const WASM_MARK = Buffer.from("\x00\x05\x04next");

/** Writes the release to a folder. Its Library tab is called "Archive". */
export async function writeNextRelease(root) {
  rmSync(root, { recursive: true, force: true });
  cpSync(DIST, root, { recursive: true });
  const edit = (file, change) =>
    writeFileSync(join(root, file), change(readFileSync(join(root, file), "utf8")));

  edit("index.html", rehash);
  edit("lang/en.json", (text) => text.replaceAll('"Library"', '"Archive"'));
  for (const file of readdirSync(root)) {
    if (/\.(js|css)$/.test(file)) edit(file, (text) => `${rehash(text)}/* next */`);
    if (file.endsWith(".wasm")) appendFileSync(join(root, file), WASM_MARK);
    renameSync(join(root, file), join(root, rehash(file)));
  }
  await writeServiceWorker(root);
}

/** Has the browser download what the host has now, and gives the state that its worker ends in. */
export const lookForRelease = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
