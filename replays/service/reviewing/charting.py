"""What a replay shows of an analysis: a sketch at once, and the whole of it in the background."""

from contextlib import suppress
from threading import Event, Thread

from ....engine.analysis.sketch import rough_chances
from ....engine.play.guarding import contained
from ....engine.text.errors import AmberlogError
from ...model.bots.analyses import Analysis, Sketch
from ...model.views import View
from ..analysing import analyse, chances_row, cores, note_on


def sketch(view: View) -> Sketch | None:
    """None for a game that has no quick estimate, whose replay is then as any other."""
    game = view.game
    if not (game.step and game.has_chances and game.can("estimates")):
        return None
    with suppress(AmberlogError), contained("The rules fail with {}."):
        rows = [chances_row(game, *row) for row in rough_chances(game).items()]
        note = f"A quick estimate. {note_on(game, (row.chances for row in rows))}"
        about = view.record.number, view.record.title, list(game.players), game.turn_word
        return Sketch(*about, rows, [], [], note) if len(rows) > 1 else None
    return None


class _Stopped(BaseException):
    """Like an interrupt, it must not be taken for a fault of the rules."""


class Job:
    """An analysis under way. When it is no longer `running`, it has an `analysis` or an `error`."""

    def __init__(self, view: View) -> None:
        self.done = self.total = 0
        self.analysis: Analysis | None = None
        self.error: AmberlogError | None = None
        self._stopping = Event()
        self._thread = Thread(target=self._run, args=(view,), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self, wait: bool = True) -> None:
        self._stopping.set()
        if wait:
            self._thread.join()

    def _run(self, view: View) -> None:
        try:
            self.analysis = analyse(view, cores(), self._progress)
        except AmberlogError as error:
            self.error = error
        except _Stopped:
            self.error = AmberlogError("The analysis was stopped.")
        except Exception as error:  # Whoever is waiting must hear of it, or would wait for ever.
            self.error = AmberlogError(f"Amberlog has a bug: {error!r}.")

    def _progress(self, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise _Stopped
        self.done, self.total = done, total
