"""The keys in links, and what each lets its holder do. They last as long as the server."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode

from msgspec import Struct

_SEAT_KEY = re.compile(r"([0-9]{1,9})\.([0-9]{1,3})\.[\w-]+")
_KEY_BYTES = 18


class Place(Struct, frozen=True):
    """One seat of one game: all that a seat's link is good for."""

    game: int
    seat: int


class Keys:
    def __init__(self) -> None:
        self.host = secrets.token_urlsafe(_KEY_BYTES)
        self._secret = secrets.token_bytes(32)

    def of(self, place: Place) -> str:
        """A seat's key is signed, so that it tells nothing of any other."""
        name = f"{place.game}.{place.seat}"
        signature = hmac.digest(self._secret, name.encode(), "sha256")[:_KEY_BYTES]
        return f"{name}.{urlsafe_b64encode(signature).decode()}"

    def is_host(self, key: str) -> bool:
        return _same(key, self.host)

    def place(self, key: str) -> Place | None:
        hit = _SEAT_KEY.fullmatch(key)
        place = Place(int(hit[1]), int(hit[2])) if hit else None
        return place if place and _same(key, self.of(place)) else None


def _same(given: str, known: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, known)
