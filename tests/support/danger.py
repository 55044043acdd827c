"""Short games of Jurassic Park: Danger!, for tests that are written in the notation."""

import json

from amberlog.engine import Game

NAMES = ["Dee", "Ana", "Ben", "Cy", "Eve"]
FAR = "raptor a1, rex e5, dilo b4"
"""No dinosaur is next to Start."""
QUIET = 'round; ruling "rest" skip dino'
"""A round whose step 4 has begun, with the dinosaurs where they were."""


def play(lines="", characters="grant, lex", dinosaurs=FAR, players=None, **headers):
    """Dee has the dinosaurs. Ana, Ben, Cy and Eve have the characters, in order."""
    if isinstance(headers.get("Pack"), dict):
        headers["Pack"] = json.dumps(headers["Pack"])
    names = NAMES[: players or characters.count(",") + 2]
    game = Game("danger", names, {"Characters": characters, "Dinosaurs": dinosaurs, **headers})
    if lines:
        game.play(lines)
    return game


def step_4(restated="", lines="", **options):
    """Step 4 of round 2, from a position given as `set` lines without the word `set`."""
    sets = "".join(f"; set {line}" for line in restated.split(";") if line.strip())
    return play(f"gap; set round 1{sets}; {QUIET}; {lines}", **options)


def dealt(seed=1, players=3, **headers):
    return Game("danger", NAMES[:players], {"Deal": "played", "Seed": str(seed), **headers})


def piece(game, name):
    state = game.state
    return state["dinosaurs"].get(name) or state["characters"][name]


def piles(game, who):
    character = piece(game, who)
    return character["hand"], character["discard"], character["burned"]


def moves(game, start=""):
    return [m.text for m in game.moves() if not m.aside and m.text.startswith(start)]
