"""Puts the replay page together from a game and the files beside this one."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files
from string import Template

from ....engine.play.game import Game
from ....engine.rules.scene import Scene, all_cells
from ....engine.text.english import listing
from ...model.bots.analyses import Analysis
from ...model.record import Record
from ...model.views import notes_by_step
from ..legend import legend_of
from ..svg import picture as svg
from ..svg.board import bounds, fragments
from ..text import markup
from .chances import (
    LABEL,
    ChanceChart,
    Served,
    analyse_button,
    swap_button,
    told_by_step,
    try_links,
)
from .chart import Chart
from .move_list import key_steps, move_list
from .panels import legend_html
from .reel import Part, Reel
from .standings import Panels, Sheet

_POINTS_TAB = '<button id="points" aria-pressed="false">Turning points</button>'


@cache
def _file(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def stylesheet() -> str:
    """What all our pages share: colours, buttons, the board, panels, grids and the move list."""
    return _file("base.css") + _file("score_sheet.css") + svg.stylesheet()


def replay_styles() -> str:
    return stylesheet() + _file("replay.css") + _file("review.css")


def replay_script() -> str:
    return _file("replay.js") + _file("review.js")


def content_policy(served: bool = False) -> str:
    """The page's content security policy: its own style and script, and if `served` its server."""
    style, script = (
        b64encode(sha256(text.encode()).digest()).decode()
        for text in (replay_styles(), replay_script())
    )
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    ) + ("; connect-src 'self'" if served else "")


def replay_page(
    game: Game,
    *,
    heading: str,
    subheading: str = "",
    notes: Mapping[int, Sequence[str]] | None = None,
    linked: tuple[str, str] | None = None,
    back: tuple[str, str] | None = None,
    analysis: Analysis | None = None,
    served: Served | None = None,
) -> str:
    """One HTML file that replays `game`. `notes` are by step.

    The page shows all that `game` knows, so filter it for secrets first, with `Game.seen_by`.
    In a site, `linked` has the addresses of `replay_styles()` and `replay_script()`, which are
    then not inline, and `back` the address and words of a link. A page that is `served` can ask
    for the rest of its `analysis`, and has links to try a line.
    """
    chances = ChanceChart(analysis, game.step) if analysis else None
    points = analysis.turning_points if analysis else []
    reel, chart = Reel(), Chart(game.players)
    final = game.scene().scores
    standings = Sheet(final) if final else Panels()
    boards: dict[tuple[str, ...], Scene] = {}
    legend: dict[str, str] = {}
    scene = None
    for position in game.unfold():
        before, scene = scene, position.scene()
        if cells := tuple(all_cells(scene)):
            boards[cells] = scene
        legend |= legend_of(scene)
        readings = chart.add_frame(position.course(), scene)
        passing, lasting = standings.parts(scene)
        if chances:
            passing += chances.parts(position.step, before or scene)
        if served and not position.finished:
            passing += try_links(served, position.step, points)
        reel.add_frame((*_parts(position, scene), *readings, *passing), lasting)

    # A scorecard opens filled in, which is also how it reads where scripts do not run.
    parts = partial(reel.markup, at_end=bool(final))
    board = ""
    if boards and scene:
        board = svg.board_element(bounds(boards.values()), parts("board"))
        board += legend_html(legend, scene.grid)
    plot, last = chart.plot(), game.step
    ticks = "".join(f"M{step} 0v1" for step in key_steps(game))
    layout = "with-board" if boards else "no-board with-sheet" if final else "no-board"
    swap = swap_button(game.course_label) if plot else ""
    tries = parts("tries")
    return Template(_file("replay.html")).substitute(
        _assets(linked, served is not None),
        back=f'<a class="back" href="{markup(back[0])}">‹ {markup(back[1])}</a>' if back else "",
        heading=markup(heading),
        subheading=markup(subheading),
        layout=f"{layout} with-chances" if chances else layout,
        chances=chances.html(parts("chances"), swap) if chances else "",
        swap=swap_button(LABEL) if chances else "",
        tries=f'<div class="tries">{tries}</div>' if tries else "",
        finding=analyse_button(served, analysis),
        points_tab=_POINTS_TAB if points else "",
        board=board,
        waiting=parts("waiting"),
        standings=standings.html(parts),
        chart_hidden="" if plot else " hidden",
        course_label=markup(game.course_label),
        readings=parts("readings"),
        plot=plot,
        moves=move_list(game, notes or {}, told_by_step(points)),
        turn_word=markup(game.turn_word),
        last=last,
        opening=last if final else 0,
        ticks=ticks,
        ticks_width=max(last, 1),
        changes=json.dumps(reel.changes, separators=(",", ":")),
    )


def _assets(linked: tuple[str, str] | None, served: bool) -> dict[str, str]:
    if linked:
        styles, script = map(markup, linked)
        return {
            "policy": "",
            "styles": f'<link rel="stylesheet" href="{styles}">',
            "script": f'<script src="{script}"></script>',
        }
    policy = content_policy(served)
    return {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        "styles": f"<style>{replay_styles()}</style>",
        "script": f"<script>{replay_script()}</script>",
    }


def record_page(
    record: Record, seen: Game, analysis: Analysis | None = None, served: Served | None = None
) -> str:
    """The replay of a game in the archive, as far as `seen` shows it."""
    about = (listing(record.seats), *map(record.log.details.get, ("Name", "Date", "Location")))
    subheading = " · ".join(filter(None, about))
    return replay_page(
        seen,
        heading=record.title,
        subheading=subheading,
        notes=notes_by_step(record),
        analysis=analysis,
        served=served,
    )


def _parts(position: Game, scene: Scene) -> Iterator[Part]:
    for layer, fragment in fragments(scene, position.spots()):
        yield "board", layer, fragment
    kind = "waiting over" if position.finished else "waiting"
    yield "waiting", 0, f'<p class="{kind}">{_with_code(position.waiting)}</p>'


def _with_code(sentence: str) -> str:
    """The rules put notation between backticks."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", markup(sentence))
