"""Renaming, merging and unmerging players and titles, and giving them other names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from itertools import product

from msgspec.structs import replace

from ...engine.play.registry import full_titles
from ...engine.play.roster import ALIAS, ALSO, APART, Entry, Register
from ...engine.text.audience import worded
from ...engine.text.english import count, listing
from ...engine.text.errors import BadInput, NotFound, did_you_mean
from ...engine.text.seats import clean_name, name_key
from ...events.envelope import ROSTER
from ...events.game import Setup
from ...events.roster import Created, Kind, Linked, Merged, Renamed, RosterChange, Unmerged
from ..model.identities import RosterReceipt, find_title, ruleset_title_id
from ..model.stamps import stamp, timestamp
from ..store.changes import Changes
from ..store.lookups import shared_games
from ..store.provenance import identities_in_play
from ..store.store import Store

_GUEST = re.compile(r"\?|guest [0-9]+")


def declare(changes: Changes, said: Sequence[RosterChange]) -> None:
    """Store changes under one time, after all that is known even if a friend's clock is fast."""
    latest = max((event.at for event in changes.roster.events), default="")
    for event in stamp(ROSTER, 0, said):
        at = event.at
        if at <= latest:
            with suppress(OverflowError, ValueError):
                at = timestamp(datetime.fromisoformat(latest) + timedelta(microseconds=1))
        changes.change_roster(replace(event, at=at))


def apart(kind: Kind, some: Iterable[str], others: Iterable[str]) -> list[Linked]:
    """What tells other archives that none of `some` is any of `others`."""
    return [Linked(kind, one, APART, other) for one, other in product(some, others)]


def keeping_number(kind: Kind, entry: Entry) -> list[Linked]:
    """What keeps a name such as `Sam (2)` working, where no event gave the number."""
    return [] if entry.name == entry.wanted else [Linked(kind, entry.id, ALSO, entry.name)]


class _RosterEdit:
    """One change to one register."""

    def __init__(self, changes: Changes, kind: Kind) -> None:
        self.changes = changes
        self.kind = kind
        self.register = changes.roster.register(kind)

    def find(self, name: str) -> Entry | None:
        titles = self.kind == "title"
        return find_title(self.changes.roster, name) if titles else self.register.find(name)

    def named(self, name: str) -> Entry:
        return self.find(name) or self.register.named(name)

    def claim(self, entry: Entry, name: str, take: bool) -> str:
        """`name` as it is stored, if `entry` may have it."""
        name = clean_name(name)
        if self.kind == "player" and _GUEST.fullmatch(name_key(name)):
            raise BadInput(f"{name} means an anonymous guest. Choose another name.")
        holder = self.find(name)
        if holder and holder is not entry and self._gives_way(holder, name):
            self.changes.change_roster(Renamed(self.kind, holder.id, self.register.free_name(name)))
            return name
        if holder is None or holder is entry:
            return name
        command = f': amberlog {self.kind}s merge "{entry.name}" "{holder.name}"'
        merge = "If they are one" + worded(command, page=", merge them.")
        if name_key(name) not in map(name_key, self.register.other_names(holder)):
            raise BadInput(f"There is already a {self.kind} called {holder.name}. {merge}")
        if not take:
            moving = worded("; --take moves it")
            raise BadInput(f"{name} is another name of {holder.name}{moving}. {merge}")
        return name

    def _gives_way(self, holder: Entry, name: str) -> bool:
        """One who has left the lists for want of games does not hold on to a name."""
        is_own = name_key(holder.name) == name_key(name) and not _has_rules(self.register, holder)
        return is_own and holder.id not in identities_in_play(self.changes.store)

    def games(self, *entries: Entry) -> list[int]:
        return shared_games(self.changes.store, self.register, *entries)

    def finish(self, entry: Entry, message: str) -> RosterReceipt:
        self.changes.write()
        aliases, games = self.register.other_names(entry), len(self.games(entry))
        message += f" {entry.name} has {count(games, 'game')}."
        return RosterReceipt(entry.id, entry.name, aliases, games, message)


@contextmanager
def _editing(store: Store, kind: Kind) -> Iterator[_RosterEdit]:
    """All under the lock, so that no game can seat both players between check and merge."""
    store.require()
    with store.session(write=True), Changes(store) as changes:
        yield _RosterEdit(changes, kind)


