"""Who the players and what the titles are: the fold of the archive-wide stream."""

from collections.abc import Iterable, Iterator

from msgspec import DecodeError, Struct

from ...events.codec import Codec
from ...events.envelope import Event
from ...events.game import Setup
from ...events.roster import (
    ROSTER_EVENTS,
    Carded,
    Created,
    Kind,
    Linked,
    Merged,
    Renamed,
    Retracted,
    RosterChange,
    Scored,
    Unmerged,
)
from ..text.audience import worded
from ..text.english import listing
from ..text.errors import BadInput, NotFound, did_you_mean
from ..text.seats import Seats, name_key

ALIAS = "alias"
"""The `source` of a link that gives another name, and takes it from all who had it before."""
ALSO = "also"
"""The `source` of a link that gives another name, and takes it from nobody."""
APART = "apart"
"""The `source` of a link whose key is the id of somebody else, whatever their names suggest."""

_CODEC: Codec[RosterChange] = Codec(ROSTER_EVENTS)
_RETRACTIONS = Codec([Retracted])


def change_of(event: Event) -> RosterChange | None:
    """The content of a roster event, or None for a type that is not known."""
    try:
        return _CODEC.decode(event.type, event.v, event.data)
    except DecodeError as error:
        raise BadInput(f"Event {event.seq} ({event.type}) is damaged: {error}.") from None


def retracted_by(event: Event) -> tuple[str, ...]:
    """The ids of the events that this one takes back, if any."""
    try:
        found = _RETRACTIONS.decode(event.type, event.v, event.data)
    except DecodeError:
        return ()
    return found.events if found else ()


class Entry(Struct):
    """A player or a title. `aliases` are its own other names; `links` its ids elsewhere.

    `name` is the one that it `wanted`, with a number if another had that already.
    """

    id: str
    name: str
    aliases: list[str] = []
    links: list[tuple[str, str]] = []
    merged_into: str | None = None
    scoring: str | None = None
    scorecard: str | None = None
    wanted: str = ""


class Claim(Struct, frozen=True, order=True):
    """An event that gave a name to the entry `id`. They sort alike in every archive."""

    at: str
    takes: bool
    event: str
    type: str
    id: str


