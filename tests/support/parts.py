"""Short games of Jurassic Parts, for tests that are written in the notation."""

from amberlog.engine import Game

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli"]
ROW = "a1..a20"
"""A slab on which every chisel splits."""


def play(lines="", players=2, **headers):
    game = Game("parts", NAMES[:players], headers)
    if lines:
        game.play(lines)
    return game


def player(game, name):
    return game.state["players"][name]


def chisels(game, name):
    """Sharp, dull and placed."""
    mat = player(game, name)
    return mat["sharp"], mat["dull"], mat["placed"]


def warnings(game):
    return [fact.message for step in game.steps for fact in step.facts if fact.KIND == "warning"]
