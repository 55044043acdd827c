"""The tables of an archive. Each is declared once, by the struct that its rows are."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Struct

FORMAT = 1
"""The version of `meta`, `games` and `events`, which hold all that cannot be rebuilt."""
FORMAT_NEEDS = "0.1.0"
"""The first release that reads `FORMAT`. It is stored, so that older ones can name it."""
PROJECTIONS = 4
"""The version of all the other relations. Raise it when their columns or contents change."""

Integer = Annotated[int, "INTEGER"]
Text = Annotated[str, "VARCHAR"]
Flag = Annotated[bool, "BOOLEAN"]
Json = Annotated[str, "JSON"]
Uuid = Annotated[str, "UUID"]
Texts = Annotated[list[str], "VARCHAR[]"]
MaybeInteger = Annotated[int | None, "INTEGER"]
MaybeText = Annotated[str | None, "VARCHAR"]


class TableRow(Struct, gc=False):
    TABLE: ClassVar[str]
    KEY: ClassVar[str] = ""


Rows = Mapping[type[TableRow], Sequence[TableRow]]


class MetaRow(TableRow):
    TABLE = "meta"

    key: Text
    value: Text


class GameRow(TableRow):
    """Game 0 is the roster. `touched` orders writes made by hand, to find the `last` game.

    `order_checksum` covers the order of the events, which their own checksums leave out.
    """

    TABLE = "games"

    game_id: Integer
    uuid: Uuid
    last_seq: Integer
    touched: Annotated[int, "BIGINT"]
    order_checksum: Annotated[int, "UINTEGER"]


class EventRow(TableRow):
    TABLE = "events"
    KEY = "game_id, seq"

    game_id: Integer
    seq: Integer
    id: Uuid
    at: Annotated[str, "TIMESTAMP"]
    type: Text
    v: Integer
    data: Json
    checksum: Annotated[int, "UINTEGER"]


class PlayRow(TableRow):
    TABLE = "plays"

    game_id: Integer
    uuid: Text
    name: MaybeText
    title: Text
    title_id: MaybeText
    rules: MaybeText
    played_on: Annotated[str | None, "DATE"]
    played_at: Annotated[str | None, "TIMESTAMP"]
    status: Text
    players: Integer
    quantity: Integer
    source: Text
    counted: Flag
    rated: Flag
    complete: Flag
    seated: Flag
    scoring: Text
    deal: MaybeText
    location: MaybeText
    minutes: MaybeInteger
    tags: Texts
    fork_of: MaybeText
    duplicate_of: MaybeText


class ResultRow(TableRow):
    TABLE = "results"

    game_id: Integer
    seat: Integer
    player_id: MaybeText
    player: Text
    score: Annotated[float | None, "DOUBLE"]
    rank: MaybeInteger
    won: Annotated[bool | None, "BOOLEAN"]
    team: MaybeText
    role: MaybeText
    score_text: MaybeText


class ActionRow(TableRow):
    TABLE = "actions"

    game_id: Integer
    step: Integer
    turn: MaybeInteger
    player: MaybeText
    notation: Text
    type: Text


class FactRow(TableRow):
    TABLE = "facts"

    game_id: Integer
    step: Integer
    kind: Text
    seat: MaybeInteger
    player: MaybeText
    data: Json


class NoteRow(TableRow):
    TABLE = "notes"

    game_id: Integer
    step: Integer
    text: Text


class CellRow(TableRow):
    TABLE = "scorecard_cells"

    game_id: Integer
    round: Integer
    seat: Integer
    player: Text
    category: Text
    label: Text
    value: Annotated[float | None, "DOUBLE"]
    text: MaybeText
    points: Annotated[float, "DOUBLE"]
    per: Text


class PlayerRow(TableRow):
    TABLE = "players"

    player_id: Text
    player: Text
    aliases: Texts


class TitleRow(TableRow):
    TABLE = "titles"

    title_id: Text
    title: Text
    aliases: Texts
    bgg_id: MaybeInteger
    scoring: MaybeText


LOG_TABLES: tuple[type[TableRow], ...] = (MetaRow, GameRow, EventRow)
GAME_TABLES: tuple[type[TableRow], ...] = (PlayRow, ResultRow, ActionRow, FactRow, NoteRow, CellRow)
ROSTER_TABLES: tuple[type[TableRow], ...] = (PlayerRow, TitleRow)


def columns(table: type[TableRow]) -> Mapping[str, str]:
    """Each column's SQL type."""
    from inspect import get_annotations

    return {name: kind.__metadata__[0] for name, kind in get_annotations(table).items()}


def create_table(table: type[TableRow]) -> str:
    required = " NOT NULL" if table in LOG_TABLES else ""
    parts = [f'"{name}" {kind}{required}' for name, kind in columns(table).items()]
    key = f", PRIMARY KEY ({table.KEY})" if table.KEY else ""
    return f"CREATE OR REPLACE TABLE {table.TABLE} ({', '.join(parts)}{key})"


def literal(text: object) -> str:
    """A SQL string, for the statements that take no parameters."""
    return "'" + str(text).replace("'", "''") + "'"
