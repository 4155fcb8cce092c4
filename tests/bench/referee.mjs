// What the referee adds to a move, early and late in a game.
import { execFileSync } from "node:child_process";

execFileSync(process.env.CHUHE_TOOLS, ["referee-cost"], { stdio: "inherit" });
