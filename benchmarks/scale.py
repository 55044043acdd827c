"""Work on a whole archive, against itself at a tenth of the size."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from .table import Row, at_most, duration, memory
from .timing import Run, amberlog
from .workloads import Workloads

_MEMORY = 2**30


def tenfold(what: str, run: Callable[[int], Run]) -> Iterator[Row]:
    """`run` is told how many times the usual size to work on. The large run is in the middle."""
    before, large, after = [run(1), run(1)], run(10), [run(1), run(1)]
    small = median(each.seconds for each in before + after)
    yield Row(what, large.seconds, "a tenth of it", small, duration, at_most(12))
    yield Row(f"{what}, peak memory", large.peak, "goal", _MEMORY, memory, at_most(1))


def rows(work: Workloads) -> Iterator[Row]:
    def importing(times: int) -> Run:
        return amberlog("import", work.games("parts", times).path, db=work.spare())

    def on_archive(arguments: tuple[object, ...], times: int) -> Run:
        return amberlog(*arguments, db=work.archive("parts", times))

    size = f"of {10 * work.lines:,} lines"
    yield from tenfold(f"`import` {size}", importing)
    for arguments in (
        ("export", "--all", "-o", work.folder / "exported.amber"),
        ("validate",),
        ("rebuild",),
    ):
        yield from tenfold(f"`{arguments[0]}` {size}", partial(on_archive, arguments))
