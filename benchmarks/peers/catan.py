"""catanatron's random players."""

import time

from catanatron import Color, Game, RandomPlayer


def play(moves: str) -> float:
    """Moves a second, over whole games for four."""
    began, played, seed = time.perf_counter(), 0, 0
    while played < int(moves):
        game = Game([RandomPlayer(color) for color in Color], seed=(seed := seed + 1))
        game.play()
        played += len(game.state.actions)
    return played / (time.perf_counter() - began)
