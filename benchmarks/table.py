"""One comparison, its target, and the table that they are printed in."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Target(NamedTuple):
    bound: float
    at_least: bool

    def holds(self, ratio: float) -> bool:
        return ratio >= self.bound if self.at_least else ratio <= self.bound

    def __str__(self) -> str:
        return f"{'≥' if self.at_least else '≤'} {self.bound:g}×"


def at_least(bound: float) -> Target:
    return Target(bound, True)


def at_most(bound: float) -> Target:
    return Target(bound, False)


def rate(value: float) -> str:
    return f"{round(value, -2):,.0f}/s"


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.{int(seconds < 0.1)}f} ms"


def memory(size: float) -> str:
    return f"{size / 2**20:,.0f} MiB"


class Row(NamedTuple):
    """`ours` and `theirs` are in one unit, which `shown` writes. The ratio is ours to theirs."""

    work: str
    ours: float
    against: str
    theirs: float
    shown: Callable[[float], str]
    target: Target

    @property
    def met(self) -> bool:
        return self.target.holds(self.ours / self.theirs)

    def __str__(self) -> str:
        against = f"{self.against}: {self.shown(self.theirs)}"
        ratio, result = f"{self.ours / self.theirs:.2f}×", "met" if self.met else "MISSED"
        return _line((self.work, self.shown(self.ours), against, ratio, str(self.target), result))


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


HEADING = "\n".join(
    map(_line, (("Work", "Ours", "Against", "Ratio", "Target", "Result"), ["---"] * 6))
)
