"""How the play of a game in a file stands to the play of the same game in the archive."""

import shlex
from collections.abc import Collection, Sequence

from msgspec import Struct

from ...engine.log import Log, changes_play
from ...events.envelope import Event
from ...events.game import Setup
from ..editing.difference import Content, shared_start, stored_contents
from ..enrolment import Enrolment
from ..record import Record
from .intake import Intake


class Play(Struct, frozen=True):
    """All that the fold depends on."""

    setup: Setup | None
    actions: list[Content]

    @classmethod
    def of(cls, log: Log) -> "Play":
        return cls(log.setup, stored_contents(log.actions))


def same_setup(enrolment: Enrolment, known: Setup | None, other: Setup | None) -> bool:
    return known == other or bool(known and other and enrolment.same_table(known, other))


def passed_through(
    enrolment: Enrolment, events: Sequence[Event], play: Play, shared: Collection[str] = ()
) -> bool:
    """Whether `play` is a state that these events led to, other than by the `shared` ones alone."""
    log, diverged = Log(), False
    for event in events:
        log.extend((event,))
        diverged = diverged or (event.id not in shared and changes_play(event))
        if (
            diverged
            and len(log.actions) == len(play.actions)
            and stored_contents(log.actions) == play.actions
            and same_setup(enrolment, log.setup, play.setup)
        ):
            return True
    return False


def report_conflict(intake: Intake, line: int, known: Record, theirs: Record) -> None:
    """Name the first step at which the two differ, showing only what the whole table may see."""
    mine, other = Play.of(known.log), Play.of(theirs.log)
    step = shared_start(mine.actions, other.actions) + 1
    where = "in its set-up (step 0)"
    if same_setup(intake.enrolment, mine.setup, other.setup):
        here, there = _line(known, step), _line(theirs, step)
        where = f"at step {step}: {here} here, {there} in the file"
        where = f"in a secret of step {step}, {here}" if here == there else where
    intake.conflict(
        line,
        f"Game {known.number} differs {where}. Its notes are merged. "
        "Settle the play with --on-conflict keep, take or copy.",
    )


def warn_of_detail(
    intake: Intake, line: int, known: Record, name: str, here: str, there: str
) -> None:
    fix = shlex.join(["amberlog", "amend", str(known.number), "--set", f"{name}={there}"])
    intake.warn(
        line,
        f"Game {known.number} keeps its {name}, {here or 'none'}; the file has {there or 'none'}. "
        f"To take that: {fix}",
    )


def _line(record: Record, step: int) -> str:
    if step > len(record.log.actions):
        return "nothing"
    if record.problem:
        return record.log.actions[step - 1].type
    return f"`{record.seen().lines()[step - 1]}`"
