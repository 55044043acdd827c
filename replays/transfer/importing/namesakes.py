"""After two rosters are joined, seeing that no name passes unnoticed from one to another.

The fold numbers namesakes in the order that it meets them, which differs between archives. So they
get letters instead, and their bare name is refused until a person says whose it is.
"""

from collections import defaultdict
from itertools import count, product
from string import ascii_lowercase

from ....engine.play.roster import ALSO, Claim, Entry, Register, Roster
from ....engine.text.audience import worded
from ....engine.text.english import listing
from ....engine.text.limits import NAME_LENGTH
from ....engine.text.seats import name_key
from ....events.roster import Kind, Linked, Renamed
from ...editing.roster import declare, keeping_number
from .agreeing import counterparts
from .job import ImportJob
from .settling import by_a_person, restate


class Namesakes:
    """`mine` is our roster from before the file's events were added to it."""

    def __init__(self, job: ImportJob, kind: Kind, mine: Roster, theirs: Roster) -> None:
        self._job, self._kind = job, kind
        self._now = job.changes.roster.register(kind)
        self._was, self._there = mine.register(kind), theirs.register(kind)
        self._sent = {event.id for event in theirs.events}

    def settle(self) -> None:
        wanting = defaultdict(list)
        for entry in self._now:
            wanting[name_key(entry.wanted)].append(entry)
        for key, entries in sorted(wanting.items()):
            if (entries[1:] and any(map(self._is_renumbered, entries))) or any(
                self._usurps(entry, key) for entry in entries
            ):
                for entry in sorted(entries, key=lambda each: self._claims(each, key)):
                    restate(self._job.changes, Renamed(self._kind, entry.id, self._lettered(entry)))
        self._drop_numbers()
        self._keep_names()
        self._report()

    def _claims(self, entry: Entry, key: str) -> list[Claim]:
        claims = self._now.claims.get(key, ())
        return sorted(claim for claim in claims if self._now.get(claim.id) is entry)

    def _is_renumbered(self, entry: Entry) -> bool:
        """Whether either archive shows it under another number."""
        return any(
            each.wanted == entry.wanted and each.name != entry.name
            for side in (self._was, self._there)
            for each in counterparts(entry, self._now, side)
        )

    def _owner(self, key: str) -> Entry | None:
        """Whom the name meant here, if it was given to them and not just merged into them."""
        meant = self._was.find(key)
        owner = meant and self._now.get(meant.id)
        return owner if owner and self._claims(owner, key) else None

    def _was_known(self, owner: Entry, key: str) -> bool:
        return any(claim.event in self._sent for claim in self._claims(owner, key))

    def _usurps(self, entry: Entry, key: str) -> bool:
        """Whether it would have a name that meant another here, though nobody moved the name."""
        owner = self._owner(key)
        if owner is None or owner is entry or name_key(entry.name) != key:
            return False
        chosen = any(
            claim.type == Renamed.TYPE and by_a_person(claim.event)
            for claim in self._claims(entry, key)
        )
        return not (chosen and self._was_known(owner, key))

    def _lettered(self, entry: Entry) -> str:
        """Its name with the first letters that nobody else has had."""
        marks = ("".join(each) for n in count(1) for each in product(ascii_lowercase, repeat=n))
        names = (f"{entry.wanted[: NAME_LENGTH - 3 - len(m)].rstrip()} ({m})" for m in marks)
        return next(
            name for name in names if all(each is entry for each in self._now.meanings(name))
        )

    def _drop_numbers(self) -> None:
        """Those that came from meeting a namesake on the way, who has another name by now."""
        while needless := [
            entry
            for entry in self._now
            if entry.name != entry.wanted == self._now.free_name(entry.wanted)
            and self._is_renumbered(entry)
        ]:
            restate(self._job.changes, Renamed(self._kind, needless[0].id, needless[0].wanted))

    def _keep_names(self) -> None:
        """Ours keep a claim to a number that they lose, and to an alias taken unknowingly."""
        for entry in self._was:
            now = self._now.get(entry.id)
            if now and now.name != entry.name and not self._claims(now, name_key(entry.name)):
                declare(self._job.changes, keeping_number(self._kind, entry))
        for key in self._was.claims:
            owner, meant = self._owner(key), self._now.meanings(key)
            if owner and owner not in meant and not self._was_known(owner, key):
                name = self._spelled(key)
                declare(self._job.changes, [Linked(self._kind, owner.id, ALSO, name)])

    def _spelled(self, key: str) -> str:
        members = (m for each in self._was.meanings(key) for m in self._was.family(each))
        names = (name for each in members for name in (each.name, each.wanted, *each.aliases))
        return next((name for name in names if name_key(name) == key), key)

    def _report(self) -> None:
        now, was, say = self._now, self._was, self._job.report.messages.append
        for entry in was:
            here = now.get(entry.id) or entry
            if here.name != entry.name:
                there = self._there.get(entry.id)
                why = "as in the file" if there and there.name == here.name else "to avoid a mix-up"
                say(f"{entry.name} is now {here.name}, {why}.")
            if (parts := _names_of(was.family(entry), now))[1:]:
                say(f"{entry.name} was taken for one {self._kind}, but is {listing(parts)}.")
        for key in dict.fromkeys([*was.claims, *(name_key(entry.name) for entry in was)]):
            before, after = _names_of(was.meanings(key), now), _names_of(now.meanings(key), now)
            if after and set(after) != set(before):
                name = self._spelled(key)
                if after[1:]:
                    fix = worded(f" `{self._kind}s rename` gives them better names.")
                    fix = fix if any(each.startswith(f"{name} (") for each in after) else ""
                    reason = f"{name} could now be {listing(after, 'or')}, so say which.{fix}"
                else:
                    others = listing([each for each in before if each not in after], "or")
                    reason = f"The name {name} now means {after[0]}, and not {others}."
                self._job.warn(None, reason)


def _names_of(entries: list[Entry], now: Register) -> list[str]:
    return list(dict.fromkeys(here.name for each in entries if (here := now.get(each.id))))
