"""The store: sessions on the archive, whose projections are always up to date when they begin."""

import os
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

import duckdb
from duckdb import DuckDBPyConnection

from ...engine.play.registry import BUILT_IN
from ...engine.play.roster import Roster
from ...engine.text.audience import worded
from ...engine.text.errors import ArchiveError, NotFound
from ...events.envelope import ROSTER
from ..model.queries import GameRef, Progress
from ..model.record import Record
from .faults import RESTORE
from .file import ArchiveFile
from .projections import checksum, game_rows, order_checksum, roster_rows
from .reading import among, batches, find_number, read_events, read_log
from .rulesets import add_built_in_views, add_plug_in_views, fingerprint
from .sidecars import drafted, log_of
from .staging import Staging
from .tables import (
    FORMAT,
    FORMAT_NEEDS,
    GAME_TABLES,
    LOG_TABLES,
    PROJECTIONS,
    ROSTER_TABLES,
    create_table,
    literal,
)

Head = tuple[str, int, int]
"""A log's UUID, last seq and order checksum, which tell it even from a restored backup's."""

Index = list[tuple[int, str, int]]
"""The number, UUID and last seq of each of some games."""

_PLUG_IN = "plug-in "
# Some file systems keep times this coarsely, so a second write may leave a fresh time as it is.
_COARSEST_NS = 2_000_000_000


