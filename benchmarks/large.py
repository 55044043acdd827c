"""Commands and a query in an archive of ten million events."""

from collections.abc import Callable, Iterator

from .commands import ROUNDS, at_the_table
from .table import Row, at_most, duration
from .timing import amberlog, floor, in_turns
from .workloads import Workloads

_QUERY = "SELECT player, count(*), sum(tiles) FROM parts_splits WHERE game_id = {} GROUP BY ALL"


def rows(work: Workloads) -> Iterator[Row]:
    small, large = work.small_archive(), work.large_archive()
    counted = amberlog("query", "--csv", "SELECT count(*), max(game_id) FROM events", db=large)
    events, games = map(int, counted.output.split()[-1].split(","))
    size, query = f"at {events / 10**6:.1f}M events", _QUERY.format(games // 2)

    few, many = at_the_table(work, small), at_the_table(work, large)
    sides: dict[object, Callable[[], float]] = {
        "floor": lambda: floor(small).seconds,
        "query": lambda: amberlog("query", query, db=large).seconds,
    }
    for what in few:
        sides |= {(what, small): few[what], (what, large): many[what]}
    times = in_turns(ROUNDS, sides)

    for what in few:
        ours, theirs = times[what, large], times[what, small]
        yield Row(f"{what}, {size}", ours, "with two games", theirs, duration, at_most(1.2))
    what = f"`query` of one game's splits, {size}"
    yield Row(what, times["query"], "floor", times["floor"], duration, at_most(5))
