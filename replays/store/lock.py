"""The sidecar lock that all Amberlog processes queue on before they open an archive."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import portalocker

from ...engine.errors import Busy

SAY_AFTER = 1.0


def busy(archive: Path, seconds: float) -> Busy:
    return Busy(
        f"{archive} is still in use by another program after {seconds:g} s. Nothing was changed. "
        "Close any DuckDB client that has it open, and try again."
    )


@contextmanager
def hold(archive: Path, timeout: float, on_wait: Callable[[], None]) -> Iterator[None]:
    """Hold the lock. Where it cannot be made, as in a read-only folder, DuckDB's own must do."""
    try:
        file = archive.with_name(archive.name + ".lock").open("ab")
    except OSError:
        yield
        return
    try:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.LockException:
        if not _queue(file, timeout, on_wait):
            raise busy(archive, timeout) from None
    with file:
        try:
            yield
        finally:
            portalocker.unlock(file)


def _queue(file: IO[bytes], timeout: float, on_wait: Callable[[], None]) -> bool:
    """Wait in the system's queue, which starves nobody as polling can. False if time runs out.

    That wait cannot be timed, so a thread does it, and closes `file` if we have given up.
    """
    acquired, decided = threading.Event(), threading.Lock()
    wanted = True

    def wait() -> None:
        while wanted:
            try:
                portalocker.lock(file, portalocker.LOCK_EX)
                break
            except portalocker.LockException:  # Windows ends a blocking wait after ten seconds.
                acquired.wait(0.05)
        with decided:
            if wanted:
                acquired.set()
            else:
                file.close()

    threading.Thread(target=wait, daemon=True).start()
    try:
        if not acquired.wait(min(SAY_AFTER, timeout)) and timeout > SAY_AFTER:
            on_wait()
            acquired.wait(timeout - SAY_AFTER)
    finally:
        with decided:
            wanted = acquired.is_set()
    return wanted
