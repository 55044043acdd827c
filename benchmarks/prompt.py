"""The prompt, through a real pseudo-terminal: from Enter to the redrawn board, and keystrokes."""

from collections.abc import Iterator
from statistics import median

from amberlog.replays.store.store import Store
from support.terminal import Terminal

from . import keystrokes
from .games import TITLES
from .table import Row, at_most, duration
from .workloads import Workloads

_REDRAW, _KEYS = 0.030, 8
_MOVES = 60


def rows(work: Workloads) -> Iterator[Row]:
    db = work.small_archive()
    for title in TITLES:
        step = Store(db).load(title).game.step
        with Terminal(f"record {title}", db, rows=40, columns=100) as terminal:
            terminal.wait_line(f"{step + 1}>")
            times = [
                terminal.time_line(line, f"{number}>")
                for number, line in enumerate(work.under_way(title)[1][:-1][:_MOVES], step + 2)
            ]
        what = f"Enter to redrawn board, {title}"
        yield Row(what, median(times), "goal", _REDRAW, duration, at_most(1))
    for name, keys in keystrokes.measure().items():
        yield Row(f"Keys a move, `{name}.amber`", keys, "goal", _KEYS, "{:g}".format, at_most(1))
