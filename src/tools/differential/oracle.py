"""For each line `FEN<tab>moves`, prints pyffish's result for the side to move at the end."""

import sys

import pyffish

for line in sys.stdin:
    fen, moves = line.split("\t")
    ended, score = pyffish.is_optional_game_end("xiangqi", fen, moves.split())
    print("open" if not ended else "win" if score > 0 else "loss" if score < 0 else "draw", flush=True)
