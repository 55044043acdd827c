"""A backup: a copy that is taken while others may be writing, and then checked."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

import duckdb

from ....engine.text.errors import ArchiveError, BadInput
from .. import faults, lock
from ..file import ArchiveFile, connect
from ..sidecars import beside, copy_log, drafted, log_of
from ..store import Store
from ..tables import literal
from .damage import described, find_damage, told


def backup(store: Store, path: Path) -> Path:
    """Copy the archive to `path`, or into it if it is a folder. Nothing is overwritten."""
    store.require()
    with _writing(path), one_at_a_time(store):
        target = path / store.path.name if path.is_dir() else path
        _check_free(target)
        with drafted(target) as draft:
            copy_checked(store, draft)
    return target


def one_at_a_time(store: Store, timeout: float = 600) -> AbstractContextManager[None]:
    """Backups of one archive queue, since two of them might share a draft."""
    name = beside(store.path, ".backups")
    return lock.hold(name, lock.WaitBudget(name, timeout, lambda: None))


def _check_free(target: Path) -> None:
    # DuckDB would take a log that was left there for the copy's own.
    for taken in (target, log_of(target)):
        if taken.exists():
            raise BadInput(f"{taken} already exists. Choose another name, or remove it first.")


def copy_checked(store: Store, draft: Path, mode_of: Path | None = None) -> None:
    """Copy the archive to the one file `draft`, and read that back while writers go on."""
    with store.file.locked():
        _copy(store.file, draft, mode_of or store.path)
    with suppress(ArchiveError):
        if not faults_of(Store(draft)):
            return
    found = faults_of(store)
    if not found:
        raise BadInput(f"The copy in {draft.parent} came out wrong. That disk may be failing.")
    advice = faults.damaged(store.path, "damaged")
    raise faults.Damaged(f"No backup was made. {told(found)} {advice}")


def faults_of(store: Store) -> list[str]:
    """What is wrong with its logs. Raises `ArchiveError` if a block of the file is bad."""
    with store.session() as sql:
        store.file.check_blocks(sql)
    return described(find_damage(store, store.index(), everything=True))


def games_in(backup: Path) -> set[str] | None:
    """The UUIDs of its games, at a glance that checks nothing. None if they cannot be read."""
    with closing(connect()) as sql, suppress(duckdb.Error):
        sql.execute(f"ATTACH {literal(backup)} AS backup (TYPE DUCKDB, READ_ONLY)")
        found = sql.execute("SELECT uuid::VARCHAR FROM backup.games WHERE game_id > 0")
        return {uuid for (uuid,) in found.fetchall()}
    return None


def copy_file(source: Path, target: Path, mode_of: Path) -> None:
    """The copy is at no time open to more people than `mode_of` is. Its owner may write to it."""
    own, model = stat.S_IRUSR | stat.S_IWUSR, mode_of.stat()
    target.touch(own)
    shutil.copyfile(source, target)
    with suppress(OSError):  # Only root may give a file away, as a restore under `sudo` must.
        if sys.platform != "win32":
            os.chown(target, -1, model.st_gid)
            os.chown(target, model.st_uid, -1)
    with suppress(OSError):  # Some disks keep no modes.
        target.chmod(stat.S_IMODE(model.st_mode) | own)


def _copy(file: ArchiveFile, draft: Path, mode_of: Path) -> None:
    # Being attached keeps other DuckDB clients from writing. On POSIX that ends when any
    # descriptor of the file is closed, so the file itself is copied last.
    with file.attached(write=False) as sql:
        file.read_meta(sql)
        file.check_length(sql)
        with _writing(draft):
            copy_log(file.path, draft)
            copy_file(file.path, draft, mode_of)
    # After a crash the latest events may be only in the log, and a backup should be one file.
    if log_of(draft).exists():
        with _writing(draft), file.attached(True, draft) as sql:
            sql.execute("CHECKPOINT")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """A fault in here is that of the copy's place, not of the archive."""
    try:
        yield
    except (OSError, duckdb.Error) as error:
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise BadInput(f"A copy cannot be written in {path.parent}: {cause}.") from None
