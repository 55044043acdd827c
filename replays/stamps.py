"""Turning payloads into events: the only place where the clock and random ids come from."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime

from ..events.codec import encode
from ..events.envelope import Event, Payload


def new_ids(count: int) -> list[str]:
    """Random version 4 UUIDs, several times as fast as the `uuid` module makes them."""
    h = os.urandom(16 * count).hex()
    return [
        f"{h[i : i + 8]}-{h[i + 8 : i + 12]}-4{h[i + 13 : i + 16]}-a{h[i + 17 : i + 20]}-"
        f"{h[i + 20 : i + 32]}"
        for i in range(0, 32 * count, 32)
    ]


def new_id() -> str:
    return new_ids(1)[0]


def new_seed() -> int:
    return int.from_bytes(os.urandom(8)) >> 1


def timestamp(moment: datetime) -> str:
    """A moment as `Event.at` has it. One without a zone is taken to be UTC."""
    if moment.tzinfo is not None:
        moment = moment.astimezone(UTC).replace(tzinfo=None)
    return moment.isoformat(timespec="microseconds") + "Z"


def stamp(
    game: str, after: int, payloads: Sequence[Payload], ids: Sequence[str] = ()
) -> list[Event]:
    """Events that follow the one numbered `after`. The first of them take the given `ids`."""
    at = timestamp(datetime.now(UTC))
    ids = [*ids, *new_ids(max(0, len(payloads) - len(ids)))]
    return [
        Event(identity, game, seq, at, payload.TYPE, payload.V, encode(payload))
        for seq, (identity, payload) in enumerate(zip(ids, payloads, strict=False), after + 1)
    ]
