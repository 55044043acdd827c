"""`record`, `undo` and `show` as whole commands, against the floor."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from .games import TITLES
from .table import Row, at_most, duration
from .timing import amberlog, floor, in_turns
from .workloads import Workloads

ROUNDS = 15


def at_the_table(work: Workloads, db: Path) -> dict[str, Callable[[], float]]:
    """The three commands in each game under way. In this order, they leave it as it was."""

    def seconds(*arguments: str) -> float:
        return amberlog(*arguments, db=db).seconds

    return {
        f"`{command}`, {title}": partial(seconds, command, title, *more)
        for title in TITLES
        for command, *more in (("record", work.under_way(title)[1][0]), ("undo",), ("show",))
    }


def rows(work: Workloads) -> Iterator[Row]:
    db = work.small_archive()
    times = in_turns(ROUNDS, {"floor": lambda: floor(db).seconds, **at_the_table(work, db)})
    least = times.pop("floor")
    for what, seconds in times.items():
        yield Row(what, seconds, "floor", least, duration, at_most(1.5))
