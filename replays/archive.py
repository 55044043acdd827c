"""`Archive`: what the commands do, for programs."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

from msgspec import Struct, ValidationError, convert, json

from ..engine.play.game import Game
from ..engine.text.errors import BadInput, did_you_mean
from ..events.envelope import Event
from ..events.roster import Kind
from .model.audit import audit
from .model.queries import Filters, GameRef
from .model.transfers import ImportOptions
from .model.views import ANYONE, Caller, Receipt
from .service import (
    amending,
    asking,
    exporting,
    importing,
    notes,
    only_one,
    playing,
    roster,
    scorecards,
    starting,
)
from .service.correcting import reverting
from .service.looking import Store, look
from .service.upkeep import backups, checking

PathLike = str | os.PathLike[str]
Data = dict[str, Any]
S = TypeVar("S", bound=Struct)

_ENCODER = json.Encoder(decimal_format="number")


class Archive:
    """The games in one file, which is made by the first write.

    It holds no lock between calls, may be shared by threads, and never prints or exits. Methods
    return what the command of the same name prints with `--json`, and raise `AmberlogError`.
    A `game` is a number, a name, a UUID or `"last"`.

    `player` and `reveal` say whose secrets the results may show. A write that is given the `seq`
    it last saw raises `Conflict` if the game has moved on; one that is given an `event_id` (a
    UUID) can be retried without being appended twice.
    """

    def __init__(self, path: PathLike | None = None, *, timeout: float = 30) -> None:
        self._store = Store(path, timeout)

    @property
    def path(self) -> Path:
        return self._store.path

    # Starting

    def new(
        self,
        title: str,
        players: Sequence[str],
        headers: Mapping[str, str] | None = None,
        *,
        name: str | None = None,
        free: bool = False,
        deal: bool = False,
        seed: int | None = None,
        bots: Sequence[str] = (),
    ) -> Data:
        receipt = starting.new(
            self._store,
            ANYONE,
            title,
            players,
            headers,
            name=name,
            free=free,
            deal=deal,
            seed=seed,
            bots=bots,
        )
        return _plain(receipt)

    def score(
        self,
        title: str,
        scores: Mapping[str, object],
        headers: Mapping[str, str] | None = None,
        *,
        name: str | None = None,
        winners: Sequence[str] = (),
        lost: bool = False,
        cells: str | None = None,
    ) -> Data:
        """`scores` maps each player to a number, text or None."""
        stated = [(who, None if score is None else str(score)) for who, score in scores.items()]
        receipt = starting.score(
            self._store,
            ANYONE,
            title,
            stated,
            headers,
            name=name,
            winners=winners,
            lost=lost,
            cells=cells,
        )
        return _plain(receipt)

    def again(
        self,
        game: GameRef = "last",
        headers: Mapping[str, str] | None = None,
        *,
        name: str | None = None,
    ) -> Data:
        return _plain(starting.again(self._store, game, ANYONE, headers, name=name))

    def fork(
        self,
        game: GameRef,
        at: int | None = None,
        *,
        name: str | None = None,
        player: str | None = None,
        reveal: bool = False,
    ) -> Data:
        return _plain(starting.fork(self._store, game, Caller(player, reveal), at, name=name))

    def try_line(
        self,
        game: GameRef,
        action: str = "",
        *,
        at: int | None = None,
        bots: Sequence[str] = (),
        seed: int | None = None,
        keep: bool = False,
        name: str | None = None,
        player: str | None = None,
        reveal: bool = False,
    ) -> Data:
        from .service.reviewing.trying import try_line

        caller = Caller(player, reveal)
        line, kept = try_line(
            self._store, game, caller, action, at=at, bots=bots, seed=seed, keeping=keep, name=name
        )
        return _plain(line.summary(kept))

    # Playing

    def record(
        self,
        game: GameRef,
        action: str,
        *,
        player: str | None = None,
        reveal: bool = False,
        seq: int | None = None,
        event_id: str | None = None,
    ) -> Data:
        caller = Caller(player, reveal, seq, event_id)
        return _plain(playing.record(self._store, game, caller, action))

    def undo(
        self,
        game: GameRef,
        steps: int | None = None,
        *,
        to: int | None = None,
        turn: bool = False,
        player: str | None = None,
        reveal: bool = False,
        seq: int | None = None,
    ) -> Data:
        caller = Caller(player, reveal, seq)
        return _plain(playing.undo(self._store, game, caller, steps, to=to, turn=turn))

    def redo(
        self,
        game: GameRef,
        *,
        player: str | None = None,
        reveal: bool = False,
        seq: int | None = None,
    ) -> Data:
        return _plain(playing.redo(self._store, game, Caller(player, reveal, seq)))

    def amend(
        self,
        game: GameRef,
        step: int | None = None,
        action: str | None = None,
        *,
        insert: bool = False,
        drop: bool = False,
        headers: Mapping[str, str] | None = None,
        text: str | None = None,
        source: PathLike | None = None,
        round: int | None = None,
        cells: str | None = None,
        dry_run: bool = False,
        player: str | None = None,
        reveal: bool = False,
        seq: int | None = None,
    ) -> Data:
        """Give a `step` with an `action` or `drop`; `headers`; or a whole game's `text` or file."""
        receipt = amending.amend(
            self._store,
            game,
            Caller(player, reveal, seq),
            step,
            action,
            insert=insert,
            drop=drop,
            headers=headers,
            text=text,
            source=None if source is None else Path(source),
            round=round,
            cells=cells,
            dry_run=dry_run,
        )
        return _plain(receipt)

    def revert(
        self,
        game: GameRef,
        event: int,
        *,
        player: str | None = None,
        reveal: bool = False,
        seq: int | None = None,
    ) -> Data:
        """Bring play back to how it stood after `event`, a `seq` in `log(all=True)`."""
        return _plain(reverting.revert(self._store, game, Caller(player, reveal, seq), event))

    def note(
        self,
        game: GameRef,
        text: str | None = None,
        *,
        at: int | None = None,
        edit: bool = False,
        drop: bool = False,
        nth: int | None = None,
    ) -> Data:
        """Put a note on step `at`, or the last; or `edit` or `drop` the `nth` that is there."""
        receipt = notes.note(self._store, game, ANYONE, text, at=at, edit=edit, drop=drop, nth=nth)
        return _plain(receipt)

    def abandon(self, game: GameRef) -> Data:
        return _plain(playing.abandon(self._store, game, ANYONE))

    def discard(
        self,
        game: GameRef | Sequence[GameRef] = (),
        *,
        duplicate_of: GameRef | None = None,
        duplicates: bool = False,
        dry_run: bool = False,
    ) -> Data:
        """One game, a list of games, or with `duplicates` one of each likely pair."""
        if isinstance(game, int | str) and not (duplicates or dry_run):
            return _plain(playing.discard(self._store, game, ANYONE, duplicate_of))
        games = [game] if isinstance(game, int | str) else game
        done = importing.discard_games(
            self._store, games, duplicate_of=duplicate_of, duplicates=duplicates, dry_run=dry_run
        )
        return _plain(done)

    def restore(self, game: GameRef) -> Data:
        return _plain(playing.restore(self._store, game, ANYONE))

    # Looking

    def game(
        self,
        game: GameRef = "last",
        *,
        at: int | None = None,
        player: str | None = None,
        reveal: bool = False,
    ) -> Game:
        """A copy in memory. Playing on it changes nothing in the archive."""
        return look(self._store, game, Caller(player, reveal), at).game.copy()

    def show(
        self,
        game: GameRef = "last",
        *,
        at: int | None = None,
        player: str | None = None,
        reveal: bool = False,
    ) -> Data:
        return _plain(look(self._store, game, Caller(player, reveal), at).position())

    def moves(
        self,
        game: GameRef = "last",
        *,
        at: int | None = None,
        hint: bool = False,
        notation: bool = False,
        player: str | None = None,
        reveal: bool = False,
    ) -> list[Data]:
        only_one(hint=hint, notation=notation)
        view = look(self._store, game, Caller(player, reveal), at)
        if notation:
            return _rows(view.notation())
        return _rows(view.hints() if hint else view.moves())

    def analyse(
        self,
        game: GameRef = "last",
        *,
        workers: int = 1,
        player: str | None = None,
        reveal: bool = False,
    ) -> Data:
        from .service.analysing import analyse

        return _plain(analyse(look(self._store, game, Caller(player, reveal)), workers))

    def log(
        self,
        game: GameRef = "last",
        *,
        all: bool = False,
        player: str | None = None,
        reveal: bool = False,
    ) -> list[Data]:
        view = look(self._store, game, Caller(player, reveal))
        return _rows(audit(view) if all else view.story())

    def events(self, game: GameRef = "last") -> list[Event]:
        """Every event of a game, secrets included."""
        return list(self._store.load(game).log.events)

    # Asking

    def games(self, *, all: bool = False, limit: int | None = None, **filters: Any) -> list[Data]:
        """What `list` prints. The `filters` are the fields of `Filters`, such as `players`."""
        chosen = _keywords(Filters, filters)
        return _rows(asking.games(self._store, chosen, discarded=all, limit=limit))

    def stats(self, report: str = "overview", **filters: Any) -> Data:
        """It takes `section`, `limit`, a league's or the shelf's options, and those of `games`."""
        own = {key: filters.pop(key, None) for key in ("section", "limit", *asking.OPTIONS)}
        return _plain(asking.stats(self._store, report, _keywords(Filters, filters), **own))

    def profile(self, kind: Kind, name: str, **filters: Any) -> Data:
        """What `players show` or `titles show` prints. It takes `section`, `limit` and filters."""
        cut = {key: filters.pop(key, None) for key in ("section", "limit")}
        chosen = _keywords(Filters, filters)
        return _plain(asking.profile(self._store, _checked(kind), name, chosen, **cut))

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Data]:
        """Read-only SQL. Each `?` in it takes one of the `parameters`."""
        return asking.query(self._store, sql, parameters).as_dicts()

    # Players and titles

    def players(self) -> list[Data]:
        return _rows(roster.list_register(self._store, "player").as_dicts())

    def titles(self) -> list[Data]:
        return _rows(roster.list_register(self._store, "title").as_dicts())

    def rename(self, kind: Kind, old: str, new: str, *, take: bool = False) -> Data:
        return _plain(roster.rename(self._store, _checked(kind), old, new, take))

    def alias(self, kind: Kind, name: str, alias: str, *, take: bool = False) -> Data:
        return _plain(roster.alias(self._store, _checked(kind), name, alias, take))

    def merge(self, kind: Kind, name: str, into: str) -> Data:
        return _plain(roster.merge(self._store, _checked(kind), name, into))

    def unmerge(self, kind: Kind, name: str) -> Data:
        return _plain(roster.unmerge(self._store, _checked(kind), name))

    def set_title(self, title: str, headers: Mapping[str, str], *, dry_run: bool = False) -> Data:
        return _plain(roster.set_title(self._store, title, headers, dry_run=dry_run))

    # Scorecards

    def scorecards(self) -> list[Data]:
        return [_plain(row) for row in scorecards.list_scorecards(self._store)]

    def scorecard(self, title: str) -> Data:
        return _plain(scorecards.show(self._store, title))

    def add_scorecard(self, source: PathLike | None = None, *, game: GameRef | None = None) -> Data:
        """Give the TOML file `source`, or else the `game` whose rows are to be kept."""
        return _plain(scorecards.add(self._store, None if source is None else Path(source), game))

    def remove_scorecard(self, title: str) -> Data:
        return _plain(scorecards.remove(self._store, title))

    # Keeping

    def import_file(self, path: PathLike, **options: Any) -> Data:
        """Raises `BadInput` if the file is rejected. Conflicts are in the report."""
        report = importing.import_file(self._store, Path(path), _keywords(ImportOptions, options))
        if report.rejected:
            raise BadInput("\n".join(report.bad))
        return _plain(report)

    def imports(self) -> list[Data]:
        return _rows(importing.imports(self._store))

    def undo_import(
        self, number: int | str = "last", *, force: bool = False, dry_run: bool = False
    ) -> Data:
        return _plain(importing.undo_import(self._store, number, force=force, dry_run=dry_run))

    def export(
        self,
        path: PathLike,
        games: GameRef | Sequence[GameRef] | None = None,
        *,
        format: str | None = None,
    ) -> Data:
        """Write `games`, or all of them, in the `format` given or that the name suggests."""
        games = [games] if isinstance(games, int | str) else games
        return _plain(exporting.export(self._store, games, Path(path), format))

    def validate(self, *targets: GameRef | os.PathLike[str]) -> Data:
        """Check these games and `Path`s, or with none the whole archive."""
        named = [Path(each) if isinstance(each, os.PathLike) else each for each in targets]
        return _plain(checking.validate(lambda: self._store, named))

    def rebuild(self) -> int:
        """Returns the number of games."""
        return checking.rebuild(self._store)

    def site(
        self,
        folder: PathLike,
        *,
        heading: str | None = None,
        locations: bool = False,
        notes: bool = False,
        **filters: Any,
    ) -> Data:
        """Write a static website of the plays that pass the `filters` of `games`."""
        from .service.publishing.site import site

        chosen = _keywords(Filters, filters)
        return _plain(
            site(
                self._store, Path(folder), chosen, heading=heading, locations=locations, notes=notes
            )
        )

    def backup(self, path: PathLike) -> Path:
        return exporting.backup(self._store, Path(path))

    def backups(self, *, on: bool | None = None) -> Data:
        """The automatic backups, after turning them on or off if `on` is given."""
        return _plain(backups.backups(self._store, on))

    def restore_backup(self, backup: PathLike | None = None, *, exact: bool = False) -> Data:
        """Put `backup`, or the latest sound automatic one, in the archive's place."""
        named = None if backup is None else Path(backup)
        return _plain(backups.restore_backup(self._store, named, exact))


def _checked(kind: Kind) -> Kind:
    if kind not in get_args(Kind):
        raise BadInput(f"The kind must be player or title, not {kind}.")
    return kind


def _keywords(kind: type[S], given: Mapping[str, Any]) -> S:
    """The struct that these keyword arguments stand for, once they are checked."""
    for name in given.keys() - set(kind.__struct_fields__):
        raise BadInput(f"There is no option {name}.{did_you_mean(name, kind.__struct_fields__)}")
    try:
        return convert(dict(given), kind)
    except ValidationError as error:
        raise BadInput(f"An option is wrong: {error}.") from None


def _plain(value: object) -> Data:
    """`value` as JSON has it: no decimals, dates or tuples, and nothing shared with a cache."""
    value = value.as_dict() if isinstance(value, Receipt) else value
    data: Data = json.decode(_ENCODER.encode(value))
    return data


def _rows(rows: Sequence[object]) -> list[Data]:
    return [_plain(row) for row in rows]
