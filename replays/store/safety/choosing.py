"""Which backup was meant, and why one cannot be restored."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from ....engine.text.english import count
from ....engine.text.errors import ArchiveError, BadInput, NotFound
from ....engine.text.shells import shell_line
from ..faults import Damaged, Foreign, is_database
from ..sidecars import log_of
from ..store import Store
from . import dated_backups
from .backup import copy_checked, games_in

_WHOLE_DATE = re.compile(r"(replaced-)?\d{4}-\d\d-\d\d")


def restore_command(store: Store, backup: Path, *flags: str) -> str:
    name = backup.stem if backup.parent == dated_backups.folder_of(store) else str(backup)
    elsewhere = () if store.path == Store().path else ("--db", str(store.path))
    return shell_line("amberlog", "backups", "restore", name, *flags, *elsewhere)


class Choice:
    """The backups that `given` may mean, the latest first: one, or all those of a folder."""

    def __init__(self, store: Store, given: Path | None, now: datetime) -> None:
        self._store, self._given = store, given
        self._folder: Path | None = None
        self.passed_over: list[str] = []
        try:
            if given is None or given.is_dir():
                self._folder = given.resolve() if given else dated_backups.folder_of(store)
                self.paths = self._in_folder(self._folder, now)
            else:
                self.paths = [given.resolve() if given.is_file() else self._named(given, now)]
        except OSError as error:
            raise BadInput(f"{error.filename} cannot be read: {error.strerror}.") from None
        if self.paths == [store.path]:
            raise BadInput(f"{given} is the archive itself. Name a backup of it.")

    def _in_folder(self, folder: Path, now: datetime) -> list[Path]:
        if trouble := dated_backups.trouble_with(folder, write=False):
            raise BadInput(trouble)
        made = dated_backups.dated_in(folder)
        if self._given:
            for path in (*folder.glob("*.duckdb"), folder / self._store.path.name):
                is_copy = path != self._store.path and not path.name.startswith("replaced-")
                if is_copy and path.is_file():
                    made.setdefault(path, datetime.fromtimestamp(path.stat().st_mtime))
        if not made:
            raise NotFound(
                f"There is no backup in {folder}. If you have one, give its file or folder."
            )
        return list(dated_backups.latest_first(made, now))

    def _named(self, given: Path, now: datetime) -> Path:
        """By its name, or by the date or the time at which it was made."""
        store, name = self._store, re.sub("(?<=[0-9])[ T]", "-", str(given)).replace(":", "")
        if _WHOLE_DATE.match(name):
            if trouble := dated_backups.trouble_with(dated_backups.folder_of(store), write=False):
                raise BadInput(trouble)
            listed = (*dated_backups.kept(store, now), *dated_backups.replaced(store))
            if found := [path for path in listed if path.name.startswith(name)]:
                return next((path for path in found if path.stem == name), found[0])
        raise NotFound(
            f"There is no backup {given}. Give a file, a folder, or a name or a whole date "
            "from `amberlog backups`."
        )

    def copy_to(self, draft: Path) -> Path:
        """Make `draft` a checked copy of the first that is sound, and return that one."""
        for path in self.paths:
            log_of(draft).unlink(missing_ok=True)
            if (fault := self._fault_in_copying(path, draft)) is None:
                return path
            if self._folder is None:
                raise BadInput(f"Nothing was restored: {self._given} {fault}")
            self.passed_over.append(f"The backup {path.name} was passed over: it {fault}")
        none = f"No backup in {self._folder} can be restored."
        raise NotFound(" ".join([none, *self.passed_over, "If you have another, give its file."]))

    def _fault_in_copying(self, path: Path, draft: Path) -> str | None:
        try:
            with path.open("rb") as file:
                if not file.read(1):
                    return "is empty."
        except OSError as error:
            return f"cannot be read: {error.strerror}."
        archive = self._store.path
        try:
            copy_checked(Store(path), draft, mode_of=archive if archive.exists() else path)
        except (Damaged, Foreign) as error:
            if was_never_an_archive(path, error):
                importing = shell_line("amberlog", "import", str(self._given or path))
                how = f" For an export or a game file, use `{importing}`."
                return "is not an Amberlog archive." + ("" if is_database(path) else how)
            checking = shell_line("amberlog", "validate", "--db", str(path))
            return f"is damaged. `{checking}` says how."
        except ArchiveError as error:
            return f"cannot be used. {error}"
        return None

    def others_with_more(self, chosen: Path, have: Sequence[str]) -> Iterator[str]:
        """A word on each backup further down that holds games besides those that we `have`."""
        seen = set(have)
        for path in self.paths[self.paths.index(chosen) + 1 :]:
            if more := (games_in(path) or set()) - seen:
                seen |= more
                yield (
                    f"The backup {path.name} holds {count(len(more), 'game')} that the archive "
                    f"lacks. To have those too: {restore_command(self._store, path)}"
                )


def was_never_an_archive(path: Path, error: ArchiveError) -> bool:
    """A file that has lost its header may still be told by its name, or by the zeros there."""
    if not isinstance(error, Foreign):
        return False
    with path.open("rb") as file:
        is_wiped = not any(file.read(64))
    return is_database(path) or not (is_wiped or path.suffix == ".duckdb")