def default_path() -> Path:
    if named := os.environ.get("AMBERLOG_DB"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("amberlog", appauthor=False) / "archive.duckdb"


@contextmanager
def transaction(sql: DuckDBPyConnection) -> Iterator[None]:
    sql.begin()
    try:
        yield
    except BaseException:
        with suppress(duckdb.Error):
            sql.rollback()
        raise
    sql.commit()


def _heads(sql: DuckDBPyConnection, number: int) -> dict[int, Head]:
    """The heads of the roster and of one game."""
    rows = sql.execute(
        "SELECT game_id, uuid::VARCHAR, last_seq, order_checksum FROM games "
        f"WHERE game_id IN (0, {number})"
    )
    return {row[0]: row[1:] for row in rows.fetchall()}


class Store:
    """One archive. It holds no lock between sessions, and threads may share it."""

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        timeout: float = 30,
        on_wait: Callable[[], None] = lambda: None,
        on_create: Callable[["Store"], None] = lambda store: None,
    ) -> None:
        self.path = Path(os.path.realpath(os.path.expanduser(path or default_path())))
        self.file = ArchiveFile(self.path, timeout, on_wait)
        self._on_create = on_create
        self._sql: DuckDBPyConnection | None = None
        self._meta: dict[str, str] = {}
        # Kept from one session to the next, and used again if no event has been added since.
        self._roster = Roster()
        self._roster_head: Head | None = None
        self.latest: Record | None = None

    @contextmanager
    def session(self, write: bool = False, create: bool = False) -> Iterator[DuckDBPyConnection]:
        """The archive, locked and attached. Inside another session, it is that one.

        An archive that does not exist reads as an empty one, and only `create` makes it.
        """
        with self.file.locked(create):
            if self._sql is not None:
                yield self._sql
                return
            if create and not self.file.exists():
                self._create()
                self._on_create(self)
            with self._opened(write) as self._sql:
                try:
                    yield self._sql
                finally:
                    self._sql = None

    @contextmanager
    def _opened(self, write: bool) -> Iterator[DuckDBPyConnection]:
        if not self.file.exists():
            with self.file.attached(True, Path(":memory:")) as sql:
                self._lay_out(sql)
                yield sql
            return
        with self.file.attached(write) as sql:
            self._meta = self.file.read_meta(sql)
            if not self._is_stale():
                yield sql
                return
        self.rebuild()
        with self.file.attached(write) as sql:
            self._meta = self.file.read_meta(sql)
            yield sql

    def attach_to(self, sql: DuckDBPyConnection) -> None:
        """Attach the archive, read-only, to an instance of the caller's. Needs the lock."""
        self.file.attach(sql, write=False)
        self._meta = self.file.read_meta(sql)
        if self._is_stale():
            sql.execute("USE memory; DETACH archive")
            self.rebuild()
            self.file.attach(sql, write=False)

    def _is_stale(self) -> bool:
        """Whether the projections were made by another release, or with other plug-ins."""
        return self._meta.get("projections") != str(PROJECTIONS) or any(
            fingerprint(key.removeprefix(_PLUG_IN)) != version
            for key, version in self._meta.items()
            if key.startswith(_PLUG_IN)
        )

    def _create(self) -> None:
        log = log_of(self.path)
        if log.exists():
            raise ArchiveError(
                f"{self.path} is missing or empty, but the write-ahead log of an earlier archive "
                f"is beside it. Put that archive back, or remove {log} to start a new one."
            )
        with drafted(self.path) as draft, self.file.attached(True, draft) as sql:
            with transaction(sql):
                self._lay_out(sql)
                add_built_in_views(sql)
            sql.execute("CHECKPOINT")

    def _lay_out(self, sql: DuckDBPyConnection) -> None:
        sql.execute("; ".join(map(create_table, LOG_TABLES)))
        sql.execute(
            f"INSERT INTO meta VALUES ('amberlog_format', '{FORMAT}'), ('needs', '{FORMAT_NEEDS}');"
            f"INSERT INTO games VALUES (0, '{ROSTER}', 0, 0, 0)"
        )
        self._lay_out_projections(sql)

    def _lay_out_projections(self, sql: DuckDBPyConnection) -> None:
        sql.execute("; ".join(map(create_table, (*GAME_TABLES, *ROSTER_TABLES))))
        sql.execute(
            f"DELETE FROM meta WHERE key = 'projections' OR starts_with(key, '{_PLUG_IN}');"
            f"INSERT INTO meta VALUES ('projections', '{PROJECTIONS}')"
        )
        self._meta = {}

    def note_plug_ins(self, sql: DuckDBPyConnection, rulesets: Collection[str]) -> list[str]:
        """Record which version of each plug-in projects its games; return those that are new."""
        new = [n for n in rulesets if n not in BUILT_IN and _PLUG_IN + n not in self._meta]
        for name in new:
            version = fingerprint(name)
            sql.execute(f"INSERT INTO meta VALUES ({literal(_PLUG_IN + name)}, '{version}')")
        return new

    def rebuild(self, progress: Progress | None = None) -> int:
        """Make every projection again from the events. Returns the number of games."""
        self.require()
        with self.file.locked(), self.file.attached(True) as sql, Staging() as staging:
            self.file.read_meta(sql)
            self.forget()
            self._sql = sql
            try:
                index, rulesets = self.index(), set()
                for done, record in enumerate(self.records(), 1):
                    if record.log.setup:
                        rulesets.add(record.log.setup.rules)
                    staging.add_all(game_rows(record))
                    if progress:
                        progress(done, len(index))
                staging.add_all(roster_rows(self.roster()))
            finally:
                self._sql = None
            with transaction(sql):
                self._lay_out_projections(sql)
                add_built_in_views(sql)
                staging.insert(sql)
                plug_ins = self.note_plug_ins(sql, rulesets)
            add_plug_in_views(sql, plug_ins)
        return len(index)

    def revision(self) -> str:
        """A word that changes whenever the archive may have. It neither opens nor locks it."""
        marks = []
        for path in (self.path, log_of(self.path)):
            with suppress(OSError):
                found = path.stat()
                fresh = abs(time.time_ns() - found.st_mtime_ns) < _COARSEST_NS
                marks.append((found.st_ino, found.st_size, found.st_mtime_ns, fresh))
        return f"{crc32(repr(marks).encode()):08x}"

    def forget(self) -> None:
        self._roster, self._roster_head, self.latest = Roster(), None, None

    def require(self) -> None:
        if not self.file.exists():
            raise NotFound(
                f"There is no archive at {self.path} yet."
                + worded(" `amberlog new` or `import` starts one.")
            )

    # Reading

    def index(self, numbers: Collection[int] | None = None) -> Index:
        """Every game, or those in `numbers`."""
        if (numbers is not None and not numbers) or not self.file.exists():
            return []
        with self.session() as sql:
            return sql.execute(
                "SELECT game_id, uuid::VARCHAR, last_seq FROM games "
                f"WHERE game_id > 0 AND {among(numbers) if numbers else 'true'} ORDER BY game_id"
            ).fetchall()

    def index_of(self, refs: Collection[GameRef] | None) -> Index:
        """Every game, or those in `refs`, which must exist but may be damaged."""
        if refs is None:
            return self.index()
        with self.session() as sql:
            numbers = {find_number(sql, ref) for ref in refs}
            index = self.index(numbers)
            for missing in numbers - {number for number, _, _ in index}:
                self.load(missing)
        return index

    def roster(self) -> Roster:
        """The players and titles. It is shared, so change it only through `Changes`."""
        with self.session() as sql:
            return self._roster_at(sql, _heads(sql, 0).get(0))

    def _roster_at(self, sql: DuckDBPyConnection, head: Head | None) -> Roster:
        if head != self._roster_head:
            self._roster = Roster(read_events(sql, {0: ROSTER}).get(0, ()))
            self._roster_head = head
        return self._roster

    def load(self, ref: GameRef = "last") -> Record:
        self.require()
        with self.session() as sql:
            number = find_number(sql, ref)
            heads = _heads(sql, number)
            if not number or number not in heads:
                raise NotFound(
                    f"There is no game {number}." + worded(" `amberlog list` shows the games.")
                )
            uuid, seq, order = heads[number]
            roster, known = self._roster_at(sql, heads.get(0)), self.latest
            same = known and (known.number, known.roster) == (number, roster)
            if known and same and order_checksum(known.log.events) == order:
                return known
            events, sums = read_log(sql, number, uuid)
        numbered = events and len(events) == events[-1].seq == seq
        if not (numbered and order_checksum(events) == order and sums == [*map(checksum, events)]):
            raise ArchiveError(
                f"Game {number} is not as it was written: the archive was damaged or edited. "
                + worded(RESTORE, page="Restore a backup.")
            )
        self.latest = record = Record(number, events, roster)
        return record

    def records(self, numbers: Collection[int] | None = None) -> Iterator[Record]:
        """Every game, or those in `numbers`, by number. The lock is let go between batches."""
        return self.records_of(self.index(numbers))

    def records_of(self, index: Index, roster: Roster | None = None) -> Iterator[Record]:
        """The games in `index`, each as it stood when the index was read."""
        lengths = {number: last_seq for number, _, last_seq in index}
        for batch in batches(index):
            with self.session() as sql:
                named, found = roster or self.roster(), read_events(sql, batch)
            for number, events in found.items():
                yield Record(number, events[: max(1, lengths[number])], named)
