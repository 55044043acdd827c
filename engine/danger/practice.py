"""The practice pack: stand-in decks and goals of our own, tuned by simulation."""

from msgspec.structs import replace

from .packs import OPEN, Card, Mat, Pack


def _mat(who: str, goal: str, moves: str, own: Card) -> Mat:
    """Three Runs, a Distract, the five other `moves` and the character's own card."""
    others = moves.split()
    cards = (
        Card("run", 3, boost=2),
        *(Card(name, others.count(name), boost=3) for name in dict.fromkeys(others)),
        Card("distract", boost=2),
        own,
    )
    return replace(OPEN.characters.get(who, Mat(goal)), cards=cards)


def _own(name: str, effect: str, about: str, move: bool = False) -> Card:
    return Card(name, boost=4, move=move, effect=effect, about=about)


# Where the open pack knows a goal, it stays.
_CHARACTERS = {
    "grant": (
        "",
        "climb3 climb4 sneak2 sneak3 sneak4",
        _own("Over Here", "put FRIEND HERE", "pull a neighbour to your cell"),
    ),
    "sattler": (
        "place triceratops",
        "climb3 climb3 sneak2 sneak4 sneak4",
        _own("Second Wind", "put SELF NEXT", "step to a neighbouring cell, over any barrier"),
    ),
    "malcolm": (
        "distract dilo",
        "climb3 climb4 sneak3 sneak3 sneak3",
        _own("Think Again", "recover SELF 2", "take back two discarded cards"),
    ),
    "hammond": (
        "place a3",
        "climb4 climb5 sneak2 sneak3 sneak4",
        _own("Deep Pockets", "bonus SELF 3", "add 3 to your next roll"),
    ),
    "muldoon": (
        "",
        "climb2 climb3 sneak3 sneak3 sneak4",
        _own("Go Now", "put FRIEND NEXT", "send a character near you one cell on"),
    ),
    "arnold": (
        "place control",
        "climb3 climb4 sneak3 sneak3 sneak4",
        _own("Master Switch", "fences SWITCH", "switch the fences on or off"),
    ),
    "nedry": (
        "",
        "climb4 climb5 sneak3 sneak4 sneak5",
        _own("Back Door", "put SELF NEXT", "move over any barrier, with no roll", move=True),
    ),
    "gennaro": (
        "",
        "climb4 climb4 sneak3 sneak4 sneak4",
        _own("Lie Low", "hide SELF", "sneak, with no roll"),
    ),
    "lex": (
        "place brachiosaurus",
        "climb3 climb4 sneak2 sneak3 sneak4",
        _own("Stray Light", "hide SELF lure DINO SELF", "sneak, and draw a dinosaur to you"),
    ),
    "tim": (
        "place visitors",
        "climb2 climb3 sneak3 sneak4 sneak4",
        _own("Thrown Stone", "put DINO NEXT", "send a dinosaur next door one cell on"),
    ),
}

PRACTICE = Pack(
    "practice",
    stand_in=True,
    dinosaur_cards=(
        *("run climb sneak",) * 4,
        *("run run climb",) * 2,
        *("run climb climb",) * 2,
        "run run sneak",
        "run climb",
    ),
    characters={who: _mat(who, *parts) for who, parts in _CHARACTERS.items()},
)
