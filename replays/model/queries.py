"""Asking about the games: naming one, filtering many, and the rows that come back."""

from collections.abc import Callable
from datetime import date
from typing import Any
from uuid import UUID

from msgspec import Struct

from ...engine.play.roster import Entry, Roster
from ...engine.text.errors import NotFound

GameRef = int | str
"""A game's number, its name, its UUID, or `last`."""

Progress = Callable[[int, int | None], None]
"""Told how many games are done, and how many there are if that is known."""


class NoSuchName(NotFound):
    """What was given as a game is not a number, and no game has it as a name."""


class Filters(Struct, frozen=True, kw_only=True):
    """Plays that have all of `players` and `tags`, of any title in `title`, within the dates.

    A date may be a year or a month alone, such as `2026` or `2026-12`, and both ends count. `size`
    is the number of players. Each word of `search` must be somewhere in what is known of a play.
    """

    players: tuple[str, ...] = ()
    title: str | tuple[str, ...] | None = None
    since: str | None = None
    until: str | None = None
    year: int | None = None
    tags: tuple[str, ...] = ()
    location: str | None = None
    size: int | None = None
    search: str | None = None

    @property
    def titles(self) -> tuple[str, ...]:
        return (self.title,) if isinstance(self.title, str) else self.title or ()

    def chosen_players(self, roster: Roster) -> list[Entry]:
        return [roster.players.named(name) for name in self.players]


class GameRow(Struct):
    """`scores` go with `players`. `outcome` is `won` or `lost`, if all played against the game."""

    id: int
    uuid: UUID
    name: str | None
    game: str
    title: str
    date: date | None
    status: str
    step: int
    players: list[str]
    winners: list[str]
    scores: list[float | None]
    time: str | None
    location: str | None
    minutes: int | None
    outcome: str | None


class QueryResult(Struct):
    columns: list[str]
    rows: list[tuple[Any, ...]]

    def as_dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]
