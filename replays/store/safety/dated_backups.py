"""The backups that are made without being asked: when one is due, and which are kept."""

import os
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path

import duckdb

from ....engine.text.errors import BadInput, Busy
from ..file import connect
from ..sidecars import beside, drafted
from ..store import Store
from ..tables import literal
from .backup import copy_checked, one_at_a_time

DAYS_KEPT = 5
STAMP = "%Y-%m-%d-%H%M%S"
DAMAGED = "-damaged"
"""Ends the name of a replaced archive that cannot be restored."""
# Checking reads every event, so a large archive is copied less often.
_LARGE = 20_000_000
_NO = ("0", "off", "no", "false")


def folder_of(store: Store) -> Path:
    return beside(store.path, ".backups")


def trouble_with(folder: Path, write: bool) -> str | None:
    """Why backups cannot be read from the folder, or written to it, and what to do."""
    if not os.path.lexists(folder):
        if write and os.path.isdir(folder.parent) and not os.access(folder.parent, os.W_OK):
            return f"The backups' folder cannot be made, since {folder.parent} is read-only."
    elif not os.path.isdir(folder):
        return f"{folder} should be the backups' folder, but is no folder. Move it away."
    elif not os.access(folder, os.R_OK | os.X_OK):
        return f"The backups' folder {folder} is closed to you. Change its permissions."
    elif write and not os.access(folder, os.W_OK):
        return f"The backups' folder {folder} is read-only. Change its permissions."
    return None


def _writable_folder(store: Store) -> Path:
    folder = folder_of(store)
    if trouble := trouble_with(folder, write=True):
        raise BadInput(trouble)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def is_on(store: Store) -> bool:
    turned_off = os.environ.get("AMBERLOG_BACKUPS", "").strip().lower() in _NO
    return not (turned_off or os.path.exists(folder_of(store) / "off"))


def switch(store: Store, on: bool) -> None:
    if on != os.path.exists(folder_of(store) / "off"):
        return
    marker = _writable_folder(store) / "off"
    if on:
        marker.unlink(missing_ok=True)
    else:
        marker.write_text("`amberlog backups on` starts the automatic backups again.\n", "utf-8")


def kept(store: Store, now: datetime | None = None) -> dict[Path, datetime]:
    """Each backup and when it was made, the latest first."""
    return latest_first(dated_in(folder_of(store)), now or datetime.now())


def dated_in(folder: Path) -> dict[Path, datetime]:
    """Files with other names are not ours."""
    found = {}
    for path in filter(os.path.isfile, folder.glob("*.duckdb")):
        with suppress(ValueError):
            found[path] = datetime.strptime(path.stem, STAMP)
    return found


def latest_first(made: dict[Path, datetime], now: datetime) -> dict[Path, datetime]:
    """Those from the future were dated by a clock that was wrong, and come last."""
    return dict(sorted(made.items(), key=lambda each: (each[1] <= now, each[1]), reverse=True))


def replaced(store: Store) -> list[Path]:
    """The archives that restoring has set aside, the latest first."""
    found = folder_of(store).glob("replaced-*.duckdb")
    return sorted(found, key=lambda path: path.stem, reverse=True)


def _until(store: Store, now: datetime) -> dict[Path, datetime]:
    """A backup from the future neither holds up nor pushes out another.

    Nor is it removed, since it may be today's clock that is wrong.
    """
    return {path: made for path, made in kept(store, now).items() if made <= now}


def is_due(store: Store, now: datetime) -> bool:
    """Whether the archive has changed since the latest backup, and that is old enough."""
    if not (is_on(store) and store.file.exists()):
        return False
    archive = store.path.stat()
    latest = max(_until(store, now).values(), default=datetime.min)
    pause = timedelta(hours=24 if archive.st_size > _LARGE else 1)
    return now - latest >= pause and datetime.fromtimestamp(archive.st_mtime) > latest


def keep_one(store: Store, now: datetime) -> Path | None:
    """Make a backup if one is due and nobody else is making it, and remove those it outdates."""
    with suppress(Busy), one_at_a_time(store, timeout=0):
        if is_due(store, now):
            folder = _writable_folder(store)
            for leftover in folder.glob("*.amberlog-draft*"):
                leftover.unlink()
            target = folder / f"{now:{STAMP}}.duckdb"
            with drafted(target) as draft:
                copy_checked(store, draft)
            _thin_out(_until(store, now), target)
            return target
    return None


def _thin_out(backups: dict[Path, datetime], new: Path) -> None:
    """Keep the last of each of the latest days, and any that has an event which `new` lacks."""
    last_of_day = {made.date(): path for path, made in reversed(backups.items())}
    wanted = {new, *list(last_of_day.values())[-DAYS_KEPT:]}
    for path in backups.keys() - wanted:
        if _holds_all(new, path):
            path.unlink()
            beside(path, ".lock").unlink(missing_ok=True)


def _holds_all(new: Path, old: Path) -> bool:
    with closing(connect()) as sql, suppress(duckdb.Error):
        sql.execute(f"ATTACH {literal(new)} AS new (TYPE DUCKDB, READ_ONLY)")
        sql.execute(f"ATTACH {literal(old)} AS old (TYPE DUCKDB, READ_ONLY)")
        lacking = "FROM old.events ANTI JOIN new.events USING (id) LIMIT 1"
        return not sql.execute(lacking).fetchall()
    return False
