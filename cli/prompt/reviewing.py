"""The chances and the turning points in the full-screen replay."""

from threading import Thread
from typing import TYPE_CHECKING

from ...replays.model.bots.analyses import Analysis, Sketch, TurningPoint
from ...replays.model.views import View
from ...replays.render.chances import SIGNS, findings, verdict
from ...replays.render.spans import FAINT, Line
from . import screen

if TYPE_CHECKING:
    from ...replays.service.reviewing.charting import Job

BETTER = "bold ansigreen"


class Review:
    """What is known so far of one view of the game. It is worked out in other threads."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._sketch: Sketch | None = None
        self._job: Job | None = None
        self._sketching = Thread(target=self._make_sketch, daemon=True)

    def _make_sketch(self) -> None:
        from ...replays.service.reviewing.charting import sketch

        self._sketch = sketch(self.view)

    def begin(self) -> None:
        """Call it once the board is on the screen, which then need not wait."""
        if self._sketching.ident is None and self.view.game.has_chances:
            self._sketching.start()

    def analyse(self) -> None:
        from ...replays.service.reviewing.charting import Job

        if self._job is None:
            self._job = Job(self.view)

    def stop(self, wait: bool) -> None:
        if self._job:
            self._job.stop(wait)

    def forget_failure(self) -> None:
        if self._job and self._job.error:
            self._job = None

    @property
    def analysis(self) -> Analysis | None:
        return (self._job and self._job.analysis) or self._sketch

    @property
    def analysed(self) -> bool:
        return bool(self._job and self._job.analysis)

    @property
    def running(self) -> bool:
        return bool(self._job and not (self._job.analysis or self._job.error))

    @property
    def points(self) -> list[TurningPoint]:
        return self.analysis.turning_points if self.analysis else []

    @property
    def progress(self) -> str:
        job = self._job
        if job is None or job.analysis:
            return ""
        if job.error:
            return str(job.error)
        return f"Looking for turning points: {job.done / max(job.total, 1):.0%}. Esc stops."

    def mistake_at(self, step: int) -> TurningPoint | None:
        return next((p for p in self.points if p.better and p.step <= step <= p.last_step), None)

    def told(self, step: int, width: int, in_full: bool) -> list[Line]:
        """The turning points that begin at `step`."""
        points = (point for point in self.points if point.step == step)
        return [line for point in points for line in _told(point, width, in_full)]

    def listed(self, width: int) -> list[Line]:
        """Every turning point, and what the figures rest on."""
        if not (analysis := self.analysis):
            return []
        lines: list[Line] = []
        for point in self.points:
            lines += _told(point, width, True, f"Step {point.step}: ", played=True)
        summary = findings(analysis) if self.analysed else "Press a to find the turning points."
        return [
            *lines,
            *screen.wrapped(summary, width),
            *screen.wrapped(analysis.note, width, FAINT),
        ]


def _told(
    point: TurningPoint, width: int, in_full: bool, where: str = "", played: bool = False
) -> list[Line]:
    style = screen.BAD if point.better else screen.NOTE
    lines = screen.wrapped(f"{SIGNS[point.kind]} {where}{verdict(point)}", width, style, 4)
    if played:
        lines += screen.wrapped(f"Played: {point.played.text}", width, indent=4)
    if in_full and point.better:
        lines += screen.wrapped(f"Better: {point.better.text}", width, BETTER, 4)
    return lines
