"""Bringing what is newer and still sound from an archive into the backup that will replace it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ...events.envelope import Event
from ..formats.jsonl import event_lines, version_line
from ..model.transfers import ImportOptions, ImportReport, Restored
from ..store.changes import Changes, change
from ..store.safety.damage import Damage, sound_beginning, unaltered_roster
from ..store.safety.recency import copy_recency
from ..store.store import Store
from .exporting import export
from .importing.files import import_file
from .journal import is_about_imports


def bring_over(old: Store, damage: Damage, mended: Store, done: Restored) -> None:
    index, roster = old.index(), unaltered_roster(old)
    uuids = {number: uuid for number, uuid, _ in index if number in damage}
    beginnings = [sound_beginning(old, *game) for game in uuids.items()]
    with TemporaryDirectory(prefix="amberlog-") as folder:
        saved = Path(folder, "the former archive")
        with saved.open("wb") as out:
            export(old, None, "jsonl", out, damage)
        # If the archive only went on from the backup, its roster needs no joining, which would
        # bring back the players of an import that has been undone since.
        if {event.id for event in mended.roster().events} <= {event.id for event in roster}:
            _add_to_roster(mended, roster)
        reports = [_join(mended, saved)]
        if events := sum(map(len, beginnings)):
            saved.write_bytes(b"".join([version_line(events), *map(event_lines, beginnings)]))
            reports.append(_join(mended, saved))
    # Joining leaves out the file's own record of imports, but here those were ours.
    _add_to_roster(mended, [event for event in roster if is_about_imports(event)])
    copy_recency(old, mended)
    done.newer = sum(report.added + report.updated for report in reports)
    now = {uuid: (number, length) for number, uuid, length in mended.index()} if damage else {}
    lengths = {number: length for number, _, length in index}
    for number, faults in sorted(damage.items()):
        fate = _fate(number, lengths.get(number), now.get(uuids.get(number, "")))
        done.warnings.append(" ".join([*faults, fate]))
    done.warnings += (fault for report in reports for fault in report.bad)


def _join(mended: Store, saved: Path) -> ImportReport:
    return import_file(mended, saved, ImportOptions(skip_bad=True), journaled=False)


def _add_to_roster(mended: Store, events: list[Event]) -> None:
    def plan(changes: Changes) -> None:
        have = {event.id for event in changes.roster.events}
        for event in events:
            if event.id not in have:
                changes.change_roster(event)

    change(mended, plan)


def _fate(number: int, length: int | None, now: tuple[int, int] | None) -> str:
    """What became of a damaged game of `length` events. `now` is its number and length here."""
    if not number:
        return "A name or a merge since the backup may be lost."
    if length is None:
        return "What it gained since the backup is lost."
    if now is None:
        return "The backup does not have it, so it is lost."
    if now[1] >= length:
        return f"It is whole again, as game {now[0]}."
    return f"It is back as game {now[0]}, with the first {now[1]:,} of its {length:,} events."
