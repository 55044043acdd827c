"""Appending events, with their projections, in one transaction."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from duckdb import DuckDBPyConnection
from msgspec.structs import replace

from ...engine.play.game import Game
from ...engine.play.roster import Roster, change_of
from ...engine.text.errors import BadInput
from ...engine.text.limits import EVENTS_PER_GAME, EVENTS_TO_CLOSE
from ...events.common import Result
from ...events.envelope import ROSTER, Event
from ...events.game import Abandoned, Discarded, Restored, Undone
from ...events.roster import Created, Merged, Renamed, Retracted, RosterChange, Unmerged
from ..model.record import Record
from ..model.stamps import stamp
from .lookups import games_with
from .projections import event_rows, game_rows, order_checksum, roster_rows
from .reading import among
from .rulesets import add_plug_in_views
from .staging import Staging
from .store import Store, transaction
from .tables import GAME_TABLES, ROSTER_TABLES, EventRow, GameRow, TableRow

T = TypeVar("T")

_CLOSING = {kind.TYPE for kind in (Result, Undone, Abandoned, Discarded, Restored)}


class Changes(Staging):
    """Events that are staged until `commit`. Each game may be added or appended to once.

    Events are numbered here, whatever `seq` they come with. `by_hand` makes a game `last`.
    """

    def __init__(self, store: Store, by_hand: bool = False) -> None:
        super().__init__()
        self.store = store
        self._by_hand = by_hand
        self._base: Roster | None = None
        self._roster: Roster | None = None
        self._top: int | None = None
        self._added: list[int] = []
        self._grown: dict[int, tuple[int, int, int]] = {}
        self._outdated: dict[type[TableRow], list[int]] = {}
        self._renamed: set[str] = set()
        self._rulesets: set[str] = set()
        self._latest: Record | None = None

    @property
    def roster(self) -> Roster:
        """The players and titles, with the staged changes."""
        if self._roster is None:
            self._base = self.store.roster()
            self._roster = Roster(self._base.events)
        return self._roster

    def change_roster(self, change: RosterChange | Event) -> None:
        roster = self.roster
        event = change if isinstance(change, Event) else stamp(ROSTER, 0, [change])[0]
        payload = change_of(event) if isinstance(change, Event) else change
        if isinstance(payload, Renamed | Merged | Unmerged):
            entry = roster.register(payload.kind).get(payload.id)
            self._renamed.add(entry.id if entry else payload.id)
            if isinstance(payload, Merged):
                target = roster.register(payload.kind).get(payload.into)
                if target and target.name != target.wanted:  # It may lose its number.
                    self._renamed.add(target.id)
        elif isinstance(payload, Created) and payload.id in roster.register(payload.kind).forgotten:
            self._renamed.add(payload.id)
        event = replace(event, seq=roster.seq + 1)
        before = _names(roster) if event.type == Retracted.TYPE else set()
        roster.add(event)
        if before:
            self._renamed |= {counted_as for _, counted_as, _ in before ^ _names(roster)}
        self.add(EventRow, event_rows(0, [event]))

    def add_game(self, events: Sequence[Event], game: Game | None = None) -> Record:
        """A new game, which takes the next number. `game` is its fold, if that is at hand."""
        return self.add_record(self.draft(events, game))

    def draft(self, events: Sequence[Event], game: Game | None = None) -> Record:
        """The record that `add_game` would add, to be looked at before `add_record`."""
        if self._top is None:
            with self.store.session() as sql:
                self._top = _top(sql)
        number = self._top + len(self._added) + 1
        return Record(number, _numbered(events, 0), self.roster, game)

    def add_record(self, record: Record) -> Record:
        self._added.append(record.number)
        order = order_checksum(record.log.events)
        self.add(GameRow, [GameRow(record.number, record.uuid, record.log.seq, 0, order)])
        self._stage(record, record.log.events, None)
        return record

    def append(self, record: Record, events: Sequence[Event], game: Game | None = None) -> Record:
        """`record` with more events. `game` is the fold of them all, if that is at hand."""
        if not events:
            return record
        events = _numbered(events, record.log.seq)
        roster = self._roster or record.roster
        grown = Record(record.number, [*record.log.events, *events], roster, game)
        self._grown[record.number] = (
            record.log.seq,
            grown.log.seq,
            _order_change(record.log.events, grown.log.events),
        )
        self._stage(grown, events, record)
        return grown

    def _stage(self, record: Record, events: Sequence[Event], before: Record | None) -> None:
        self.add(EventRow, event_rows(record.number, events))
        old = game_rows(before) if before else {}
        for table, rows in game_rows(record).items():
            kept = old.get(table, [])
            if kept and rows[: len(kept)] != kept:
                self._outdated.setdefault(table, []).append(record.number)
                kept = []
            self.add(table, rows[len(kept) :])
        if record.log.setup:
            self._rulesets.add(record.log.setup.rules)
        self._latest = record

    @property
    def _roster_grew(self) -> bool:
        return bool(self._base and self._roster and self._roster.seq > self._base.seq)

    @property
    def _empty(self) -> bool:
        return not (self._added or self._grown or self._roster_grew)

    def commit(self) -> bool:
        """Write it all. False, with nothing written, if what it was based on has changed."""
        if self._empty:
            return True
        with self.store.session(write=True, create=True) as sql:
            if not self._is_current(sql):
                return False
            self.write()
        return True

    def write(self) -> None:
        """As `commit`, for changes that were worked out within the session that is still open."""
        if not self._empty:
            with self.store.session(write=True) as sql:
                with transaction(sql):
                    self._write(sql)
                    plug_ins = self.store.note_plug_ins(sql, self._rulesets)
                add_plug_in_views(sql, plug_ins)
                self.store.latest = None if self._roster_grew else self._latest

    def _is_current(self, sql: DuckDBPyConnection) -> bool:
        if self._added and _top(sql) != self._top:
            return False
        if self._base and self.store.roster().seq != self._base.seq:
            return False
        index = self.store.index(self._grown)
        return all(last_seq == self._grown[number][0] for number, _, last_seq in index)

    def _write(self, sql: DuckDBPyConnection) -> None:
        for table, numbers in self._outdated.items():
            sql.execute(f"DELETE FROM {table.TABLE} WHERE {among(numbers)}")
        heads = {number: [seq, order] for number, (_, seq, order) in self._grown.items()}
        if self._base and self._roster_grew:
            heads[0] = [self.roster.seq, _order_change(self._base.events, self.roster.events)]
            sql.execute("; ".join(f"DELETE FROM {table.TABLE}" for table in ROSTER_TABLES))
            self.add_all(roster_rows(self.roster))
        self.insert(sql)
        if self._by_hand and self._latest:
            seq, order = heads.pop(self._latest.number, (self._latest.log.seq, 0))
            sql.execute(
                f"UPDATE games SET last_seq = {seq}, "
                f"order_checksum = xor(order_checksum, {order}::UINTEGER), "
                "touched = (SELECT max(touched) + 1 FROM games) "
                f"WHERE game_id = {self._latest.number}"
            )
        if heads:
            sql.execute(
                "UPDATE games SET last_seq = head[1], "
                "order_checksum = xor(order_checksum, head[2]::UINTEGER) "
                f"FROM (SELECT unnest({list(heads)}) AS number, "
                f"unnest({list(heads.values())}) AS head) WHERE game_id = number"
            )
        if self._renamed:
            self._project_again(sql, self._renamed)

    def _project_again(self, sql: DuckDBPyConnection, identities: Collection[str]) -> None:
        """Names stand in many columns, so the games of a renamed player or title are redone."""
        numbers = games_with(self.store, "player", identities)
        numbers |= games_with(self.store, "title", identities)
        if numbers:
            with Staging() as staging:
                try:
                    for record in self.store.records(numbers):
                        staging.add_all(game_rows(record))
                finally:
                    self.store.forget()  # What it has just read is not committed yet.
                for table in GAME_TABLES:
                    sql.execute(f"DELETE FROM {table.TABLE} WHERE {among(numbers)}")
                staging.insert(sql)


def _names(roster: Roster) -> set[tuple[str, str, str]]:
    """Each id, with the id and the name that it stands for."""
    return {
        (identity, entry.id, entry.name)
        for register in (roster.players, roster.titles)
        for identity in register.entries
        if (entry := register.get(identity))
    }


def _top(sql: DuckDBPyConnection) -> int:
    [(top,)] = sql.execute("SELECT coalesce(max(game_id), 0) FROM games").fetchall()
    return int(top)


def _order_change(before: Sequence[Event], after: Sequence[Event]) -> int:
    """The stored checksum is adjusted, not replaced, so that a write never hides earlier damage."""
    return order_checksum(before) ^ order_checksum(after)


def _numbered(events: Sequence[Event], after: int) -> Sequence[Event]:
    for seq, event in enumerate(events, after + 1) if after + len(events) > EVENTS_PER_GAME else ():
        # The very last place is kept for a discard, so that one is always possible.
        room = EVENTS_TO_CLOSE - (event.type != Discarded.TYPE) if event.type in _CLOSING else 0
        if seq > EVENTS_PER_GAME + room:
            raise BadInput(
                f"The game would be longer than the limit of {EVENTS_PER_GAME:,} events. "
                "It can still be given a result, abandoned or discarded."
            )
    return [e if e.seq == seq else replace(e, seq=seq) for seq, e in enumerate(events, after + 1)]


def change(
    store: Store, plan: Callable[[Changes], T], keep: Callable[[T], bool] = lambda result: True
) -> T:
    """Run `plan`, which may take long, without the lock; then write what it staged, if `keep`.

    If another writer got in its way meanwhile, it runs once more, under the lock.
    """
    with Changes(store) as changes:
        try:
            result = plan(changes)
        except OSError as error:
            raise store.file.failure(error) from error
        if not keep(result) or changes.commit():
            return result
    with store.session(write=True), Changes(store) as changes:
        result = plan(changes)
        if keep(result):
            changes.write()
        return result
