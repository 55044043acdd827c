"""The envelope that every stored event travels in, and the bases of what it carries."""

from typing import ClassVar

from msgspec import Struct


class Event(Struct, frozen=True, gc=False):
    """One entry of the append-only log.

    `id` is the identity. `game` is the game's UUID, or `ROSTER`. `seq` counts from 1 within a
    game and belongs to one archive. `at` is UTC, as `2026-12-25T19:30:00.000000Z`, and never
    decides order. `data` is the payload as JSON text, which `type` and `v` say how to read.
    """

    id: str
    game: str
    seq: int
    at: str
    type: str
    v: int
    data: str


ROSTER = "00000000-0000-0000-0000-000000000000"
"""The `game` of events about players and titles, which belong to the whole archive."""


class Payload(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The typed content of an event. `TYPE` and `V` are stored, so they never change."""

    TYPE: ClassVar[str]
    V: ClassVar[int] = 1


class Action(Payload, frozen=True, kw_only=True):
    """One step of a game: what was stated, with no default worked out from the position.

    Actions name seats, counted from 0, and are hashable, so their collections are tuples.
    `by` is the seat that the line named, as in `Ana: end`. An action that is not `ORDINARY`
    (an observation, a ruling) may follow a stated result and may stand among `set` lines.
    """

    ORDINARY: ClassVar[bool] = True

    by: int | None = None
