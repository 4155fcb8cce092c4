// The site's gzipped sizes, which `./x test` holds to their budgets.

import { sizes } from "../../src/tools/scripts/budgets.js";
import { whole } from "./figures.js";

const kilobytes = (bytes) => `${whole(bytes / 1000)} KB`;

export default function* () {
  for (const { label, bytes, budget } of sizes()) {
    yield {
      what: label,
      measured: kilobytes(bytes),
      budget: kilobytes(budget),
      isMet: bytes <= budget,
    };
  }
}
