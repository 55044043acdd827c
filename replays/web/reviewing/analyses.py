"""The server's analyses: one at a time, begun only by the host, and remembered."""

from threading import Lock

from ...model.bots.analyses import Analysis
from ...model.views import View
from ...service.reviewing.charting import Job, sketch
from ..call import Call
from ..writing import Request

_REMEMBERED = 64


class Analyses:
    """Each goes by all that its reader could see, so that nobody is given another's secrets."""

    def __init__(self) -> None:
        self._jobs: dict[tuple[int, str], Job] = {}
        self._lock = Lock()

    def found(self, view: View) -> Analysis | None:
        job = self._jobs.get(_key(view))
        return job.analysis if job else None

    def begun(self, view: View) -> bool:
        return _key(view) in self._jobs

    def job(self, view: View) -> Job | None:
        """Begun if need be. None while another is running. One that failed is told just once."""
        key = _key(view)
        with self._lock:
            jobs = self._jobs
            if key not in jobs and not any(job.running for job in jobs.values()):
                if len(jobs) >= _REMEMBERED:
                    del jobs[next(iter(jobs))]
                jobs[key] = Job(view)
            job = jobs.get(key)
            if job and job.error:
                del jobs[key]
                raise job.error
            return job

    def stop(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.stop()


def _key(view: View) -> tuple[int, str]:
    return view.record.number, view.fingerprint


def replayed(call: Call) -> View:
    """At the end the table sees every secret, which is more than any one seat saw."""
    view = call.view()
    return View.of(view.record) if view.game.finished else view


def charted(call: Call, view: View) -> Analysis | None:
    return call.held(Analyses).found(view) or sketch(view)


def analyse(call: Call) -> dict[str, object]:
    call.body(Request)
    job = call.held(Analyses).job(replayed(call))
    if job is None:
        return {"done": 0, "total": 0, "analysis": None}
    return {"done": job.done, "total": job.total, "analysis": job.analysis}
