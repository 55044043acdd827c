"""What happened to a game after someone last saw it, and whether that bears on their write."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from ...engine.play.fold import is_common
from ...engine.play.log import Log, read_action
from ...engine.text.errors import MoveError
from ...engine.text.quoting import split_actions
from ...events.envelope import Event
from .record import Record


class Change(Struct, frozen=True):
    """One event, and what it did to play. `write` is the id of the request that appended it."""

    event: Event
    write: str
    added: list[Event]
    removed: list[Event]
    set_up: bool


def changes_since(record: Record, seq: int) -> Iterator[Change]:
    events = record.log.events
    log, first = Log(events[:seq]), None
    for event in events[seq:]:
        # The events of one write share its moment, and the first of them has its id.
        if first is None or first.at != event.at:
            first = event
        setup, before = log.setup, {action.id: action for action in log.actions}
        log.extend([event])
        added = [action for action in log.actions if before.pop(action.id, None) is None]
        yield Change(event, first.id, added, list(before.values()), log.setup != setup)


class Meanwhile:
    """The changes after `seq`, apart from those of the caller's `own` writes."""

    def __init__(self, record: Record, seq: int, own: Collection[str] = ()) -> None:
        self.record, self._seq = record, seq
        self.changes = [each for each in changes_since(record, seq) if each.write not in own]

    @property
    def play_changed(self) -> bool:
        return any(each.added or each.removed or each.set_up for each in self.changes)

    def kept_step(self, step: int) -> bool:
        """Whether that number still names the step that it named then."""
        then = Log(self.record.log.events[: self._seq]).actions[step - 1 : step]
        return then == self.record.log.actions[step - 1 : step]

    def leaves_alone(self, line: str) -> bool:
        """Whether `line` still means what it meant, in the judgement of the game's rules."""
        if not self.play_changed:
            return True
        if self.record.problem or any(each.set_up for each in self.changes):
            return False
        game = self.record.game
        notation, rules = game.notation, game.rules
        try:
            meant = [notation.parse(x) for x in split_actions(line) if notation.note(x) is None]
        except MoveError:
            return True  # Its own fault is the better reason to refuse it.
        events = (event for each in self.changes for event in (*each.added, *each.removed))
        unseen = [read_action(type(rules), event) for event in events]
        return all(
            not (is_common(action) or is_common(other)) and rules.independent(action, other)
            for action in meant
            for other in unseen
        )
