"""An analysis as the terminal and the page both chart it."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ..model.bots.analyses import Analysis, TurningPoint

SIGNS = {"mistake": "?", "luck": "~", "swing": "!"}


class Series(NamedTuple):
    """The `chances` at `steps` of the `seats` who win or lose together."""

    name: str
    seats: Sequence[int]
    steps: Sequence[int]
    chances: Sequence[float]

    def latest(self, step: int) -> float:
        """The last that was worked out by `step`."""
        return self.chances[max(bisect_right(self.steps, step) - 1, 0)]

    def between(self, step: int) -> float:
        """Where a straight line between the figures on either side passes `step`."""
        after = bisect_right(self.steps, step)
        if after in (0, len(self.steps)):
            return self.latest(step)
        start, end = self.steps[after - 1 : after + 1]
        low, high = self.chances[after - 1 : after + 1]
        return low + (high - low) * (step - start) / (end - start)


def series_of(analysis: Analysis) -> list[Series]:
    steps = [row.step for row in analysis.chances]
    sides: dict[tuple[float, ...], list[int]] = {}
    for seat, name in enumerate(analysis.players):
        sides.setdefault(tuple(row.chances[name] for row in analysis.chances), []).append(seat)
    return [
        Series(" + ".join(analysis.players[seat] for seat in seats), seats, steps, chances)
        for chances, seats in sides.items()
    ]


def verdict(point: TurningPoint) -> str:
    return f"{point.text.removesuffix('.')} (± {100 * point.error:.0f})."


def favourite(analysis: Analysis) -> list[str]:
    """A sentence on when the side that is ahead at the end went ahead for good, if one is."""
    *others, leader = sorted(series_of(analysis), key=lambda series: series.chances[-1])
    best_other = (max(column) for column in zip(*(each.chances for each in others), strict=True))
    behind = [own <= other for own, other in zip(leader.chances, best_other, strict=False)]
    if len(behind) < 2 or behind[-1]:
        return []
    if not any(behind[1:]):
        return [f"{leader.name} had the best chance throughout."]
    row = analysis.chances[len(behind) - behind[::-1].index(True)]
    when = f"step {row.step}" if row.turn is None else f"{analysis.turn_word} {row.turn}"
    return [f"{leader.name} went ahead for good in {when}."]


def findings(analysis: Analysis) -> str:
    """What a whole analysis came to."""
    if not analysis.turning_points:
        return "No mistake or stroke of luck stands out from the error of the estimates."
    given = [f"{a.player} {100 * a.gave_away:.0f}" for a in analysis.accounts if a.mistakes]
    return f"Points of chance given away: {', '.join(given)}." if given else "No mistake was found."
