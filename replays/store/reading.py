"""Reading events back: the roster, one game, or many in bounded batches."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from duckdb import DuckDBPyConnection

from ...engine.text.english import excerpt, listing
from ...engine.text.errors import NotFound, did_you_mean
from ...engine.text.seats import name_key
from ...events.envelope import Event
from ..model.queries import GameRef, NoSuchName

BATCH = 50_000
"""How many events are held in memory at once."""

EVENT_COLUMNS = """id::VARCHAR, seq, strftime("at", '%Y-%m-%dT%H:%M:%S.%fZ'), type, v, data"""


def among(numbers: Collection[int]) -> str:
    """A condition on `game_id`, with the bounds that let DuckDB skip other row groups."""
    low, high = min(numbers), max(numbers)
    bounds = f"game_id BETWEEN {low:d} AND {high:d}"
    if high - low + 1 == len(numbers):
        return bounds
    return f"{bounds} AND game_id IN (SELECT unnest([{', '.join(map(str, numbers))}]))"


def read_events(sql: DuckDBPyConnection, uuids: Mapping[int, str]) -> dict[int, list[Event]]:
    """The events of each game in `uuids`, which maps numbers to UUIDs."""
    rows = sql.execute(
        f"SELECT game_id, {EVENT_COLUMNS} FROM events WHERE {among(uuids)} ORDER BY game_id, seq"
    ).fetchall()
    found = {}
    for number, group in groupby(rows, itemgetter(0)):
        uuid = uuids[number]
        found[number] = [
            Event(i, uuid, seq, at, tag, v, data) for _, i, seq, at, tag, v, data in group
        ]
    return found


def read_log(sql: DuckDBPyConnection, number: int, uuid: str) -> tuple[list[Event], list[int]]:
    """One game's events, and the checksums that they were written with."""
    rows = sql.execute(
        f"SELECT {EVENT_COLUMNS}, checksum FROM events WHERE game_id = {number:d} ORDER BY seq"
    ).fetchall()
    events = [Event(i, uuid, seq, at, tag, v, data) for i, seq, at, tag, v, data, _ in rows]
    return events, [row[-1] for row in rows]


def read_checksums(sql: DuckDBPyConnection, numbers: Collection[int]) -> dict[int, list[int]]:
    """The checksums that these games' events were written with, in order."""
    rows = sql.execute(
        f"SELECT game_id, list(checksum ORDER BY seq) FROM events WHERE {among(numbers)} GROUP BY 1"
    )
    return dict(rows.fetchall())


def batches(index: Iterable[tuple[int, str, int]]) -> Iterator[dict[int, str]]:
    """Split rows of number, UUID and last seq into lots of about `BATCH` events."""
    batch: dict[int, str] = {}
    size = 0
    for number, uuid, last_seq in index:
        batch[number] = uuid
        size += last_seq + 5  # A game costs a few events' worth, however short it is.
        if size >= BATCH:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def find_number(sql: DuckDBPyConnection, ref: GameRef) -> int:
    """The number that `ref` means. A number is returned as it is, whether or not it exists."""
    text = str(ref).strip()
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if name_key(text) == "last":
        row = sql.execute(
            "SELECT game_id FROM games JOIN plays USING (game_id) "
            "ORDER BY status = 'discarded', touched DESC, game_id DESC LIMIT 1"
        ).fetchone()
        if row is None:
            raise NotFound("There are no games yet. Start one with `amberlog new`.")
        return int(row[0])
    named = games_named(sql)
    matches = [(gone, number) for number, name, gone in named if name_key(name) == name_key(text)]
    numbers = [number for gone, number in matches if not gone] or [n for _, n in matches]
    if len(numbers) > 1:
        raise NotFound(f"Games {listing(map(str, numbers))} are all named {text}. Give a number.")
    if numbers or (numbers := _with_uuid(sql, text)):
        return int(numbers[0])
    hint = did_you_mean(text, (name for _, name, _ in named))
    raise NoSuchName(
        f"There is no game named {excerpt(text)}.{hint} A game is a number, a name or `last`; "
        "`amberlog list` shows them."
    )


def games_named(sql: DuckDBPyConnection) -> list[tuple[int, str, bool]]:
    """The number and name of each game that has one, and whether it is discarded."""
    return sql.execute(
        "SELECT game_id, name, status = 'discarded' FROM plays WHERE name IS NOT NULL ORDER BY 1"
    ).fetchall()


def _with_uuid(sql: DuckDBPyConnection, text: str) -> list[int]:
    try:
        uuid = UUID(text)
    except ValueError:
        return []
    return [
        row[0] for row in sql.execute(f"SELECT game_id FROM games WHERE uuid = '{uuid}'").fetchall()
    ]
