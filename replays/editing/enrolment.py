"""Giving the names in a new set-up their identities in the archive."""

from collections.abc import Mapping

from msgspec.structs import replace

from ...engine.play.game import Game
from ...engine.play.roster import Entry, Register
from ...engine.text.audience import worded
from ...engine.text.english import listing
from ...engine.text.errors import BadInput, near_matches
from ...engine.text.seats import name_key
from ...engine.text.shells import shell_line
from ...events.game import Seat, Setup
from ...events.roster import Created, Linked, Scored
from ..model.identities import find_title, ruleset_title_id
from ..model.record import Record
from ..model.stamps import new_id
from ..store.changes import Changes

IMPORTED_NAME = "name"
"""The `source` of a link that says whom a name in imported files means."""

SCORING = "Scoring"


class Enrolment:
    """Matches players and titles by name, and creates those that are new.

    `overrides` maps a name in a file to the player it means. It is given when importing, and
    only then do earlier overrides apply.
    """

    def __init__(self, changes: Changes, overrides: Mapping[str, str] | None = None) -> None:
        self.changes = changes
        self.roster = changes.roster
        self._importing = overrides is not None
        self._overrides = {name_key(old): new for old, new in (overrides or {}).items()}
        self.created: dict[str, Entry] = {}
        self.matched: dict[str, Entry] = {}
        """The players from before who were recognised by a name, under that name."""

    def find_player(self, name: str) -> Entry | None:
        """Whom `name` means, if they are known. Changes nothing."""
        players, key = self.roster.players, name_key(name)
        if key in self._overrides:
            return players.find(self._overrides[key])
        return (self._importing and players.linked(IMPORTED_NAME, key)) or players.find(name)

    def player(self, name: str) -> Entry:
        players, key = self.roster.players, name_key(name)
        entry = self.find_player(name) or self._new(players, self._overrides.get(key, name))
        if entry.id not in self.created:
            self.matched.setdefault(name, entry)
        if key in self._overrides:
            self.remember(name, entry)
        return entry

    def remember(self, name: str, entry: Entry) -> None:
        """Let `name` mean `entry` in later imports."""
        if self.roster.players.linked(IMPORTED_NAME, name_key(name)) is not entry:
            self.changes.change_roster(Linked("player", entry.id, IMPORTED_NAME, name_key(name)))

    def override(self, name: str) -> str | None:
        return self._overrides.get(name_key(name))

    def is_overridden(self, name: str) -> bool:
        return name_key(name) in self._overrides

    def title(self, name: str) -> Entry:
        titles = self.roster.titles
        identity = ruleset_title_id(name)
        return titles.get(identity) or titles.find(name) or self._new(titles, name, identity)

    def _new(self, register: Register, name: str, identity: str | None = None) -> Entry:
        register.check_clear(name)
        return self.create(register, name, identity)

    def create(self, register: Register, name: str, identity: str | None = None) -> Entry:
        """A new player or title. If the name is taken it gets a number, as in `Sam (2)`."""
        identity = identity or new_id()
        self.changes.change_roster(Created(register.kind, identity, register.free_name(name)))
        self.created[identity] = register.entries[identity]
        return self.created[identity]

    def enrol(self, game: Game, earlier: Record | None = None) -> Setup:
        """The game's set-up with ids for its title and players. Its scoring is remembered.

        What an `earlier` set-up of the game has already is kept as it is there: its ids, so that
        a merge can still be taken back, and its scoring, which may no longer be the title's.
        """
        setup, old = game.setup, earlier.log.setup if earlier else None
        self.check(setup)
        title = self.title(setup.title)
        scoring = game.headers().get(SCORING)
        had = earlier and not earlier.problem and earlier.game.headers().get(SCORING)
        if scoring and scoring not in (title.scoring, had):
            self.changes.change_roster(Scored("title", title.id, scoring))
        kept = _by_present_id(self.roster.players, [s.player for s in old.seats] if old else [])
        kept |= _by_present_id(self.roster.titles, [old.title_id] if old else [])

        def enrolled(seat: Seat) -> Seat:
            player = self.player(seat.name).id
            return replace(seat, player=kept.get(player, player))

        seats = tuple(seat if seat.guest else enrolled(seat) for seat in setup.seats)
        return replace(setup, seats=seats, title_id=kept.get(title.id, title.id))

    def check(self, setup: Setup) -> None:
        """Refuse a set-up in which two names mean one player."""
        seated: dict[str, str] = {}
        for seat in setup.seats:
            entry = None if seat.guest else self.find_player(seat.name)
            key = name_key(seat.name)
            who = entry.name if entry else self._overrides.get(key, seat.name)
            if seated.setdefault(name_key(who), seat.name) != seat.name and not seat.guest:
                raise BadInput(f"{seated[name_key(who)]} and {seat.name} are one player, {who}.")

    def same_table(self, known: Setup | None, other: Setup | None) -> bool:
        """Whether two set-ups are one, though `other` may lack ids or use other names."""
        if known == other or known is None or other is None:
            return known == other
        players, titles = self.roster.players, self.roster.titles

        def same_seat(mine: Seat, theirs: Seat) -> bool:
            if (mine.guest, mine.bot) != (theirs.guest, theirs.bot):
                return False
            found = players.get(theirs.player) or self.find_player(theirs.name)
            return mine.guest or found is players.get(mine.player)

        title = titles.get(other.title_id) or find_title(self.roster, other.title)
        rest = replace(other, title=known.title, title_id=known.title_id, seats=known.seats)
        return (
            rest == known
            and title is titles.get(known.title_id)
            and len(known.seats) == len(other.seats)
            and all(map(same_seat, known.seats, other.seats))
        )

    def announcements(self) -> list[str]:
        """Who is new, with near matches in case a name or a title was mistyped."""
        new = self._new_in(self.roster.players)
        heading = "New players" if len(new) > 1 else "New player"
        lines = [f"{heading}: {listing(new)}."] if new else []
        lines += self._doubts(self.roster.players)
        # A history brings many titles that are alike and meant so, such as a game's expansions.
        return lines if self._importing else lines + self._doubts(self.roster.titles)

    def _new_in(self, register: Register) -> list[str]:
        return [entry.name for entry in self.created.values() if entry.id in register.entries]

    def _doubts(self, register: Register) -> list[str]:
        known = [entry.name for entry in register if entry.id not in self.created]
        chosen = set(map(name_key, self._overrides.values()))
        lines = []
        for name in self._new_in(register):
            # A name that `--player` chose is no slip for the name that it replaces.
            others = known
            if name_key(name) in chosen:
                others = [each for each in known if not self.is_overridden(each)]
            near = near_matches(name, others)
            if near and not (register is self.roster.titles and _is_known_title(name)):
                fix = shell_line("amberlog", f"{register.kind}s", "merge", name, near[0])
                mend = "merge them afterwards" if self._importing else "edit the play"
                how = worded(f": {fix}", page=f", {mend}.")
                lines.append(f"{name} is new. Did you mean {' or '.join(near)}? If so{how}")
        return lines


def _by_present_id(register: Register, identities: list[str | None]) -> dict[str, str]:
    return {entry.id: each for each in identities if each and (entry := register.get(each))}


def _is_known_title(name: str) -> bool:
    """A title with a built-in scorecard is no slip for another."""
    from ...engine.games.free.cards import built_in

    return built_in.find(name) is not None
