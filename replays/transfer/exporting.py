"""Taking games out of the archive."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import BinaryIO, cast

from ...engine.games.free.headers import Scoring
from ...engine.play.log import payload_of
from ...engine.play.roster import Register, Roster, change_of
from ...engine.text.english import count
from ...engine.text.errors import BadInput
from ...events.envelope import Event
from ...events.game import Amended, Started
from ...events.roster import Retracted
from ..formats import jsonl
from ..formats.amber import game_text, write_game
from ..formats.plays import ForeignName, ForeignPlay, cells_of, has_ended, play_of
from ..model.identities import BGG, id_source, links, original_source
from ..model.queries import GameRef
from ..model.record import Record
from ..model.transfers import EXPORT_FORMATS, Exported
from ..store.faults import is_database
from ..store.listing import write_parquet
from ..store.safety.damage import Damage, described, find_damage, unaltered_roster
from ..store.store import Index, Store
from .journal import Journal, is_about_imports


def export(
    store: Store,
    refs: Sequence[GameRef] | None,
    form: str,
    out: BinaryIO,
    damage: Damage | None = None,
) -> Exported:
    """Write the games in `refs`, or with None all of them. An export holds every secret.

    `damage` is theirs, if it has been looked for already.
    """
    if form not in EXPORT_FORMATS:
        raise BadInput(f"There is no format {form}. Choose from {', '.join(EXPORT_FORMATS)}.")
    store.require()
    index = store.index_of(refs)
    if damage is None:
        damage = find_damage(store, index, everything=refs is None)
    sound = [game for game in index if game[0] not in damage]
    roster = Roster(unaltered_roster(store)) if 0 in damage else store.roster()
    if form == "parquet":
        write_parquet(store, [number for number, *_ in sound], out)
        done = Exported(len(sound))
    elif form in ("csv", "bgstats"):
        done = _export_results(
            store.records_of(sound, roster), roster, form, out, chosen=refs is not None
        )
    else:
        done = _export_logs(store, sound, roster, form, out, chosen=refs is not None)
    done.damaged = described(damage)
    return done


def _export_logs(
    store: Store, index: Index, roster: Roster, form: str, out: BinaryIO, chosen: bool
) -> Exported:
    if form == "jsonl":
        needed = (
            _needed(roster, store.records_of(index, roster)) if chosen else _whole_roster(roster)
        )
        out.write(jsonl.version_line(len(needed) + sum(last_seq for *_, last_seq in index)))
        out.write(jsonl.event_lines(needed))
    done = Exported()
    for record in store.records_of(index, roster):
        if form == "jsonl":
            out.write(jsonl.event_lines(record.log.events))
        elif record.problem and not chosen:
            done.warnings.append(
                f"Game {record.number} is left out: only JSONL holds unreadable games."
            )
            continue
        else:
            text = write_game(game_text(record), record.title)
            out.write(("\n" + text if done.games else text).encode())
        done.games += 1
        if record.has_live_secrets:
            done.warnings.append(f"Game {record.number} is not over, and this shows its secrets.")
    return done


def _export_results(
    records: Iterable[Record], roster: Roster, form: str, out: BinaryIO, chosen: bool
) -> Exported:
    """Games without their moves, for another app. Only `chosen` games may be uncounted."""
    from ..formats.bgstats.schema import SOURCE
    from ..formats.bgstats.writing import write_bgstats
    from ..formats.sheets.writing import write_csv

    done, left_out, their_ids = Exported(), 0, id_source(SOURCE)
    journal = Journal(roster.events)

    @cache
    def outside(register: Register, named: ForeignName) -> ForeignName:
        """With the id that BG Stats has for it, so that the app does not take it for new."""
        entry = register.get(named.id)
        if entry is None:
            return named
        bgg_id = next((int(key) for key in links(register, entry, BGG) if key.isdecimal()), None)
        theirs = links(register, entry, their_ids)
        keys = (key for key in theirs if register.linked(their_ids, key) is entry)
        return ForeignName(named.name, next(keys, entry.id), bgg_id)

    def plays() -> Iterator[ForeignPlay]:
        nonlocal left_out
        for record in records:
            if not (has_ended(record) and (chosen or record.counted)):
                left_out += 1
                continue
            play = play_of(record)
            if form == "bgstats":
                _with_original(play, record, journal)
            play.title = outside(roster.titles, play.title)
            for each in play.entrants:
                each.player = each.player and outside(roster.players, each.player)
            done.games += 1
            yield play

    if chosen:
        records = list(records)
        if unfinished := next((record for record in records if not has_ended(record)), None):
            raise BadInput(
                f"Game {unfinished.number} has no result, and {form} holds only results. "
                "Export it as amber or jsonl, or give --all for the games that are over."
            )
    if form == "csv":
        write_csv(plays(), out)
    else:
        listed = original_source(SOURCE)
        entries = (*roster.players.entries.values(), *roster.titles.entries.values())
        originals = (key for entry in entries for source, key in entry.links if source == listed)
        write_bgstats(plays(), originals, out)
    if left_out:
        done.warnings.append(
            f"Left out {count(left_out, 'game')}: unfinished, discarded, forked or simulated."
        )
    return done


def _with_original(play: ForeignPlay, record: Record, journal: Journal) -> None:
    """Give `play` its cells and, if it came from BG Stats, what it was there and has become."""
    from .importing.foreign.fields import ORIGINAL
    from .importing.foreign.merging import differences
    from .importing.foreign.updating import PlayUpdate
    from .importing.foreign.versions import versions_given

    play.cells = cells_of(record.game)
    given = versions_given(record.log, journal)
    last = next((each for each in reversed(given) if ORIGINAL in each.fields), None)
    if last is None:
        return
    since = PlayUpdate(record, last, given, record.roster, ours=False)
    changed = {name for name, _ in differences(since.theirs, since.mine)}
    if since.grid_edited:
        changed.add("Cells")
    play.original, play.changed = last.fields[ORIGINAL], frozenset(changed)
    if "Scoring" not in changed:
        play.scoring = cast(Scoring | None, last.fields.get("Scoring"))
    if not changed & {"Winners", "Players"} and last.fields.get("Winners") == "unmarked":
        play.winners = "unmarked"


def _whole_roster(roster: Roster) -> list[Event]:
    """All but the record of making this archive as a copy, so that a copy exports the same."""
    copying = {i.id for i in Journal(roster.events).imports if i.done.copy and not i.undos}
    return [event for event in roster.events if event.id not in copying]


def _needed(roster: Roster, records: Iterator[Record]) -> list[Event]:
    """The events about the players and titles of these games."""
    wanted: set[str | None] = set()
    for record in records:
        for event in record.log.events:
            payload = payload_of(event) if event.type in (Started.TYPE, Amended.TYPE) else None
            if isinstance(payload, Started | Amended) and payload.setup:
                wanted |= {payload.setup.title_id, *(seat.player for seat in payload.setup.seats)}
    related: set[str] = set()
    for register in (roster.players, roster.titles):
        for entry in filter(None, map(register.get, wanted)):
            related.update(member.id for member in register.family(entry))
    events = (e for e in roster.in_force() if not (is_about_imports(e) or e.type == Retracted.TYPE))
    return [e for e in events if (change := change_of(e)) is None or change.id in related]


@contextmanager
def replacing(path: Path, store: Store) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole. Never an archive's place."""
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            with path.open("wb") as device:
                yield device
            return
        target = Path(os.path.realpath(path))
        # Where letter case makes no difference, two spellings may be one file.
        both = target.exists() and store.path.exists()
        if target == store.path or (both and target.samefile(store.path)):
            raise BadInput(f"{path} is the archive itself. Choose another file.")
        if target.is_file() and is_database(target):
            raise BadInput(
                f"{path} is an archive or another database, and would be lost. To add games to "
                "an archive, export them to a file and `import` that with --db."
            )
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror or error}.") from None
