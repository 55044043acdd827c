"""After two rosters are joined, bringing ours to agree on each one's name, scoring and card."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ....engine.play.roster import Entry, Register, Roster, change_of
from ....events.envelope import Event
from ....events.roster import Carded, Kind, Merged, Renamed, RosterChange, Scored
from .job import ImportJob
from .settling import Swap, restate

KINDS: tuple[Kind, ...] = ("player", "title")


def counterparts(entry: Entry, now: Register, side: Register) -> list[Entry]:
    """Those whom one `side` listed that are `entry` now, beginning with the one of its own id."""
    known = (side.entries.get(member.id) for member in now.family(entry))
    return [each for each in known if each and each.merged_into is None]


class _Side:
    """One archive's roster as it was, with the changes to each player or title."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._changes: dict[str, list[tuple[int, Event, RosterChange]]] = defaultdict(list)
        for place, event in enumerate(roster.in_force()):
            change = change_of(event)
            if isinstance(change, Renamed | Merged | Scored | Carded):
                self._changes[change.id].append((place, event, change))

    def setting(self, ids: Iterable[str], *kinds: type[RosterChange]) -> list[Event]:
        found = sorted((each for i in ids for each in self._changes.get(i, ())), key=lambda e: e[0])
        return [event for _, event, change in found if isinstance(change, kinds)]


class Agreement:
    """`mine` is our roster from before the file's events were added to it."""

    def __init__(self, job: ImportJob, mine: Roster, theirs: Roster) -> None:
        self._job, self._now = job, job.changes.roster
        self._sides = _Side(mine), _Side(theirs)
        self._swap = Swap({e.id for e in mine.events}, {e.id for e in theirs.events})

    def reach(self) -> None:
        for kind in KINDS:
            register = self._now.register(kind)
            for now in list(register):
                was, there = (
                    counterparts(now, register, side.roster.register(kind)) for side in self._sides
                )
                # A side that took this one for somebody else has no say.
                if was or there:
                    self._on_entry(kind, (was or there)[0], (there or was)[0], now)

    def _on_entry(self, kind: Kind, was: Entry, there: Entry, now: Entry) -> None:
        """The two may each know one person by another id, so a change to any of them counts."""
        family = [member.id for member in self._now.register(kind).family(now)]

        def setting(*changes: type[RosterChange]) -> tuple[list[Event], list[Event]]:
            mine, theirs = (side.setting(family, *changes) for side in self._sides)
            return mine, theirs

        def chosen(change: type[RosterChange], value: Callable[[Entry], str | None]) -> str | None:
            if value(was) == value(there):
                return value(was)
            mine, theirs = setting(change)
            if change is Renamed and not self._swap.has_news(mine, theirs):
                mine, theirs = setting(Renamed, Merged)  # A merge chooses a name too.
            if [event.id for event in mine] == [event.id for event in theirs]:
                return max(value(was), value(there), key=lambda each: each or "")
            return value(was) if self._swap.mine_stands(mine, theirs) else value(there)

        changes = self._job.changes
        if (name := chosen(Renamed, lambda entry: entry.wanted)) and name != now.wanted:
            restate(changes, Renamed(kind, now.id, name))
        if name != there.wanted and self._swap.is_disputed(*setting(Renamed)):
            self._job.warn(None, f"{was.name} keeps that name; the file has {there.name}.")
        if (scoring := chosen(Scored, lambda entry: entry.scoring)) and scoring != now.scoring:
            restate(changes, Scored(kind, now.id, scoring))
        if (card := chosen(Carded, lambda entry: entry.scorecard)) != now.scorecard:
            restate(changes, Carded(kind, now.id, card))
