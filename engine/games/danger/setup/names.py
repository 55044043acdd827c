"""The names that are printed on the pieces, which headers take as well as the short ones."""

import re

from ....rules.controls import Option
from ..box.contents import LOCATIONS

CHARACTER_OPTIONS = (
    Option("grant", "Alan Grant"),
    Option("sattler", "Ellie Sattler"),
    Option("malcolm", "Ian Malcolm"),
    Option("hammond", "John Hammond"),
    Option("muldoon", "Robert Muldoon"),
    Option("arnold", "Ray Arnold"),
    Option("nedry", "Dennis Nedry"),
    Option("gennaro", "Donald Gennaro"),
    Option("lex", "Lex Murphy"),
    Option("tim", "Tim Murphy"),
)
DINOSAUR_OPTIONS = (
    Option("raptor", "Velociraptor"),
    Option("rex", "T. rex"),
    Option("dilo", "Dilophosaurus"),
)
LOCATION_OPTIONS = tuple(Option(short, name) for short, name in LOCATIONS.items())

_PUNCTUATION = str.maketrans(".-", "  ", "'’")
_SHORT = (
    {option.label.split()[0].lower(): option.value for option in CHARACTER_OPTIONS}
    | {
        " ".join(option.label.lower().translate(_PUNCTUATION).split()): option.value
        for option in (*CHARACTER_OPTIONS, *DINOSAUR_OPTIONS, *LOCATION_OPTIONS)
    }
    | dict.fromkeys(("trex", "tyrannosaurus", "tyrannosaurus rex"), "rex")
    | {"john arnold": "arnold"}
    | dict.fromkeys(("dr", "the", "and", "on", "at"), "")
)
_FIRST_WORDS = {name.split()[0] for name in _SHORT}
_LONG = rf"\b(?:{'|'.join(sorted(_SHORT, key=len, reverse=True))})\b"


def shortened(words: list[str]) -> list[str]:
    """The words of a header, in lower case, with each name as the notation has it.

    >>> shortened(["dr.", "alan", "grant", "and", "t-rex", "e5"])
    ['grant', 'rex', 'e5']
    """
    text = " ".join(words)
    if _FIRST_WORDS.isdisjoint(words) and text.replace(" ", "").isalnum():
        return words
    plain = " ".join(text.translate(_PUNCTUATION).split())
    return re.sub(_LONG, lambda name: _SHORT[name[0]], plain).split()
