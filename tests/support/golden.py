"""Generated games with their results, from a separate implementation of the rules."""

import json
from pathlib import Path

from amberlog.replays.formats.amber import read_file, read_games

GOLDEN = Path(__file__).parents[1] / "golden"


def _games(found):
    for text in found:
        if isinstance(text, Exception):
            raise text
        yield text.game


def golden_games(name):
    """Each game of tests/golden/NAME.amber, folded, with the keys that `show --json` must give."""
    expected = (GOLDEN / f"{name}.expected.jsonl").read_text("utf-8").splitlines()
    games = _games(read_file(GOLDEN / f"{name}.amber"))
    return list(zip(games, map(json.loads, expected), strict=True))


def game_from(text, folder=GOLDEN):
    """The one game in `text`, which is written as a game file."""
    [game] = _games(read_games(enumerate(text.splitlines(), 1), "text", folder))
    return game


def shown(game):
    """A game in the terms of the expected results."""
    return {
        "step": game.step,
        "status": "finished" if game.finished else "playing",
        "winners": game.winners,
        "scores": game.scores,
        "state": game.state,
    }
