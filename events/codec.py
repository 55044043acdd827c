"""Payloads to JSON text and back."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec.json import Decoder, Encoder

from .envelope import Payload

P = TypeVar("P", bound=Payload)

to_json = Encoder().encode


def encode(payload: Payload) -> str:
    return to_json(payload).decode()


@cache
def decoder(kind: type) -> Decoder[Any]:
    """A reused decoder is some eighty times as fast as naming the type on each call."""
    return Decoder(kind)


class Codec(Generic[P]):
    """Reads the payloads of a closed set of event types."""

    def __init__(self, kinds: Iterable[type[P]]) -> None:
        self._kinds: dict[tuple[str, int], type] = {(kind.TYPE, kind.V): kind for kind in kinds}

    def decode(self, tag: str, v: int, data: str) -> P | None:
        """None for a type or version outside the set; `msgspec.DecodeError` for bad data."""
        kind = self._kinds.get((tag, v))
        return None if kind is None else decoder(kind).decode(data)
