"""Finding the logs that are no longer as they were written, by their checksums and numbers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import duckdb
from duckdb import DuckDBPyConnection

from ....engine.text.limits import EVENTS_PER_GAME
from ....events.envelope import ROSTER, Event
from ..projections import checksum, order_checksum
from ..reading import among, batches, read_checksums, read_events, read_log
from ..store import Index, Store
from ..tables import GAME_TABLES, EventRow

Damage = dict[int, list[str]]
"""What is wrong with each damaged game, by its number. The roster is 0."""

_UNREADABLE = "is in a part of the file that cannot be read."


def _whose(number: int) -> str:
    return f"Game {number}" if number else "The list of players and titles"


def whole_logs(
    sql: DuckDBPyConnection, uuids: Mapping[int, str], damage: Damage
) -> dict[int, list[Event]]:
    """The events of those games whose log is whole and unaltered. The rest go to `damage`."""
    where = among(uuids)
    rows = sql.execute(f"SELECT game_id, last_seq, order_checksum FROM games WHERE {where}")
    stored = {number: (last_seq, order) for number, last_seq, order in rows.fetchall()}
    sums = read_checksums(sql, uuids)
    found, whole = read_events(sql, uuids), {}
    for number in uuids:
        events = found.get(number, [])
        if faults := _faults(events, sums.get(number, []), *stored[number]):
            damage[number] = [f"{_whose(number)}: {fault}." for fault in faults]
        elif events:
            whole[number] = events
    return whole


def _faults(events: list[Event], sums: list[int], last_seq: int, order: int) -> list[str]:
    present = {event.seq for event in events}
    expected = set(range(1, min(last_seq, len(events) + EVENTS_PER_GAME) + 1))
    altered = {e.seq for e, kept in zip(events, sums, strict=True) if checksum(e) != kept}
    kinds = {"is missing": expected - present, "was added by hand": present - expected}
    faults = []
    for what, seqs in (kinds | {"was altered": altered}).items():
        if seqs:
            more = f" (and {len(seqs) - 1} more)" if len(seqs) > 1 else ""
            faults.append(f"event {min(seqs)}{more} {what}")
    if not faults and order_checksum(events) != order:
        faults.append("its events were reordered, or some were removed or added")
    return faults


def unaltered_roster(store: Store) -> list[Event]:
    """What is left of a damaged roster. Each of its events makes sense without the others."""
    with store.session() as sql, suppress(duckdb.Error):
        events, sums = read_log(sql, 0, ROSTER)
        return [e for e, kept in zip(events, sums, strict=True) if checksum(e) == kept]
    return []


def sound_beginning(store: Store, number: int, uuid: str) -> list[Event]:
    """A damaged game's events up to the first that is missing or altered: an earlier state of it.

    There is none if every event is sound, since it is then their order that is in doubt.
    """
    with store.session() as sql, suppress(duckdb.Error):
        events, sums = read_log(sql, number, uuid)
        [(last_seq,), *_] = sql.execute(
            f"SELECT last_seq FROM games WHERE game_id = {number}"
        ).fetchall()
        for sound, (event, kept) in enumerate(zip(events, sums, strict=True)):
            if event.seq != sound + 1 or event.seq > last_seq or checksum(event) != kept:
                return events[:sound]
        return events if len(events) < last_seq else []
    return []


def whole_roster(sql: DuckDBPyConnection, damage: Damage) -> list[Event] | None:
    if not sql.execute("SELECT 1 FROM games WHERE game_id = 0").fetchall():
        damage[0] = [f"{_whose(0)} is missing."]
        return None
    events = whole_logs(sql, {0: ROSTER}, damage).get(0, [])
    return None if 0 in damage else events


def check_numbers(sql: DuckDBPyConnection, damage: Damage) -> None:
    """Numbers are never reused, so a hole or a stray row means that a game was removed."""
    tables = [EventRow.TABLE, *(table.TABLE for table in GAME_TABLES)]
    everywhere = " UNION ".join(f"SELECT game_id FROM {table}" for table in tables)
    counted = "SELECT unnest(range(1, count(DISTINCT game_id))) FROM games"
    lost = f"({everywhere} UNION {counted}) EXCEPT SELECT game_id FROM games"
    twice = "SELECT game_id FROM games GROUP BY 1 HAVING count(*) > 1"
    for query, what in ((lost, "is missing"), (twice, "is listed twice")):
        for (number,) in sql.execute(query).fetchall():
            damage.setdefault(number, [f"Game {number} {what}."])


def find_damage(store: Store, index: Index, everything: bool) -> Damage:
    """That of the roster and these games and, if they are `everything`, the games that are gone."""
    damage: Damage = {}
    with store.session() as sql:
        try:
            whole_roster(sql, damage)
        except duckdb.Error:
            damage[0] = [f"{_whose(0)} {_UNREADABLE}"]
        if everything:
            with suppress(duckdb.Error):  # A derived table that is past reading costs no game.
                check_numbers(sql, damage)
    for batch in batches(index):
        with store.session() as sql:
            _search(sql, list(batch.items()), damage)
    return damage


def _search(sql: DuckDBPyConnection, games: list[tuple[int, str]], damage: Damage) -> None:
    """A bad block fails every query that touches it, so halve the games until it is cornered."""
    try:
        whole_logs(sql, dict(games), damage)
    except duckdb.Error:
        if len(games) == 1:
            number = games[0][0]
            damage[number] = [f"{_whose(number)} {_UNREADABLE}"]
        else:
            _search(sql, games[: len(games) // 2], damage)
            _search(sql, games[len(games) // 2 :], damage)


def described(damage: Damage) -> list[str]:
    return [fault for number in sorted(damage) for fault in damage[number]]


def told(faults: Sequence[str], most: int = 5) -> str:
    more = len(faults) - most
    rest = f" And {more:,} more." if more > 0 else ""
    return " ".join(faults[:most]) + rest
