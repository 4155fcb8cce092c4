// How soon a first move in an ending is judged, when the device has to solve that ending first.

import { open, play } from "../player.js";
import { median, ms, sample } from "./figures.js";
import { withPhones } from "./phone.js";

const RUNS = 3;
/** Among the smallest and the largest that a device solves, each with a move that keeps the result. */
const ENDINGS = [
  ["soldier against advisor", "ending-soldier-advisor", "c8d8"],
  ["four guards against horse and soldier", "ending-hold-guards-horse-soldier/3", "e8d7"],
];

export default () =>
  withPhones(async function* (newPage) {
    for (const [name, step, move] of ENDINGS) {
      const times = await sample(RUNS, async () => {
        const page = await newPage();
        await open(page, `lessons/${step}`);
        const began = performance.now();
        await play(page, move);
        await page.getByText(/You win in|Held 1 of/).waitFor();
        const time = performance.now() - began;
        await page.close();
        return time;
      });
      yield { what: `The first verdict in ${name}`, measured: ms(median(times)) };
    }
  });
