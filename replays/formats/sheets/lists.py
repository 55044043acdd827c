"""Several names, scores or ranks in one cell."""

import re

from ....engine.english import excerpt
from ....engine.errors import BadInput
from ....engine.scores import score_value
from .vocabulary import BLANK

_VERSUS = re.compile(r"\s+(?:vs\.?|v\.?|versus)\s+", re.IGNORECASE)
_BETWEEN_TEAMS = re.compile(r"[;|\n]")
_AND = re.compile(r"\s*[&+]\s*|(?:^|\s+)(?:and|und)\s+", re.IGNORECASE)
_WITH_SCORE = re.compile(r"(.*?\S)\s*(?:\(([^()]+)\)|[:=]\s*(.+)|\s(-?\d[\d.,]*))")
_MARKS = "\n;|,/"


def split_names(text: str, separator: str | None) -> list[str]:
    """`Ana, Ben and Cy`. Only the strongest mark in the cell separates: `Smith, J; Lee, K`."""
    if separator:
        names = text.split(separator)
    else:
        mark = next((mark for mark in _MARKS if mark in text), "\n")
        names = [name for part in text.split(mark) for name in _split_at_and(part)]
    return [name for name in map(str.strip, names) if name.lower() not in BLANK]


def _split_at_and(text: str) -> list[str]:
    return [text] if re.search(r"\d\s*\+\s*\d", text) else _AND.split(text)


def split_sides(text: str, separator: str | None, teams: bool) -> list[list[str]]:
    """The names on each side. Unless the cell is of `teams` or says `vs`, each plays alone."""
    if _VERSUS.search(text):
        sides = _VERSUS.split(text)
    elif teams:
        sides = _BETWEEN_TEAMS.split(text)
        if len(sides) == 1 and re.search(r"[&+]", text):
            sides = re.split(r"[,/]", text)
        elif len(sides) == 1:
            sides = text.split("/")
    else:
        if not separator and ";" in text and re.search(r",(?!\d)", text):
            raise BadInput(
                f"{excerpt(text)} could be teams, or names with commas in them. Say which with "
                "--map teams=COLUMN or --list-separator ';'."
            )
        return [[name] for name in split_names(text, separator)]
    return [names for side in sides if (names := split_names(side, separator))]


def with_scores(names: list[str]) -> list[tuple[str, str]] | None:
    """Each name and score, if all are like `Ana (12)`, `Ana: 12` or `Ana 12`."""
    pairs = []
    for hit in map(_WITH_SCORE.fullmatch, names):
        score = hit and (hit[2] or hit[3] or hit[4]).strip()
        if not (hit and score and (hit[3] or score_value(score) is not None)):
            return None
        pairs.append((hit[1], score))
    distinct = len({name for name, _ in pairs}) == len(pairs)
    return pairs if distinct else None


def split_values(text: str, counts: tuple[int, ...], what: str) -> list[str]:
    """A list of scores or ranks, which must be as long as one of `counts`."""
    for pattern in (r"[\n;|]", "/", r",\s", ",", r"\s+", r"(?<=\d)\s*[-–:]\s*"):
        values = [value.strip() for value in re.split(pattern, text)]
        if len(values) in counts and len(values) > 1:
            return values
    if 1 in counts:
        return [text]
    raise BadInput(
        f"{excerpt(text)} does not give a {what} for each of {counts[0]} players. "
        "To leave the column out, add --map ignore=COLUMN."
    )
