"""python-chess, reading a PGN file. It checks every move as it reads."""

from pathlib import Path
from random import Random

import chess
import chess.pgn

_USUAL_PLIES = 80


def write_games(path: Path, moves: int) -> None:
    random = Random(0)
    with path.open("w", encoding="utf-8") as file:
        while moves > 0:
            board = chess.Board()
            while board.ply() < _USUAL_PLIES and (legal := list(board.legal_moves)):
                board.push(random.choice(legal))
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)
            moves -= board.ply()


def read_games(path: str) -> int:
    """The number of moves read."""
    moves = 0
    with open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            moves += sum(1 for _ in game.mainline_moves())
    return moves
