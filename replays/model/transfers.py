"""What imports, exports and validations are told, and what they report."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...engine.text.english import listing
from .questions import Question

EXPORT_FORMATS = ("amber", "jsonl", "csv", "bgstats", "parquet")
_SUFFIXES = {
    ".amber": "amber",
    ".jsonl": "jsonl",
    ".csv": "csv",
    ".json": "bgstats",
    ".bgsplay": "bgstats",
    ".parquet": "parquet",
}


DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal["point", "comma"]
Scoring = Literal["high", "low", "coop"]
OnConflict = Literal["keep", "take", "copy"]


Shape = Literal["scores", "ranks", "rows", "numbered", "lists", "winners"]


class SheetHints(Struct, frozen=True, kw_only=True):
    """What the user says where a sheet does not. `columns` pairs a field with a column."""

    columns: Sequence[tuple[str, str]] = ()
    title: str | None = None
    shape: Shape | None = None
    date_order: DateOrder | None = None
    rank_base: Literal[0, 1] | None = None
    decimal: DecimalMark | None = None
    scoring: Literal["high", "low", "coop"] | None = None
    separator: str | None = None
    list_separator: str | None = None
    source: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    header: str | None = None
    plays_in: Literal["rows", "columns"] | None = None
    whose: str | None = None
    year: Annotated[int, Meta(ge=1000, le=9999)] | None = None
    totals: Literal["running", "separate"] | None = None
    duration_unit: Literal["hours", "minutes"] | None = None
    duration_clock: Literal["h:mm", "m:ss"] | None = None
    skip_bad: bool = False
    zeros: Literal["absent", "scores"] | None = None


class ImportOptions(SheetHints, frozen=True, kw_only=True):
    """The flags of `import`. `players` maps a name in the file to the player it means."""

    dry_run: bool = False
    on_conflict: OnConflict | None = None
    players: Mapping[str, str] = {}
    ignore_players: Sequence[str] = ()
    by_score: bool = False


class Duplicate(Struct, frozen=True):
    """A play of the file, and a game from another source that is likely the same play."""

    game: int
    of: int


class ImportReport(Struct):
    """What one file came to. If it is `rejected`, nothing of it was written.

    `conflicts` are those left unsettled. `games` are the numbers of those added. `reading`
    says how a foreign file was understood. A `question` comes with a rejection that one of its
    choices would mend.
    """

    file: str
    format: str = ""
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    conflicts: list[str] = []
    bad: list[str] = []
    rejected: bool = False
    warnings: list[str] = []
    messages: list[str] = []
    games: list[int] = []
    duplicates: list[Duplicate] = []
    reading: list[str] = []
    question: Question | None = None
    number: int | None = None
    """Its place in the list of imports, if it changed anything."""
    discarded: list[int] = []
    """The games that the source has deleted, or says that the archive had twice."""
    from_elsewhere: int = 0
    """How many of the `duplicates` are of another source's plays, and so can be settled at once."""
    offers: list[Question] = []
    """Other ways to take the file, which need no answer."""


class ImportRow(Struct):
    """A past import. `when` is local time, and `status` says if it was undone."""

    number: int
    when: str
    file: str
    format: str
    added: int
    updated: int
    unchanged: int
    discarded: int
    status: str


class UndoneImport(Struct):
    """The games that were `removed`, `reverted`, or `kept` because they have changed since.

    Those `restored` had been discarded as duplicates of the ones removed.
    """

    number: int
    file: str
    removed: list[int] = []
    reverted: list[int] = []
    kept: list[int] = []
    restored: list[int] = []
    messages: list[str] = []


class Rescored(Struct):
    """The games of a title that `changed`, those with `new_winners`, and those `left` alone."""

    title: str
    scoring: str
    changed: list[int] = []
    new_winners: list[int] = []
    left: list[int] = []
    messages: list[str] = []


class LikelyDuplicates(Struct):
    """`described` has the two plays of each of the first `pairs`, in words."""

    pairs: list[Duplicate]
    described: list[tuple[str, str]]


class Discards(Struct):
    """The `games` discarded, and for any that were `duplicates` the game that still counts."""

    games: list[int] = []
    duplicates: list[Duplicate] = []
    messages: list[str] = []


class Exported(Struct):
    """`damaged` says what was left out because it is not as it was written."""

    games: int = 0
    warnings: list[str] = []
    damaged: list[str] = []


class Published(Struct):
    """What a site holds. `index` is its front page, and `removed` counts files that were stale."""

    index: str
    players: int
    titles: int
    years: int
    plays: int
    replays: int
    removed: int


class Verdict(Struct):
    """What `validate` found. `games` and `steps` count what was sound."""

    games: int = 0
    steps: int = 0
    problems: list[str] = []
    warnings: list[str] = []
    scorecards: list[str] = []


def games_in_words(numbers: Sequence[int], most: int = 10) -> str:
    """`game 3`, `games 3 and 4`, or the first few and how many more."""
    more = [f"{len(numbers) - most:,} more"] if numbers[most:] else []
    return f"{'games' if numbers[1:] else 'game'} {listing([*map(str, numbers[:most]), *more])}"


def export_format(path: Path | None, chosen: str | None) -> str:
    """The format that was chosen, or else the one that the file's name suggests."""
    return chosen or _SUFFIXES.get(path.suffix.lower() if path else "", "amber")


class DatedBackup(Struct, frozen=True):
    """`made` is local time, to the second. `games` is None if they cannot be counted."""

    made: str
    file: str
    bytes: int
    games: int | None = None


class Backups(Struct):
    """`kept` has the latest first. `on` is whether more are made without being asked.

    `replaced` are the files of the archives that restoring has set aside, and `damaged` those
    of them that cannot be restored. `trouble` is what is wrong with the folder, if anything.
    """

    on: bool
    folder: str
    kept: list[DatedBackup]
    replaced: list[str] = []
    damaged: list[str] = []
    trouble: str | None = None


class Restored(Struct):
    """`games` came from `backup`, and `newer` more were brought over or up to date.

    `replaced` is where the former archive now is, if there was one. If that is sound, `way_back`
    is the command that puts it back.
    """

    backup: str
    games: int
    newer: int = 0
    replaced: str | None = None
    warnings: list[str] = []
    way_back: str | None = None
