"""After two rosters are joined, bringing ours to agree on who is who.

Who is one with whom is worked out from what was said and when, which is the same in every archive.
That two are apart stands until a person merges them. A merge by an import is only a guess.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct

from ....engine.play.roster import APART, Register, Roster, change_of
from ....engine.text.audience import worded
from ....engine.text.english import listing
from ....events.roster import Kind, Linked, Merged, Unmerged
from ...editing.roster import apart, declare
from ...store.lookups import shared_games
from .agreeing import counterparts
from .job import ImportJob
from .settling import by_a_person, restate

_Groups = dict[str, frozenset[str]]


class _Said(Struct, frozen=True, order=True):
    """That two are the `same`, or that they are not."""

    at: str
    event: str
    one: str
    other: str
    same: bool


def regroup(job: ImportJob, kind: Kind, mine: Roster, theirs: Roster) -> None:
    """`mine` is our roster from before the file's events were added to it."""
    roster, had = job.changes.roster, {event.id for event in mine.events}
    now, was, there = (each.register(kind) for each in (roster, mine, theirs))
    for ids, said in _circles(_statements(roster, kind)).items():
        if all(each.event in had for each in said) and all(
            _agree(ids, now, side) for side in (was, there)
        ):
            continue
        groups = _groups(said)
        while kind == "player" and (two := _at_one_table(job, groups, was)):
            declare(job.changes, apart(kind, two[:1], two[1:]))
            last = roster.events[-1]
            said.append(_Said(max(last.at, said[-1].at) + "+", last.id, *two, same=False))
            groups = _groups(said)
        _make(job, now, {each: groups.get(each, frozenset([each])) for each in sorted(ids)})
    _announce(job, now, was)


def _statements(roster: Roster, kind: Kind) -> list[_Said]:
    said, unmerges = [], []
    for event in roster.in_force():
        match change_of(event):
            case Merged(id=one, into=other):
                said.append(_Said(event.at, event.id, one, other, same=True))
            case Linked(id=one, source=source, key=other) if source == APART:
                said.append(_Said(event.at, event.id, one, other, same=False))
            case Unmerged(id=one) if by_a_person(event.id):
                unmerges.append((event, one))
    # Earlier releases did not say from whom one was unmerged.
    for event, one in unmerges:
        last = max((each for each in said if each.one == one and each.at <= event.at), default=None)
        if last and last.same:
            said.append(_Said(event.at, event.id, one, last.other, same=False))
    known = roster.register(kind).entries
    return sorted(each for each in said if each.one in known and each.other in known)


def _circles(said: Sequence[_Said]) -> dict[frozenset[str], list[_Said]]:
    """Those whom any merges connect, with all that was said among them."""
    groups = _joined((each for each in said if each.same), ())
    circles = defaultdict(list)
    for each in said:
        if each.other in groups.get(each.one, ()):
            circles[groups[each.one]].append(each)
    return circles


def _agree(ids: Iterable[str], now: Register, side: Register) -> bool:
    pairs = {(now.id_of(each), side.id_of(each)) for each in ids if each in side.entries}
    return len(pairs) == len({here for here, _ in pairs}) == len({there for _, there in pairs})


def _groups(said: Sequence[_Said]) -> _Groups:
    """A person's merges count first, from the latest back, and then the guesses."""
    merges: list[_Said] = []
    parted: list[_Said] = []
    for each in said:
        if not each.same:
            parted.append(each)
        elif by_a_person(each.event):
            if parted:
                sides = _sides(_joined(merges, parted), each)
                parted = [earlier for earlier in parted if not _lies_between(earlier, *sides)]
            merges.insert(0, each)
        else:
            merges.append(each)
    return _joined(merges, parted)


def _joined(merges: Iterable[_Said], parted: Sequence[_Said]) -> _Groups:
    groups: _Groups = {}
    for merge in merges:
        one, other = _sides(groups, merge)
        if not any(_lies_between(each, one, other) for each in parted):
            groups |= dict.fromkeys(one | other, one | other)
    return groups


def _sides(groups: _Groups, said: _Said) -> tuple[frozenset[str], frozenset[str]]:
    one, other = (groups.get(each, frozenset([each])) for each in (said.one, said.other))
    return one, other


def _lies_between(said: _Said, one: frozenset[str], other: frozenset[str]) -> bool:
    return (said.one in one and said.other in other) or (said.one in other and said.other in one)


def _at_one_table(job: ImportJob, groups: _Groups, was: Register) -> tuple[str, str] | None:
    """Two of a group who sat in one game here, which the other archive could not know."""
    for group in set(groups.values()):
        for one, other in combinations((entry for entry in was if entry.id in group), 2):
            if both := shared_games(job.changes.store, was, one, other):
                reason = f"{one.name} and {other.name} stay apart: both sat in game {both[0]}."
                job.warn(None, f"{reason} The file merges them.")
                return one.id, other.id
    return None


def _make(job: ImportJob, now: Register, groups: _Groups) -> None:
    for identity, group in groups.items():
        if now.entries[identity].merged_into not in (None, *group):
            restate(job.changes, Unmerged(now.kind, identity))
    for identity, group in groups.items():
        one, head = now.get(identity), now.get(min(group))
        if one and head and one is not head:
            restate(job.changes, Merged(now.kind, one.id, head.id))


def _announce(job: ImportJob, now: Register, was: Register) -> None:
    """Each merge that came with the file."""
    matched = []
    for entry in now:
        names = [each.name for each in counterparts(entry, now, was)]
        if names[1:]:
            job.report.messages.append(f"{listing(names)} are now one {now.kind}, as in the file.")
        elif names and any(member.id not in was.entries for member in now.family(entry)):
            matched += names
    if matched:
        undoing = worded(f" `{now.kind}s unmerge` separates two that are not one.")
        job.report.messages.append(
            f"The file merges {now.kind}s of its own with your {listing(matched)}.{undoing}"
        )
