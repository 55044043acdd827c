"""One file's import under way: its options, what it has staged, and what it will report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

from ....engine.text.audience import worded
from ....engine.text.seats import name_key
from ....events.envelope import ROSTER, Event, Payload
from ....events.imports import Brought, Imported
from ...editing.enrolment import Enrolment
from ...formats.text import FileError
from ...model.queries import Progress
from ...model.record import Record
from ...model.stamps import stamp
from ...model.transfers import ImportOptions, ImportReport
from ...store.changes import Changes
from ...store.lookups import names_in_use
from ..journal import Batch, Journal, is_about_imports

T = TypeVar("T")


class ImportJob:
    """What a reader of one format works with."""

    def __init__(
        self, path: Path, options: ImportOptions, changes: Changes, progress: Progress, remote: bool
    ) -> None:
        self.path, self.options, self.changes, self.remote = path, options, changes, remote
        self.enrolment = Enrolment(changes, options.players)
        self.report = ImportReport(str(path))
        self.total: int | None = None
        self.restoring = False
        """Whether the file holds this archive's own events, and not a friend's."""
        self.file_name = path.name.encode(errors="replace").decode()
        self.batch = Batch()
        self._progress = progress
        self._roster_before = len(changes.roster.events)
        self._changed_games = False
        self._brought: list[Brought] = []
        self._new_names: dict[int, str | None] = {}

    @cached_property
    def index(self) -> dict[str, tuple[int, str, int]]:
        """The archive's games by UUID, as they were before this file."""
        return {row[1]: row for row in self.changes.store.index()}

    def with_known(
        self, items: Iterable[T], uuid_of: Callable[[T], str | None], lot: int
    ) -> Iterator[tuple[T, Record | None]]:
        """Each item with the archive's game of the same UUID, which are read a lot at a time."""
        source, done = iter(items), 0
        if not self.index:
            for done, item in enumerate(source, 1):
                yield item, None
                self._progress(done, self.total)
        while batch := list(islice(source, lot)):
            uuids = [uuid_of(item) for item in batch]
            rows = sorted({self.index[uuid] for uuid in uuids if uuid and uuid in self.index})
            known = {record.uuid: record for record in self.changes.store.records_of(rows)}
            yield from zip(batch, (known.get(uuid or "") for uuid in uuids), strict=True)
            done += len(batch)
            self._progress(done, self.total)

    @cached_property
    def journal(self) -> Journal:
        """The imports before this one."""
        return Journal(self.changes.roster.events[: self._roster_before])

    def game(self, uuid: str) -> Record | None:
        """The archive's game with this UUID, as it was before this file."""
        rows = [self.index[uuid]] if uuid in self.index else []
        return next(self.changes.store.records_of(rows), None)

    def withdrawn(self, uuid: str) -> Record | None:
        """The game with this UUID, if it went with an undone import."""
        known = self.game(uuid)
        return known if known and self.journal.is_withdrawn(known.log) else None

    def added(self, record: Record) -> None:
        self._note(record.log.events)
        self.count_new(record)

    def revive(self, known: Record, payloads: Sequence[Payload]) -> Record:
        """Bring back a game that went with an undone import. It counts as added."""
        record = self.append(known, self.batch.stamp(known.uuid, payloads))
        self.count_new(record)
        return record

    def count_new(self, record: Record) -> None:
        self.report.added += 1
        self.report.games.append(record.number)
        if name := _name_in_use(record):
            self._new_names[record.number] = name

    def append(self, known: Record, events: Sequence[Event]) -> Record:
        record = self.changes.append(known, events)
        self._note(events)
        if (name := _name_in_use(record)) != _name_in_use(known):
            self._new_names[record.number] = name
        return record

    def _note(self, events: Sequence[Event]) -> None:
        if events:
            self._changed_games = True
            if not (self.batch.made(events[0]) and self.batch.made(events[-1])):
                self._brought.append(Brought(events[-1].game, events[-1].id, len(events)))

    def finish(self) -> None:
        """Record what the import did, if anything, so that it can be listed and undone."""
        self._warn_of_shared_names()
        report, events = self.report, self.changes.roster.events
        roster = [e.id for e in events[self._roster_before :] if not is_about_imports(e)]
        if not (roster or self._changed_games):
            return
        done = Imported(
            self.file_name,
            report.format,
            added=report.added,
            updated=report.updated,
            unchanged=report.unchanged,
            discarded=len(report.discarded),
            roster=tuple(roster),
            brought=tuple(self._brought),
            copy=report.format == "jsonl" and not (self._roster_before or self.index),
        )
        if not self.options.dry_run:
            report.number = len(Journal(events).imports) + 1
        self.changes.change_roster(stamp(ROSTER, 0, [done], [self.batch.id])[0])

    def _warn_of_shared_names(self) -> None:
        """Only at the end, since a later game of the file may give a name up."""
        stored = names_in_use(self.changes.store) if self._new_names else []
        holders = {name_key(name): n for n, name in stored if n not in self._new_names}
        for number, name in self._new_names.items():
            if name and (other := holders.setdefault(name_key(name), number)) != number:
                fix = worded(f": amberlog amend {number} --set Name=NEW", page=".")
                self.warn(None, f"Games {other} and {number} are both named {name}{fix}")

    def bad(self, line: int | None, reason: object) -> None:
        fault = reason if isinstance(reason, FileError) else FileError(self.path, line, reason)
        self.report.bad.append(str(fault))

    def warn(self, line: int | None, reason: str) -> None:
        self.report.warnings.append(str(FileError(self.path, line, f"warning: {reason}")))

    def conflict(self, line: int | None, reason: str) -> None:
        self.report.conflicts.append(str(FileError(self.path, line, reason)))


def _name_in_use(record: Record) -> str | None:
    return None if record.log.discarded else record.log.details.get("Name")
