"""The full-screen replay's keys, and its way to the prompt and back."""

import asyncio
from collections.abc import Callable

from prompt_toolkit.application import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from ...engine.text.errors import AmberlogError
from ...replays.model.bots.analyses import TurningPoint
from ...replays.model.stamps import new_seed
from ...replays.model.views import View
from ...replays.service.looking import Store
from . import screen
from .viewer import SECONDS, Viewer

_POLL_SECONDS = 0.1


def run_viewer(store: Store, view: View, step: int, analyse: bool = False) -> None:
    viewer = Viewer(view, step)
    trials: list[TurningPoint | None] = []
    app = screen.application(screen.window(viewer.draw), _keys(viewer, trials))
    if analyse:
        viewer.analyse()
    try:
        while True:
            app.run(pre_run=lambda: _follow_review(app, viewer))
            if not trials:
                break
            viewer.message = _try_a_line(store, viewer, trials.pop())
    finally:
        viewer.stop_reviews(wait=True)


def _follow_review(app: Application[None], viewer: Viewer) -> None:
    async def follow() -> None:
        shown = viewer.review.analysis, viewer.review.progress
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            viewer.review.begin()
            now = viewer.review.analysis, viewer.review.progress
            if now != shown:
                if now[0] is not shown[0]:
                    viewer.announce()
                shown = now
                app.invalidate()

    app.create_background_task(follow())


def _try_a_line(store: Store, viewer: Viewer, point: TurningPoint | None) -> str:
    """What became of it."""
    from ...replays.service.reviewing.trying import TriedLine
    from .trying import run_line

    view, seed = viewer.review.view, new_seed()
    try:
        if not (point and point.better):
            return run_line(store, TriedLine.of(view, viewer.step, seed))
        at, text = point.step - 1, "; ".join(point.better.notation)
        line, remark = TriedLine.beginning(view, at, seed, text)
        before = [] if remark else [TriedLine.of(view, at, line.seed)]
        return run_line(store, *before, line, remark=remark)
    except AmberlogError as error:
        return str(error)


def _keys(viewer: Viewer, trials: list[TurningPoint | None]) -> KeyBindings:
    keys = KeyBindings()

    def settle() -> None:
        """Any key ends whatever was under way."""
        if viewer.playing:
            viewer.playing.cancel()
        viewer.playing, viewer.number = None, ""
        viewer.asking = viewer.helping = viewer.charting = False
        viewer.better, viewer.heading_for, viewer.message = None, None, ""
        viewer.review.forget_failure()

    def bind(names: str, action: Callable[[], object]) -> None:
        def handle(event: KeyPressEvent) -> None:
            settle()
            action()

        for name in names.split():
            keys.add(name)(handle)

    bind("right l", lambda: viewer.go(viewer.step + 1))
    bind("left h", lambda: viewer.go(viewer.step - 1))
    bind("down j", lambda: viewer.jump(viewer.turn_ends(), True))
    bind("up k", lambda: viewer.jump(viewer.turn_ends(), False))
    bind("n", lambda: viewer.jump(viewer.key_moments(), True))
    bind("p", lambda: viewer.jump(viewer.key_moments(), False))
    bind("home g", lambda: viewer.go(0))
    bind("end G", lambda: viewer.go(viewer.seen.step))
    bind("v", viewer.switch_view)
    bind("]", lambda: viewer.to_turning_point(True))
    bind("[", lambda: viewer.to_turning_point(False))
    bind("a", viewer.analyse)
    bind("b", viewer.show_better)
    bind("escape", viewer.stop_reviews)

    @keys.add("c")
    def show_chart(event: KeyPressEvent) -> None:
        charting = viewer.charting
        settle()
        viewer.charting, viewer.scroll = bool(viewer.review.analysis) and not charting, 0

    @keys.add("t")
    def try_a_line(event: KeyPressEvent) -> None:
        point = viewer.better
        settle()
        if not event.app.is_done:
            trials.append(point)
            event.app.exit()

    @keys.add("<any>")
    def digit(event: KeyPressEvent) -> None:
        number = viewer.number
        settle()
        if event.data.isascii() and event.data.isdigit():
            viewer.number = (number + event.data)[:6]

    @keys.add("backspace")
    def rub_out(event: KeyPressEvent) -> None:
        viewer.number = viewer.number[:-1]

    @keys.add("enter")
    def go(event: KeyPressEvent) -> None:
        viewer.go(int(viewer.number or viewer.step + 1))
        settle()

    asking = Condition(lambda: viewer.asking)
    keys.add("y", filter=asking)(lambda event: viewer.switch_view(confirmed=True))
    keys.add("n", filter=asking)(lambda event: settle())

    @keys.add("?")
    def show_help(event: KeyPressEvent) -> None:
        helping = viewer.helping
        settle()
        viewer.helping, viewer.scroll = not helping, 0

    @keys.add("pageup")
    @keys.add("pagedown")
    def scroll(event: KeyPressEvent) -> None:
        rows = event.app.output.get_size().rows // 2
        down = event.key_sequence[0].key == "pagedown"
        viewer.scroll = max(viewer.scroll + (rows if down else -rows), 0)

    @keys.add("+")
    @keys.add("=")
    @keys.add("-")
    def change_speed(event: KeyPressEvent) -> None:
        speed = viewer.speed + (1 if event.data == "-" else -1)
        viewer.speed = max(0, min(speed, len(SECONDS) - 1))

    @keys.add(" ")
    def play(event: KeyPressEvent) -> None:
        async def advance() -> None:
            viewer.go(viewer.step + 1 if viewer.step < viewer.seen.step else 0)
            while viewer.step < viewer.seen.step:
                event.app.invalidate()
                await asyncio.sleep(SECONDS[viewer.speed])
                viewer.go(viewer.step + 1)
            viewer.playing = None
            event.app.invalidate()

        paused = viewer.playing is None
        settle()
        if paused:
            viewer.playing = event.app.create_background_task(advance())

    for name in ("q", "c-c", "c-d"):
        keys.add(name)(lambda event: None if event.app.is_done else event.app.exit())
    return keys
