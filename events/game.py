"""Events about a game's log: its start, undo and redo, amendments, notes and status."""

from typing import Literal

from msgspec import Raw, Struct

from .envelope import Payload


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Who sat here. `name` is the name at the time; an archive adds the `player` id."""

    name: str
    player: str | None = None
    guest: bool = False
    bot: str | None = None


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that the fold starts from. `config` is the ruleset's own, with its pack resolved."""

    rules: str
    version: int
    title: str
    seats: tuple[Seat, ...]
    config: Raw
    title_id: str | None = None
    deal: Literal["played", "simulated"] | None = None
    seed: int | None = None


class Started(Payload, frozen=True):
    """The first event. `details` are the descriptive headers; `fork` is a parent's UUID."""

    TYPE = "game.started"

    setup: Setup
    details: dict[str, str] = {}  # noqa: RUF012 - msgspec copies empty defaults
    fork: str | None = None


class Undone(Payload, frozen=True):
    TYPE = "game.undone"

    actions: tuple[str, ...]


class Redone(Payload, frozen=True):
    TYPE = "game.redone"

    actions: tuple[str, ...]


class Inserted(Struct, frozen=True, forbid_unknown_fields=True):
    """An action that an amendment brings. A corrected step keeps its id, and so its notes."""

    id: str
    type: str
    v: int
    data: Raw


class Splice(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """After the action `after` (or at the start), `drop` these actions and `insert` those."""

    after: str | None = None
    drop: tuple[str, ...] = ()
    insert: tuple[Inserted, ...] = ()


class AddedNote(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    text: str
    action: str | None


class Amended(Payload, frozen=True):
    """One correction, however much it changes. An empty value in `details` clears a header."""

    TYPE = "game.amended"

    setup: Setup | None = None
    splices: tuple[Splice, ...] = ()
    details: dict[str, str] = {}  # noqa: RUF012
    add_notes: tuple[AddedNote, ...] = ()
    drop_notes: tuple[str, ...] = ()


class Noted(Payload, frozen=True):
    TYPE = "game.noted"

    text: str
    action: str | None = None


class Abandoned(Payload, frozen=True):
    TYPE = "game.abandoned"


class Discarded(Payload, frozen=True):
    TYPE = "game.discarded"

    duplicate_of: str | None = None


class Restored(Payload, frozen=True):
    TYPE = "game.restored"


class Sourced(Payload, frozen=True):
    """A play as another app had it, kept so that a re-import can tell who changed what."""

    TYPE = "game.sourced"

    source: str
    fields: dict[str, str]
    modified: str | None = None


GAME_EVENTS = (Started, Undone, Redone, Amended, Noted, Abandoned, Discarded, Restored, Sourced)
