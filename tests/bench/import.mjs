// How long the jobs worker and the native tool take to read a file, as the file grows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { masterGamesFile } from "./corpus.js";
import { median, megabytes, ms, sample, whole } from "./figures.js";
import { withPhones } from "./phone.js";

const RUNS = 3;

/** Runs in the page: reads the chosen file in a new worker, whose start is timed too. */
function read() {
  const files = [...document.querySelector("#file").files];
  const [began, worker] = [performance.now(), new Worker("./jobs_loader.js")];
  let games = 0;
  return new Promise((resolve) => {
    worker.onmessage = ({ data: [json] }) => {
      const report = JSON.parse(json);
      if (report === "Ready") worker.postMessage(['"ReadFiles"', files]);
      if (report === "Done") resolve({ games, time: performance.now() - began });
      games += report.Records?.[0].length ?? 0;
    };
  });
}

async function measure(page, count, buffer) {
  await page.goto("./licenses.txt");
  await page.setContent("<input id=file type=file>");
  await page.setInputFiles("#file", { name: "games.pgn", mimeType: "text/plain", buffer });
  const { games, time } = await page.evaluate(read);
  assert.equal(games, count);
  // WebAssembly's memory never shrinks, so this is its peak.
  const memory = await page
    .workers()[0]
    .evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  await page.close();
  return { time, memory };
}

function convertNatively(input) {
  const began = performance.now();
  execFileSync(process.env.CHUHE_TOOLS, ["convert"], { input, maxBuffer: 1 << 26 });
  return performance.now() - began;
}

export const needsCorpus = true;

export default () =>
  withPhones(async function* (newPage) {
    for (const count of [1000, 10_000]) {
      const file = masterGamesFile(count);
      const runs = await sample(RUNS, async () => measure(await newPage(), count, file));
      yield {
        what: `Reading ${whole(count)} games, a file of ${megabytes(file.length)}`,
        measured: `${ms(median(runs.map(({ time }) => time)))}, in ${megabytes(runs[0].memory)} of memory`,
      };
      const native = await sample(RUNS, () => convertNatively(file));
      yield {
        what: "Reading and writing it with `./x tools convert`",
        measured: ms(median(native)),
      };
    }
  });