class Register:
    """All the players, or all the titles. Any sequence of events gives them unique names."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.clear()

    def clear(self) -> None:
        self.entries: dict[str, Entry] = {}
        self.forgotten: set[str] = set()
        """The ids of those whose creation was retracted. Discarded games may still have them."""
        self._names: dict[str, Entry] = {}
        self.claims: dict[str, list[Claim]] = {}
        """All who were ever given each name, by its key."""
        self._numbered: dict[str, Entry] = {}
        """Former names such as `Sam (2)`. In older archives no event claims them."""
        self._links: dict[tuple[str, str], Entry] = {}
        self._absorbed: dict[str, list[Entry]] = {}

    def __iter__(self) -> Iterator[Entry]:
        """Every entry that is not merged into another."""
        return (entry for entry in self.entries.values() if entry.merged_into is None)

    def get(self, identity: str | None) -> Entry | None:
        """The entry with this id, or the one that it is merged into."""
        entry = self.entries.get(identity or "")
        while entry is not None and entry.merged_into is not None:
            entry = self.entries[entry.merged_into]
        return entry

    def id_of(self, identity: str | None) -> str | None:
        """The id that games with this one are counted under."""
        entry = self.get(identity)
        return entry.id if entry else identity if identity in self.forgotten else None

    def find(self, name: str) -> Entry | None:
        """The entry with this name, or else the only one with this alias."""
        found = self.meanings(name)
        return found[0] if len(found) == 1 else None

    def meanings(self, name: str) -> list[Entry]:
        """The entry with this name, or else all who have had it since it was last taken."""
        key = name_key(name)
        if key in self._names:
            return [self._names[key]]
        if key not in self.claims and key in self._numbered:
            return list(filter(None, [self.get(self._numbered[key].id)]))
        found: dict[str, Entry] = {}
        for claim in sorted(self.claims.get(key, ())):
            if claim.takes:
                found.clear()
            if entry := self.get(claim.id):
                found[entry.id] = entry
        return list(found.values())

    def check_clear(self, name: str) -> None:
        """Refuse a name that could mean several."""
        names = [entry.name for entry in self.meanings(name)]
        if names[1:]:
            fix = worded(f' To keep it for one: amberlog {self.kind}s alias "{names[0]}" "{name}"')
            raise BadInput(f"{name} could be {listing(names, 'or')}. Say which.{fix}")

    def named(self, name: str) -> Entry:
        entry = self.find(name)
        if entry is None:
            self.check_clear(name)
            hint = did_you_mean(name, (entry.name for entry in self))
            raise NotFound(f"There is no {self.kind} called {name}.{hint}")
        return entry

    def linked(self, source: str, key: str) -> Entry | None:
        entry = self._links.get((source, key))
        return entry and self.get(entry.id)

    def family(self, entry: Entry) -> list[Entry]:
        """`entry` and all that are merged into it."""
        family = [entry]
        for member in family:
            family += self._absorbed.get(member.id, ())
        return family

    def other_names(self, entry: Entry) -> list[str]:
        """The aliases and merged names that still lead to `entry`."""
        names = {
            name_key(name): name
            for member in self.family(entry)
            for name in (member.wanted, *member.aliases)
        }
        names.pop(name_key(entry.name), None)
        return [name for name in names.values() if self.find(name) is entry]

    def free_name(self, name: str) -> str:
        """`name`, or `name (2)` and so on if it is taken."""
        candidate, number = name, 1
        while name_key(candidate) in self._names:
            number += 1
            candidate = f"{name} ({number})"
        return candidate

    def apply(self, change: RosterChange, event: Event) -> None:
        """Follow one event. One that makes no sense here, as after joining archives, is idle."""
        entry = self.entries.get(change.id)
        if entry is None:
            if isinstance(change, Created):
                entry = self.entries[change.id] = Entry(change.id, change.name)
                self._call(entry, change.name)
                self._claim(entry, change.name, event)
            return
        if isinstance(change, Renamed | Merged) and entry.name != entry.wanted:
            self._numbered[name_key(entry.name)] = entry
        match change:
            case Renamed(name=name):
                # Not its number, which depends on the order in which archives were joined.
                entry.aliases.append(entry.wanted)
                self._claim(entry, name, event)
                if entry.merged_into is None:
                    del self._names[name_key(entry.name)]
                    self._call(entry, name)
                else:
                    entry.aliases.append(name)
            case Merged(into=into) if entry.merged_into is None:
                target = self.get(into)
                if target is not None and target is not entry:
                    del self._names[name_key(entry.name)]
                    entry.merged_into = target.id
                    self._absorbed.setdefault(target.id, []).append(entry)
                    # A number that only told it from this namesake is no longer needed.
                    if name_key(target.wanted) == name_key(entry.name):
                        del self._names[name_key(target.name)]
                        self._call(target, target.wanted)
            case Unmerged() if entry.merged_into is not None:
                self._absorbed[entry.merged_into].remove(entry)
                entry.merged_into = None
                self._call(entry, entry.wanted)
            case Linked(source=source, key=key):
                if source in (ALIAS, ALSO):
                    entry.aliases.append(key)
                    self._claim(entry, key, event, takes=source == ALIAS)
                else:
                    entry.links.append((source, key))
                    self._links[source, key] = entry
            case Scored(scoring=scoring):
                entry.scoring = scoring
            case Carded(toml=toml):
                entry.scorecard = toml

    def _call(self, entry: Entry, name: str) -> None:
        entry.wanted, entry.name = name, self.free_name(name)
        self._names[name_key(entry.name)] = entry

    def _claim(self, entry: Entry, name: str, event: Event, takes: bool = False) -> None:
        claim = Claim(event.at, takes, event.id, event.type, entry.id)
        self.claims.setdefault(name_key(name), []).append(claim)


class Roster:
    """The two registers, and the events that they were folded from."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.players = Register("player")
        self.titles = Register("title")
        self.events = list(events)
        self.retracted: set[str] = set()
        self._fold()

    def _fold(self) -> None:
        retractions = (event for event in self.events if event.type == Retracted.TYPE)
        self.retracted = {identity for each in retractions for identity in retracted_by(each)}
        self.players.clear()
        self.titles.clear()
        for event in self.events:
            self._follow(event)

    def in_force(self) -> Iterator[Event]:
        return (event for event in self.events if event.id not in self.retracted)

    @property
    def seq(self) -> int:
        return self.events[-1].seq if self.events else 0

    def register(self, kind: Kind) -> Register:
        return self.players if kind == "player" else self.titles

    def add(self, event: Event) -> None:
        self.events.append(event)
        if event.type == Retracted.TYPE:
            self._fold()
        else:
            self._follow(event)

    def _follow(self, event: Event) -> None:
        try:
            change = change_of(event)
        except BadInput:
            return  # `validate` reports it; the games can still be read under their own names.
        if change is not None and event.id not in self.retracted:
            self.register(change.kind).apply(change, event)
        elif isinstance(change, Created):
            self.register(change.kind).forgotten.add(change.id)

    def seats(self, setup: Setup) -> Seats:
        """A game's players under their present names."""
        names: list[str] = []
        aliases: dict[str, int] = {}
        taken: set[str] = set()
        for number, seat in enumerate(setup.seats):
            entry = self.players.get(seat.player)
            name = entry.name if entry else seat.name
            while (key := name_key(name)) in taken:
                name = f"{name} ({number + 1})"
            taken.add(key)
            names.append(name)
            if name != seat.name:
                aliases[name_key(seat.name)] = number
            if entry and (entry.aliases or len(self.players.family(entry)) > 1):
                aliases |= dict.fromkeys(map(name_key, self.players.other_names(entry)), number)
        return Seats(names, aliases)

    def title(self, setup: Setup) -> str:
        entry = self.titles.get(setup.title_id)
        return entry.name if entry else setup.title
