// A game of jieqi for the benchmarks, which the engine plays against itself.

import { execFileSync } from "node:child_process";

/** What each side's pieces turn out to be, in the order in which they are moved. */
const DEAL = "PNACPBRPCAPNBPR";
const FACE_DOWN = "a0 b0 c0 d0 f0 g0 h0 i0 b2 h2 a3 c3 e3 g3 i3".split(" ");

/** The same move or point for the other side. */
export const forBlack = (name) => name.replace(/\d/g, (rank) => 9 - rank);

function bestMove(moves) {
  const input = `setoption name UCI_Variant value jieqi\nposition startpos moves ${moves.join(" ")}\ngo nodes 2000\n`;
  const output = execFileSync(process.env.CHUHE_TOOLS, ["uci"], { input, encoding: "utf8" });
  return output.match(/^bestmove ([a-i]\d[a-i]\d)/m)?.[1];
}

/** Its moves with what they turn over, up to that many. */
export function jieqiGame(plies) {
  const faceDown = new Set([...FACE_DOWN, ...FACE_DOWN.map(forBlack)]);
  const [moves, deals] = [[], [[...DEAL], [...DEAL.toLowerCase()].reverse()]];
  for (let move; moves.length < plies && (move = bestMove(moves));) {
    faceDown.delete(move.slice(2));
    moves.push(move + (faceDown.delete(move.slice(0, 2)) ? deals[moves.length % 2].pop() : ""));
  }
  return moves;
}
