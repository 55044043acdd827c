"""An analysis on the replay page: the chart of chances, and the turning points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from ....engine.rules.scene import Scene
from ...model.bots.analyses import Analysis, Sketch, TurningPoint
from ..chances import SIGNS, Series, favourite, findings, series_of, verdict
from ..svg.board import Layer, fragments
from ..svg.shapes import number, seat_class
from ..text import markup
from .chart import line_classes, reading
from .reel import Part

LABEL = "Chance of winning"
_ON_TOP = max(Layer) + 1
_SHOW_BETTER = '<button class="better" aria-pressed="false">Show the better turn</button>'


class Served(NamedTuple):
    """Where a served page asks for the analysis, and where it tries a line, as `player`."""

    analysis: str
    line: str
    player: str | None
    analysing: bool = False

    def address(self, path: str, **query: object) -> str:
        given = {"as": self.player, **query} if self.player else query
        return markup(f"{path}?{urlencode(given)}".removesuffix("?"))


class ChanceChart:
    def __init__(self, analysis: Analysis, last: int) -> None:
        self._analysis, self._last = analysis, max(last, 1)
        self._lines = [
            (side, line_classes(index, seat_class(side.seats[0])))
            for index, side in enumerate(series_of(analysis))
        ]

    def parts(self, step: int, before: Scene) -> Iterator[Part]:
        """The key's entries at `step`, and the places of a better turn on the board `before` it."""
        for rank, (side, classes) in enumerate(self._lines):
            yield "chances", rank, reading(side.name, classes, f"{side.latest(step):.0%}")
        for point in self._analysis.turning_points:
            if point.better and point.step == step:
                drawn = fragments(before, point.better.spots)
                halos = "".join(fragment for layer, fragment in drawn if layer == Layer.HALOS)
                yield "board", _ON_TOP, f'<g class="better">{halos}</g>'
                yield "tries", 0, _SHOW_BETTER

    def html(self, readings: str, swap: str) -> str:
        analysis, last = self._analysis, self._last
        lines = "".join(f'<path class="{c}" d="{_path(side)}"/>' for side, c in self._lines)
        marks = "".join(map(self._mark, analysis.turning_points))
        said = " ".join((*favourite(analysis), findings(analysis)))
        outcome = "" if isinstance(analysis, Sketch) else f"<p>{markup(said)}</p>"
        return (
            f'<figure id="chances" class="card"><figcaption><h2>{LABEL}{swap}</h2>'
            f'<ul>{readings}</ul></figcaption><div class="plot">'
            '<div class="scale"><span>100%</span><span>50%</span><span>0</span></div>'
            f'<svg class="scrubbed"><svg viewBox="0 0 {last} 100" preserveAspectRatio="none" '
            f'aria-hidden="true"><path class="rule" d="M0 0H{last}M0 50H{last}M0 100H{last}"/>'
            f'{lines}<path class="cursor" d="M0 0V100"/></svg>{marks}</svg></div>'
            f'<footer>{outcome}<p class="basis">{markup(analysis.note)}</p></footer></figure>'
        )

    def _mark(self, point: TurningPoint) -> str:
        seat = self._analysis.players.index(point.player)
        side = next(side for side, _ in self._lines if seat in side.seats)
        x, y = 100 * point.step / self._last, 100 * (1 - side.between(point.step))
        return (
            f'<a href="#{point.step}" class="mark {point.kind} {seat_class(seat)}">'
            f"<title>{markup(verdict(point))}</title>"
            f'<svg x="{number(x)}%" y="{number(y)}%"><circle r="8"/>'
            f'<text y="4">{SIGNS[point.kind]}</text></svg></a>'
        )


def _path(side: Series) -> str:
    points = zip(side.steps, side.chances, strict=True)
    return "M" + "L".join(f"{step} {number(100 * (1 - chance))}" for step, chance in points)


def analyse_button(served: Served | None, analysis: Analysis | None) -> str:
    if served is None or (analysis and not isinstance(analysis, Sketch)):
        return ""
    address, begun = served.address(served.analysis), " data-begun" if served.analysing else ""
    return (
        f'<div class="finding"><button id="analyse" data-address="{address}"{begun}>'
        "Find the turning points</button>"
        '<progress id="progress" hidden></progress><p id="trouble" role="alert"></p></div>'
    )


def swap_button(label: str) -> str:
    return f'<button class="swap">{markup(label)} ›</button>'


def try_links(served: Served, step: int, points: Sequence[TurningPoint]) -> Iterator[Part]:
    address = served.address(served.line, at=step)
    yield "tries", 2, f'<a href="{address}">Try a line from here</a>'
    for point in points:
        if point.better and point.step == step:
            address = served.address(
                served.line, at=step - 1, begin="; ".join(point.better.notation)
            )
            yield "tries", 1, f'<a class="better" href="{address}">Try the better turn</a>'


def told_by_step(points: Sequence[TurningPoint]) -> dict[int, str]:
    return {p.step: "".join(_told(q) for q in points if q.step == p.step) for p in points}


def _told(point: TurningPoint) -> str:
    """For the move list. Where a turning point is one step, the list has already said what."""
    unbroken = markup(verdict(point)).replace("± ", "±&nbsp;")
    words = [f"<b><i>{SIGNS[point.kind]}</i>{unbroken}</b>"]
    if point.last_step > point.step:
        words.append(f"<span>Played: {markup(point.played.text)}</span>")
    if point.better:
        words.append(f'<span class="better">Better: {markup(point.better.text)}</span>')
    return f'<span class="point {point.kind}">{"".join(words)}</span>'
