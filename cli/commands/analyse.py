"""`analyse`, which may also be spelt `analyze`."""

import shutil
import sys
import textwrap
from collections.abc import Iterator

from ...replays.model.bots.analyses import Analysis, TurningPoint
from ...replays.model.views import Caller, View
from ...replays.render.chances import favourite, findings, verdict
from ...replays.service import analysing
from ...replays.service.looking import look
from ..terminal.output import complain, print_json, say, table_lines
from ..terminal.progress import progress_bar
from ..terminal.wording import heading
from . import options

_INTERRUPTED = 130
_NET_LUCK = "Luck is the net of every roll and draw, good and bad, and not only of those above."


@options.command()
@options.game_argument(default="last")
@options.workers_option
@options.view_options
@options.json_option
def analyse(game: str, workers: int | None, caller: Caller, as_json: bool) -> None:
    """Say where a game was won, and what would have been better.

    It gives each player's chance after every turn, the mistakes and the luck that changed it, and
    what each player gave away. It takes some seconds, and changes nothing.
    """
    view = look(options.open_store(), game, caller)
    found = analysed(view, workers)
    if as_json:
        print_json(found)
    else:
        say(heading(view.record), *_lines(found, min(shutil.get_terminal_size().columns, 100)))


def analysed(view: View, workers: int | None = None) -> Analysis:
    try:
        with progress_bar("Analysing") as progress:
            return analysing.analyse(view, workers or analysing.cores(), progress)
    except KeyboardInterrupt:
        complain("Stopped before the analysis was done.")
        sys.exit(_INTERRUPTED)


def _lines(found: Analysis, width: int) -> Iterator[str]:
    yield ""
    yield f"Chance of winning after each {found.turn_word}, in percent"
    yield from _chance_table(found)
    yield from favourite(found)
    yield ""
    if found.turning_points:
        yield "Turning points"
    else:
        yield findings(found)
    for point in found.turning_points:
        yield from _point_lines(point, found.turn_word, width)
    yield ""
    yield "In all, in points of chance"
    rows = [
        (
            a.player,
            a.mistakes,
            _points(a.gave_away),
            f"{_points(a.luck):+} ± {_points(a.luck_error)}",
        )
        for a in found.accounts
    ]
    yield from table_lines(("player", "mistakes", "gave away", "luck"), rows)
    if any(point.kind == "luck" for point in found.turning_points):
        yield from textwrap.wrap(_NET_LUCK, width)
    yield ""
    yield from textwrap.wrap(found.note, width)


def _points(chance: float) -> int:
    return round(100 * chance)


def _chance_table(found: Analysis) -> list[str]:
    rows, before = [], 0
    # What is recorded before the first turn, as turn 0, is still the set-up.
    start = max((index for index, row in enumerate(found.chances) if row.turn == 0), default=0)
    for row in found.chances[start:]:
        turn = row.turn if row.step and row.turn != 0 else "set-up"
        marks = (
            f"{point.kind}, {point.player}"
            for point in found.turning_points
            if before < point.step <= row.step
        )
        percents = map(_points, row.chances.values())
        rows.append((turn, row.step, *percents, "; ".join(dict.fromkeys(marks))))
        before = row.step
    return table_lines((found.turn_word, "step", *found.players, ""), rows)


def _point_lines(point: TurningPoint, turn_word: str, width: int) -> Iterator[str]:
    one = point.step == point.last_step
    steps = f"step {point.step}" if one else f"steps {point.step} to {point.last_step}"
    where = steps if point.turn is None else f"{turn_word} {point.turn}, {steps}"
    yield f"{where.capitalize()}: {verdict(point)}"
    for label, line in ("Played", point.played), ("Better", point.better):
        if line:
            yield from textwrap.wrap(
                line.text,
                width,
                initial_indent=f"  {label}: ",
                subsequent_indent=" " * 10,
                break_on_hyphens=False,
            )
