"""What `analyse` finds. A chance, or a change of one, is from 0 to 1."""

from typing import Literal

from msgspec import Struct


class Chances(Struct):
    """Each player's chance of winning after `step`, which ends `turn`."""

    step: int
    turn: int | None
    chances: dict[str, float]


class Line(Struct):
    """Some actions: in words, in the notation, and as the cells and edges that they touch."""

    text: str
    notation: list[str]
    spots: list[str]


class TurningPoint(Struct):
    """Steps `step` to `last_step` made this `change` to `player`'s chance, give or take `error`.

    A mistake's change is against `better`, which is played from the position before `step`.
    """

    kind: Literal["mistake", "luck", "swing"]
    step: int
    last_step: int
    turn: int | None
    player: str
    change: float
    error: float
    text: str
    played: Line
    better: Line | None


class Account(Struct):
    """What a player's mistakes gave away, and what all the luck of the game brought them."""

    player: str
    mistakes: int
    gave_away: float
    luck: float
    luck_error: float


class Analysis(Struct):
    """`turning_points` are in the order of play. `note` says what the figures rest on."""

    id: int
    title: str
    players: list[str]
    turn_word: str
    chances: list[Chances]
    turning_points: list[TurningPoint]
    accounts: list[Account]
    note: str


class Sketch(Analysis):
    """Only a quick estimate of the chances. Nobody has looked for turning points."""
