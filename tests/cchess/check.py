"""Checks that cchess, an independent reader, finds the same moves in our PGN and XQF.

Usage: check.py CHUHE_TOOLS GAMES_TSV. Without that file, only the games below are checked.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cchess

MASTER_GAMES = 100
START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
OUTPUTS = {
    "chinese.pgn": ["--to", "pgn", "--notation", "simplified"],
    "iccs.pgn": ["--to", "pgn", "--notation", "iccs"],
    "game.xqf": ["--to", "xqf"],
}


class Case(NamedTuple):
    """A record as we are given it, the lines that it holds, and the files to check."""

    fen: str
    moves: str
    lines: list[list[str]]
    outputs: tuple[str, ...] = tuple(OUTPUTS)


def game(fen: str, moves: str) -> Case:
    """A record without variations."""
    return Case(fen, moves, [moves.split()])


def cases(games: Path) -> Iterator[Case]:
    """Our own records, then master games from all over the table."""
    yield game(START, "h2e2 h9g7 h0g2 i9h9 b2b4 b7b5 b4e4 f9e8 e4f4")
    yield game("3k5/r8/r8/9/9/2B6/7R1/3A3R1/9/2BAK4 b", "a7a5 h3h5 a8b8 d2e1 b8b0 c4e2")
    # cchess has no comments or variations in PGN.
    yield Case(
        START,
        "{开局} 1. h2e2 h9g7 {屏风马} (1... h7e7 2. h0g2 (2. i0i1)) 2. h0g2",
        [["h2e2", "h9g7", "h0g2"], ["h2e2", "h7e7", "h0g2"], ["h2e2", "h7e7", "i0i1"]],
        ("game.xqf",),
    )
    if not games.is_file():
        print("skipped: cchess on master games (no corpus)", file=sys.stderr)
        return
    rows = games.read_text(encoding="utf-8").splitlines()
    for row in rows[:: len(rows) // MASTER_GAMES][:MASTER_GAMES]:
        yield game(START, row.split("\t")[1])


def readable_length(case: Case) -> int:
    """How many moves come before a doubled soldier's that cchess misreads in its own Chinese."""
    board = cchess.ChessBoard(case.fen)
    for length, iccs in enumerate(case.lines[0]):
        reader = board.copy()
        text = board.move_iccs(iccs).to_text()
        if text[1] in "兵卒" and str(reader.move_text(text)) != iccs:
            return length
        board.next_turn()
    return len(case.lines[0])


def main(tools: str, games: str) -> int:
    """Prints each difference and a total, and returns the exit status."""
    checked = wrong = shortened = 0
    with tempfile.TemporaryDirectory() as folder:
        for case in cases(Path(games)):
            for name in case.outputs:
                path = Path(folder, name)
                command = [tools, "convert", *OUTPUTS[name]]
                text = f"{case.fen} {case.moves}".encode()
                path.write_bytes(subprocess.check_output(command, input=text))
                found = cchess.Game.read_from(str(path)).dump_iccs_moves()
                lines = case.lines
                if name == "chinese.pgn" and found != lines:
                    length = readable_length(case)
                    if length < len(lines[0]):
                        found, lines = [found[0][:length]], [lines[0][:length]]
                        shortened += 1
                checked += 1
                if sorted(found) != sorted(lines) or found[0] != lines[0]:
                    wrong += 1
                    print(f"{name}: wrote {lines}, but cchess read {found}")
    print(f"cchess read the same moves in {checked - wrong} of {checked} files")
    print(f"{shortened} in Chinese only up to a move that it cannot read in its own writing")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
