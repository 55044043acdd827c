"""Joining another archive's players and titles to ours."""

from collections.abc import Iterator

from msgspec.structs import replace

from ....engine.play.roster import Entry, Register, Roster, change_of, retracted_by
from ....engine.text.audience import worded
from ....engine.text.errors import BadInput
from ....engine.text.seats import clean_name
from ....engine.text.shells import shell_line
from ....events.envelope import Event
from ....events.roster import Created, Linked, Merged, Renamed
from ...editing.enrolment import IMPORTED_NAME
from ...editing.roster import apart, declare
from ...formats.jsonl import EventStream, differ
from ...formats.text import FileError
from ...model.identities import derived_id, find_title
from ..journal import is_about_imports
from .agreeing import KINDS, Agreement
from .grouping import regroup
from .job import ImportJob
from .namesakes import Namesakes
from .settling import restate


def join_roster(job: ImportJob, stream: EventStream) -> None:
    """Keep the other archive's events as they are, and add what makes the two agree."""
    changes, enrolment, roster = job.changes, job.enrolment, job.changes.roster
    _check(job, stream)
    mine, theirs = Roster(roster.events), Roster(stream.events)
    matches = [*_matches(job, theirs.players), *_matches(job, theirs.titles)]
    strangers = [entry for entry in theirs.players if _is_stranger(entry, theirs.players, mine)]
    _take_events(job, stream)
    told = [entry for entry in strangers if enrolment.is_overridden(entry.name)]
    told += _part_mismatched(job, mine.players, theirs.players)
    if mine.events:
        for kind in KINDS:
            regroup(job, kind, mine, theirs)
        Agreement(job, mine, theirs).reach()
    for register, entry, match in matches:
        if entry not in told:
            restate(changes, Merged(register.kind, entry.id, match.id))
            if register.kind == "player":
                enrolment.matched[entry.name] = match
    for entry in told:
        _follow_override(job, entry, mine.players)
    if mine.events:
        for kind in KINDS:
            Namesakes(job, kind, mine, theirs).settle()
    for entry in strangers:
        here = roster.players.entries.get(entry.id)
        if here and here.merged_into is None and _is_stranger(here, roster.players, mine):
            enrolment.created[here.id] = here


def _is_stranger(entry: Entry, register: Register, mine: Roster) -> bool:
    ours = mine.register(register.kind).entries
    return not any(member.id in ours for member in register.family(entry))


def _part_mismatched(job: ImportJob, mine: Register, theirs: Register) -> list[Entry]:
    """Those of the file whom `--player` takes from one of ours that they were matched with."""
    parted = []
    for entry in theirs:
        name, here = job.enrolment.override(entry.name), mine.get(entry.id)
        if name is None or here is None or (target := mine.find(name)) is here:
            continue
        if target and theirs.get(target.id):
            job.report.messages.append(
                f"{entry.name} and {target.name} are two players in the file too, and stay so."
            )
        elif here.id == entry.id:
            fix = shell_line(
                "amberlog", "players", "merge" if target else "rename", here.name, name
            )
            job.warn(
                None,
                f"The file's {entry.name} is your {here.name} already."
                + worded(f" If two people were taken for one, `unmerge` them. Otherwise: {fix}"),
            )
        else:
            leaving = [member.id for member in theirs.family(entry)]
            leaving = [entry.id] if here.id in leaving else leaving
            staying = [member.id for member in mine.family(here) if member.id not in leaving]
            declare(job.changes, apart("player", leaving, staying))
            parted.append(entry)
    return parted


def _follow_override(job: ImportJob, entry: Entry, mine: Register) -> None:
    """Make the file's player the one that `--player` names, and not our own of their name."""
    enrolment, players = job.enrolment, job.changes.roster.players
    name, here = clean_name(enrolment.override(entry.name) or ""), players.get(entry.id)
    if here is None:
        return
    mine.check_clear(name)
    known, namesake = mine.find(name), mine.find(entry.name)
    target = players.get(known.id) if known else players.find(name)
    if target is None:
        declare(job.changes, [Renamed("player", here.id, name)])
    elif target is not here:
        declare(job.changes, [Merged("player", here.id, target.id)])
    if known and target:
        enrolment.matched[entry.name] = target
    if namesake and players.get(namesake.id) is not players.get(here.id):
        declare(job.changes, apart("player", [here.id], [namesake.id]))
    enrolment.remember(entry.name, target or here)


def _check(job: ImportJob, stream: EventStream) -> None:
    known = {event.id: event for event in job.changes.roster.events}
    for event, line in zip(stream.events, stream.lines, strict=True):
        try:
            if differ(event, known.setdefault(event.id, event)):
                raise BadInput("This event differs from another with the same id.")
            change = change_of(event)
            if isinstance(change, Created | Renamed):
                clean_name(change.name)
        except BadInput as error:
            raise FileError(job.path, line, error) from None


def _take_events(job: ImportJob, stream: EventStream) -> None:
    changes, roster = job.changes, job.changes.roster
    have = {event.id for event in roster.events}
    for event in _to_take(job, stream):
        if event.id not in have:
            have.add(event.id)
            changes.change_roster(event)


def _to_take(job: ImportJob, stream: EventStream) -> list[Event]:
    """Their events, with new ids for those that an undone import brought before.

    They may not retract what is here already, since games of ours may rest on it. Their
    record of imports is not ours to list or undo, unless this archive begins as their copy.
    """
    roster = job.changes.roster
    ours = {event.id for event in roster.events}
    gone = {identity for event in stream.events for identity in retracted_by(event)}
    events = []
    for event in stream.events:
        identity = event.id
        while identity in roster.retracted and event.id not in gone:
            identity = derived_id(f"again/{identity}")
        if ours.isdisjoint(retracted_by(event)) and not (ours and _is_not_for_us(job, event)):
            events.append(event if identity == event.id else replace(event, id=identity))
    return events


def _is_not_for_us(job: ImportJob, event: Event) -> bool:
    """Their record of imports, and what their `--player` said of a name that is in use here."""
    if is_about_imports(event):
        return True
    change = change_of(event)
    if job.restoring or not (isinstance(change, Linked) and change.source == IMPORTED_NAME):
        return False
    players = job.changes.roster.players
    return bool(players.linked(IMPORTED_NAME, change.key) or players.meanings(change.key))


def _matches(job: ImportJob, theirs: Register) -> Iterator[tuple[Register, Entry, Entry]]:
    """Those of theirs who are strangers by id, each with ours of the same name."""
    roster = job.changes.roster
    ours = roster.register(theirs.kind)
    taken = {entry.id for identity in theirs.entries if (entry := ours.get(identity))}
    for entry in theirs:
        if not _is_stranger(entry, theirs, roster):
            continue
        if theirs.kind == "player":
            match = job.enrolment.find_player(entry.name)
        else:
            linked = (ours.linked(*link) for link in entry.links)
            match = next(filter(None, linked), None) or find_title(roster, entry.name)
        if match and match.id not in taken:
            taken.add(match.id)
            yield theirs, entry, match