def rename(store: Store, kind: Kind, old: str, new: str, take: bool = False) -> RosterReceipt:
    """The old name stays as an alias. `take` allows a name that is another's alias."""
    with _editing(store, kind) as edit:
        entry = edit.named(old)
        was, new = entry.name, edit.claim(entry, new, take)
        if new == was:
            return edit.finish(entry, "That is the name already.")
        declare(edit.changes, [*keeping_number(kind, entry), Renamed(kind, entry.id, new)])
        if edit.register.find(was) is not entry:
            return edit.finish(entry, f"{was} is now {new}. Another has had the old name too.")
        return edit.finish(entry, f"{was} is now {new}, and the old name still works.")


def alias(store: Store, kind: Kind, name: str, other: str, take: bool = False) -> RosterReceipt:
    """Let `other` mean `name` too. `take` allows a name that is another's alias."""
    with _editing(store, kind) as edit:
        entry = edit.named(name)
        other = edit.claim(entry, other, take)
        if edit.register.find(other) is entry:
            return edit.finish(entry, f"{other} already means {entry.name}.")
        declare(edit.changes, [Linked(kind, entry.id, ALIAS, other)])
        return edit.finish(entry, f"{other} now means {entry.name}.")


def merge(store: Store, kind: Kind, name: str, into: str) -> RosterReceipt:
    """Count the games of `name` as those of `into`, until `unmerge`."""
    with _editing(store, kind) as edit:
        entry, target = edit.named(name), edit.named(into)
        if entry is target:
            raise BadInput(f"{name} and {into} are already one {kind}, {target.name}.")
        if both := edit.games(entry, target):
            more = f" and {len(both) - 1:,} more" if both[1:] else ""
            raise BadInput(
                f"{entry.name} and {target.name} both sat in game {both[0]}{more}, so they are "
                "two people. If that is a mistake"
                + worded(f": amberlog amend {both[0]} --edit", page=", edit that play.")
            )
        if _has_rules(edit.register, entry) and _has_rules(edit.register, target):
            raise BadInput(f"{entry.name} and {target.name} each have rules, and must stay apart.")
        declare(edit.changes, [*keeping_number(kind, entry), Merged(kind, entry.id, target.id)])
        undoing = worded("; `unmerge` undoes it")
        return edit.finish(target, f"Merged {entry.name} into {target.name}{undoing}.")


def _has_rules(register: Register, entry: Entry) -> bool:
    ruled = set(map(ruleset_title_id, full_titles().values()))
    return any(member.id in ruled for member in register.family(entry))


def unmerge(store: Store, kind: Kind, name: str) -> RosterReceipt:
    """Give `name` its own games back. Games begun since the merge stay where they are."""
    with _editing(store, kind) as edit:
        entry = _merged(edit, name)
        target = edit.register.get(entry.id) or entry
        leaving = [member.id for member in edit.register.family(entry)]
        staying = [each.id for each in edit.register.family(target) if each.id not in leaving]
        declare(edit.changes, [Unmerged(kind, entry.id), *apart(kind, leaving, staying)])
        return edit.finish(entry, f"{entry.name} and {target.name} are two {kind}s again.")


def _merged(edit: _RosterEdit, name: str) -> Entry:
    """The merged entry that was called `name`, or the only one that is merged into `name`."""
    key = name_key(name)
    merged = [entry for entry in edit.register.entries.values() if entry.merged_into]
    found = [entry for entry in merged if name_key(entry.name) == key]
    found = found or [entry for entry in merged if key in map(name_key, entry.aliases)]
    if found:
        return found[-1]
    target = edit.find(name)
    if target is None:
        hint = did_you_mean(name, (entry.name for entry in merged))
        raise NotFound(f"There is no merged {edit.kind} called {name}.{hint}")
    absorbed = [entry for entry in merged if entry.merged_into == target.id]
    if not absorbed:
        raise BadInput(f"{target.name} is not merged with another {edit.kind}.")
    if absorbed[1:]:
        names = listing((entry.name for entry in absorbed), "or")
        raise BadInput(f"Several are merged into {target.name}. Name one to unmerge: {names}.")
    return absorbed[0]


def bring_back(changes: Changes, setup: Setup | None) -> None:
    """Create a game's title and players again, if they went when its import was undone."""
    if setup is None:
        return
    players, titles = changes.roster.players, changes.roster.titles
    seated = [(players, seat.player, seat.name) for seat in setup.seats]
    for register, identity, name in [(titles, setup.title_id, setup.title), *seated]:
        if identity and identity in register.forgotten and identity not in register.entries:
            namesake = register.find(name)
            changes.change_roster(Created(register.kind, identity, name))
            if namesake and all(register.get(other) is not namesake for _, other, _ in seated):
                changes.change_roster(Merged(register.kind, identity, namesake.id))
