"""Each side's chance along a game, as a row of bars."""

from ...model.bots.analyses import Analysis
from ..chances import SIGNS, Series, series_of
from ..spans import FAINT, Line, seat_style
from ..text import cell_width, printable, shortened

_HEIGHTS = "▁▂▃▄▅▆▇█"
_STYLES = {"mistake": "bold ansired", "luck": "bold ansicyan", "swing": "bold ansicyan"}
_READING = len(" 100% ")


def draw_chances(analysis: Analysis, step: int, width: int) -> list[Line]:
    """A row for each side, and under them one that marks `step` and the turning points."""
    sides = series_of(analysis)
    names = [shortened(printable(side.name), width // 4) for side in sides]
    margin = max(len("chance"), *map(cell_width, names))
    columns = width - margin - _READING - 1
    rows = [
        [
            (seat_style(side.seats[0]), name + " " * (margin - cell_width(name))),
            ("bold", f" {side.latest(step):4.0%} "),
            _bars(side, columns),
        ]
        for side, name in zip(sides, names, strict=True)
    ]
    label = (FAINT, "chance".ljust(margin + _READING))
    return [*rows, [label, *_marks(analysis, step, columns)]]


def in_brief(analysis: Analysis, step: int, width: int) -> str:
    """The figures at `step` alone, for a screen that the board fills."""
    sides = series_of(analysis)
    room = max(width // len(sides) - _READING, 3)
    return "  ".join(f"{shortened(printable(s.name), room)} {s.latest(step):.0%}" for s in sides)


def _bars(side: Series, columns: int) -> tuple[str, str]:
    last = side.steps[-1]
    chances = (side.between(round(last * at / (columns - 1))) for at in range(columns))
    bars = "".join(_HEIGHTS[min(int(chance * 8), 7)] for chance in chances)
    return seat_style(side.seats[0]).removeprefix("bold "), bars


def _marks(analysis: Analysis, step: int, columns: int) -> Line:
    last = max(analysis.chances[-1].step, 1)

    def column(step: int) -> int:
        return round(min(step, last) * (columns - 1) / last)

    marks = [(FAINT, "─")] * columns
    # Where two share a column, the mistake shows.
    for point in sorted(analysis.turning_points, key=lambda point: point.kind == "mistake"):
        marks[column(point.step)] = _STYLES[point.kind], SIGNS[point.kind]
    style, sign = marks[column(step)]
    marks[column(step)] = ("bold", "▲") if style == FAINT else (f"{style} reverse", sign)
    return marks
