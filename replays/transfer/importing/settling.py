"""Which value stands where two archives differ in a name, a header or a status.

Each archive appends the other's events after its own, so the two fold them in different orders.
Whichever then has the wrong value states the right one again. Both come to the same answer,
in whatever order files are swapped, and once they agree neither adds anything.
"""

from collections.abc import Collection, Sequence
from uuid import UUID

from ....events.envelope import ROSTER, Event, Payload
from ....events.roster import RosterChange
from ...model.identities import derived_id
from ...model.stamps import new_id, stamp
from ...store.changes import Changes


def restating(stream: str, payloads: Sequence[Payload]) -> list[Event]:
    """Events that only settle a difference. Their derived ids tell them from a person's changes."""
    return stamp(stream, 0, payloads, [derived_id(new_id()) for _ in payloads])


def restate(changes: Changes, change: RosterChange) -> None:
    changes.change_roster(restating(ROSTER, [change])[0])


def by_a_person(event_id: str) -> bool:
    return UUID(event_id).version != 5


class Swap:
    """The ids of the events that this archive had, and of those that the file has."""

    def __init__(self, had: Collection[str], sent: Collection[str]) -> None:
        self._had, self._sent = had, sent

    def mine_stands(
        self, mine: Sequence[Event], theirs: Sequence[Event], by_time: bool = False
    ) -> bool:
        """Given the events that set one value here, and those that set it in the file.

        A change that the other side has not seen stands, and a person's before a restatement.
        If each side has one, a person's own stands, unless `by_time`. Otherwise the later does.
        """
        own = _weight([event for event in mine if event.id not in self._sent])
        new = _weight([event for event in theirs if event.id not in self._had])
        if own != new or (own == _BY_A_PERSON and not by_time):
            return own >= new
        return _latest(mine) >= _latest(theirs)

    def has_news(self, mine: Sequence[Event], theirs: Sequence[Event]) -> bool:
        """Whether either side has a change that the other has not seen."""
        return any(e.id not in self._sent for e in mine) or any(
            e.id not in self._had for e in theirs
        )

    def is_disputed(self, mine: Sequence[Event], theirs: Sequence[Event]) -> bool:
        """Whether the file has news of a value that was changed here too."""
        return any(e.id not in self._sent for e in mine) and any(
            e.id not in self._had for e in theirs
        )


_BY_A_PERSON = 2


def _weight(unseen: Sequence[Event]) -> int:
    if any(by_a_person(event.id) for event in unseen):
        return _BY_A_PERSON
    return 1 if unseen else 0


def _latest(events: Sequence[Event]) -> tuple[str, list[str]]:
    """Two sides may end on one event and still differ, by the order of those before it."""
    return (events[-1].at, [event.id for event in reversed(events)]) if events else ("", [])
