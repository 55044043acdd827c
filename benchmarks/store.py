"""Importing games, and loading and folding them, against the eventsourcing library."""

import time
from collections.abc import Iterator

from amberlog.replays.store.store import Store

from .games import TITLES
from .peers import aggregates
from .table import Row, at_least, rate
from .timing import amberlog, call, in_turns
from .workloads import Workloads


def rows(work: Workloads) -> Iterator[Row]:
    for title in TITLES:
        yield _importing(work, title)
    for title in TITLES:
        yield _folding(work, title)


def _importing(work: Workloads, title: str) -> Row:
    path, lines = work.games(title)
    sides = {
        "ours": lambda: lines / amberlog("import", path, db=work.spare()).seconds,
        "theirs": lambda: lines / call(aggregates.save, path, work.spare()).seconds,
    }
    ours, theirs = in_turns(5, sides).values()
    return Row(f"`import`, {title}", ours, "eventsourcing save", theirs, rate, at_least(1))


def _folding(work: Workloads, title: str) -> Row:
    archive, path, sqlite = work.archive(title), work.games(title).path, work.spare()
    games = call(aggregates.save, path, sqlite).output
    sides = {
        "ours": lambda: float(call(fold, archive).output),
        "theirs": lambda: float(call(aggregates.replay, sqlite, games).output),
    }
    ours, theirs = in_turns(5, sides).values()
    return Row(f"Load and fold, {title}", ours, "eventsourcing replay", theirs, rate, at_least(3))


def fold(db: str) -> float:
    """Lines a second."""
    began = time.perf_counter()
    lines = sum(record.game.step for record in Store(db).records())
    return lines / (time.perf_counter() - began)
