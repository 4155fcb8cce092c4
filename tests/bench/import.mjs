// How long the jobs worker takes to read a file, and how much memory, as the file grows.

import assert from "node:assert/strict";
import { hasCorpus, masterGames } from "./master-games.js";
import { percentile, verdict, withPhones } from "./phone.js";

const RUNS = 3;
const BUDGET = 2000;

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

async function measure(phone, count, buffer) {
  const page = await phone.newPage();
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

async function bench(newPhone) {
  console.log(
    "| Games | File, MB | Time, ms | Worker's memory, MB | Budget |\n|---|---|---|---|---|",
  );
  for (const count of [100, 1000, 10_000]) {
    const [phone, file, runs] = [await newPhone(), masterGames(count), []];
    while (runs.length < RUNS) runs.push(await measure(phone, count, file));
    const time = Math.round(
      percentile(
        runs.map((run) => run.time),
        0.5,
      ),
    );
    const [size, memory] = [file.length, runs[0].memory].map((bytes) => (bytes / 1e6).toFixed(1));
    console.log(
      `| ${count} | ${size} | ${time} | ${memory} | ${count === 1000 ? verdict(time, BUDGET) : ""} |`,
    );
    await phone.close();
  }
}

if (hasCorpus) await withPhones(bench);
else console.error("skipped: import (no corpus)");
