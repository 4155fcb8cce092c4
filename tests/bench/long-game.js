// A long game for the benchmarks.

import { execFileSync } from "node:child_process";
import { START_FEN } from "../player.js";

function legalMoves(moves) {
  const input = `position startpos moves ${moves.join(" ")}\ngo perft 2\n`;
  const output = execFileSync(process.env.CHUHE_TOOLS, ["uci"], { input, encoding: "utf8" });
  // A move with no reply would end the game.
  return [...output.matchAll(/^(\w{4}): [1-9]/gm)].map(([, move]) => move);
}

/** An aimless game, the same every time, with a capture now and then to keep off the move limit. */
export function longGame(plies) {
  const rows = START_FEN.split(" ")[0]
    .replace(/\d/g, (count) => ".".repeat(count))
    .split("/");
  const taken = new Set(
    rows.flatMap((row, index) =>
      [...row].flatMap((piece, file) => (piece === "." ? [] : "abcdefghi"[file] + (9 - index))),
    ),
  );
  const moves = [];
  for (let seed = 1, quiet = 0; moves.length < plies; seed = (seed * 48271) % 2147483647) {
    const legal = legalMoves(moves);
    const wanted = legal.filter((move) => taken.has(move.slice(2)) === quiet > 40);
    const choice = wanted.length > 0 ? wanted : legal;
    const move = choice[seed % choice.length];
    quiet = taken.has(move.slice(2)) ? 0 : quiet + 1;
    taken.add(move.slice(2)).delete(move.slice(0, 2));
    moves.push(move);
  }
  return moves;
}
