"""Actions of a free game, which is logged without rules."""

from .envelope import Action


class Turn(Action, frozen=True):
    TYPE = "free.turn"

    seat: int


class Round(Action, frozen=True):
    TYPE = "free.round"


class Points(Action, frozen=True):
    """A change of score, or with `total` the new score. `amount` is as written."""

    TYPE = "free.points"

    seat: int
    amount: str
    total: bool = False
    label: str = ""


class Dice(Action, frozen=True):
    TYPE = "free.dice"

    seat: int
    sides: int
    faces: tuple[int, ...]


class Remark(Action, frozen=True):
    TYPE = "free.remark"

    seat: int
    text: str
