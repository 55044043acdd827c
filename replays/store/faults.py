"""Why an archive could not be used. Systems translate messages, so none is read as English."""

import ctypes
import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path

import duckdb

from ...engine.text.audience import worded
from ...engine.text.errors import ArchiveError
from .sidecars import beside

_FULL = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
_CLOSED = (errno.EACCES, errno.EPERM, errno.EROFS)
_FULL_ON_WINDOWS = (39, 112, 223, 1295)  # Disk full, twice; file too large; over the quota.
_CLOSED_ON_WINDOWS = (5, 19)  # Access denied; write protected.

RESTORE = "`amberlog backups restore` goes back to the latest sound backup."
SAVE = "`amberlog export --all -o saved.jsonl` may still save its games."


class Damaged(ArchiveError):
    """The file is not as it was written, rather than merely out of reach."""


class Foreign(ArchiveError):
    """Nothing shows that the file is an archive."""


def is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


if sys.platform == "win32":
    import _winapi

    def is_held(path: Path, write: bool) -> bool:
        """Whether another program has the file open in a way that keeps DuckDB out."""
        access = _winapi.GENERIC_READ | (_winapi.GENERIC_WRITE if write else 0)
        sharing = 0 if write else 1
        try:
            handle = _winapi.CreateFile(str(path), access, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
        except OSError as error:
            return error.winerror in (32, 33)  # Sharing and lock violations.
        _winapi.CloseHandle(handle)
        return False

else:
    import fcntl

    def is_held(path: Path, write: bool) -> bool:
        """Whether another program has the file open in a way that keeps DuckDB out."""
        with path.open("r+b" if write else "rb") as file:
            try:
                fcntl.lockf(file, (fcntl.LOCK_EX if write else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except OSError as error:
                return error.errno in (errno.EACCES, errno.EAGAIN)
        return False


def _is_one_of(error: Exception, codes: tuple[int, ...], on_windows: tuple[int, ...]) -> bool:
    """DuckDB passes on no code, only the system's words for it, so we ask the system for those."""
    if isinstance(error, OSError):
        return error.errno in codes
    words = [os.strerror(code) for code in codes]
    if sys.platform == "win32":
        words += [ctypes.FormatError(code).strip(" .\r\n") for code in on_windows]
    return any(each and each in str(error) for each in words)


def foreign(path: Path) -> ArchiveError:
    if any(beside(path, ".backups").glob("*.duckdb")):  # So it was an archive once.
        return damaged(path, "no longer an Amberlog archive")
    return Foreign(
        f"{path} is not an Amberlog archive, and was left as it is."
        + worded(
            " Check --db and $AMBERLOG_DB. To bring in a game file or a history, "
            "use `amberlog import`."
        )
    )


def damaged(path: Path, how: str, cause: str = "") -> ArchiveError:
    return Damaged(
        f"{path} is {how}, and was left as it is. "
        + worded(f"{RESTORE} {SAVE} {cause}".strip(), page="Restore a backup.")
    )


def explained(path: Path, error: Exception, is_readable: Callable[[], bool]) -> ArchiveError:
    """What a fault of DuckDB or the system means to someone who only wanted to record."""
    cause = str(error).strip().split("\n")[0]
    if any("\ud800" <= letter <= "\udfff" for letter in str(path)):
        return ArchiveError(f"DuckDB cannot open {path}, whose name is not valid text.")
    if path.is_dir():
        return foreign(path)
    # With no room anywhere, Python finds no temporary folder, and names no file.
    nowhere = isinstance(error, FileNotFoundError) and error.filename is None
    if nowhere or _is_one_of(error, _FULL, _FULL_ON_WINDOWS):
        return ArchiveError(
            f"There is no room to write to {path}, so nothing was changed. "
            f"Free some space and try again. ({cause})"
        )
    if _is_one_of(error, _CLOSED, _CLOSED_ON_WINDOWS):
        return ArchiveError(
            f"{path} or its folder is read-only or closed to you, so nothing was "
            f"changed. Change its permissions, or copy it elsewhere. ({cause})"
        )
    if isinstance(error, duckdb.OutOfMemoryException):
        return ArchiveError(f"There is not enough memory to work on {path}. Nothing was changed.")
    if not isinstance(error, OSError) and os.access(path, os.R_OK):
        if not is_database(path):
            return foreign(path)
        if not is_readable():
            return damaged(path, "damaged or cut off", f"({cause})")
    if isinstance(error, duckdb.CatalogException | duckdb.BinderException):
        return Damaged(
            f"A table of {path} is missing or damaged, and nothing was changed. "
            + worded(f"Try `amberlog rebuild`. Otherwise, {RESTORE} ({cause})")
        )
    return ArchiveError(f"{path} cannot be used, and nothing was changed: {cause.rstrip('.')}.")
