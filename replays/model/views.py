"""A stored game as one caller may see it, and all that can be read from that."""

import re
from collections.abc import Callable, Sequence
from itertools import islice, zip_longest
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from ...engine.analysis.bots import seated_bots
from ...engine.play.details import DETAILS
from ...engine.play.fold import Step
from ...engine.play.game import Game
from ...engine.play.registry import takes_any_title
from ...engine.rules.facts import Caution
from ...engine.rules.moves import Move
from ...engine.text.audience import worded
from ...engine.text.errors import IllegalMove
from ...engine.text.scores import score_text
from ...events.codec import to_json
from ...events.common import Gap, Ruling
from .record import Record
from .results import HintRow, MoveRow, NotationRow, NotedStep, Position, ReplayStep, StepRow

# A spreadsheet's own columns become headers, and may hold a place by another name.
_PLACE = re.compile("address|street|location|place|venue|where|host|home", re.IGNORECASE)


class Caller(Struct, frozen=True):
    """Who is looking or editing, and what they knew.

    Results show what `player` may see, or everything with `reveal`. With `seq`, an edit is
    refused if the game has moved on since, unless it `stands` in the game as it now is.
    With `event_id`, a retry appends nothing twice.
    The headers of a `remote` caller may not name a file on this computer.
    """

    player: str | None = None
    reveal: bool = False
    seq: int | None = None
    event_id: str | None = None
    remote: bool = False
    stands: Callable[[Record], bool] | None = None


ANYONE = Caller()


class View(Struct):
    """`seen` is the game without what `caller` may not know, or None if it is unreadable."""

    record: Record
    caller: Caller
    seen: Game | None

    @classmethod
    def of(cls, record: Record, caller: Caller = ANYONE, at: int | None = None) -> Self:
        """The game as it is now, or after step `at`."""
        if record.problem and at is None:
            return cls(record, caller, None)
        return cls(record, caller, record.seen(caller.player, caller.reveal, at))

    @property
    def game(self) -> Game:
        """`seen`, or else the error that says why there is none."""
        return self.seen or self.record.seen()

    @property
    def seat(self) -> int | None:
        return self.record.seat_of(self.caller.player)

    @property
    def fingerprint(self) -> str:
        """The same for two views only if they hold the same game. It rests on no secret."""
        from hashlib import sha256

        game = self.game
        return sha256(to_json([game.setup, list(game.players), game.lines()])).hexdigest()[:32]

    @property
    def status(self) -> str:
        """An earlier position was not yet put aside."""
        if self.seen and self.seen.step < len(self.record.log.actions):
            return "finished" if self.seen.finished else "playing"
        return self.record.status

    @property
    def waiting(self) -> str:
        record = self.record
        if (status := self.status) in record.marks:
            return f"The game is {status}. {how_to_restore(record.number)}"
        return self.seen.waiting if self.seen else str(record.problem)

    @property
    def next_seat(self) -> int | None:
        """Who is first in line, while the game goes on."""
        return next(iter(self.game.awaited), None) if self.status == "playing" else None

    @property
    def bot_is_next(self) -> bool:
        return self.next_seat in seated_bots(self.game)

    def position(self) -> Position:
        record, game, setup = self.record, self.seen, self.record.log.setup
        return Position(
            id=record.number,
            uuid=record.uuid,
            game=record.title if setup is None or takes_any_title(setup.rules) else setup.rules,
            title=record.title,
            players=list(record.seats),
            headers=dict(record.log.details),
            seq=record.log.seq,
            step=game.step if game else len(record.log.actions),
            status=self.status,
            waiting=self.waiting,
            winners=game.winners if game else [],
            scores=game.scores if game else {},
            state=game.state if game else {},
        )

    def story(self, start: int = 0) -> list[NotedStep]:
        """Each step from `start` on, with its notes. Step 0 is there only if it has notes."""
        notes, game = notes_by_step(self.record), self.game
        rows = step_rows(game, max(start - 1, 0))
        if start == 0 and 0 in notes:
            rows.insert(0, StepRow(0, None, None, "", "Set-up.", [], [], False))
        return [NotedStep(**asdict(row), notes=notes.get(row.step, [])) for row in rows]

    def replay(self, start: int = 0) -> list[ReplayStep]:
        story = {row.step: asdict(row) for row in self.story()}
        return [
            ReplayStep(
                **story[then.step], waiting=then.waiting, scores=then.scores, state=then.state
            )
            for then in islice(self.game.unfold(), start, None)
            if then.step in story
        ]

    def open_moves(self) -> list[Move]:
        """The legal moves. A game that is put aside has none."""
        game = self.game
        return [] if self.status in self.record.marks else game.moves()

    def moves(self) -> list[MoveRow]:
        return [move_row(self.game, move) for move in self.open_moves()]

    def hints(self, chances: int = 10) -> list[HintRow]:
        """The greedy bot's ranking for the caller, or for whoever is next.

        So many of the best moves get their `chances`.
        """
        from ...engine.analysis.search import hint_chances

        game, awaited = self.game, self.game.awaited
        seat = self.next_seat if self.seat is None else self.seat
        if self.status != "playing" or (awaited and seat not in awaited):
            raise IllegalMove(f"There is no move to suggest. {self.waiting}")
        ranked = sorted(game.hints(seat or 0), key=lambda hint: -hint.value)
        found = hint_chances(game, seat or 0, ranked[:chances]) if chances else []
        return [
            HintRow(hint.text, round(hint.value, 2), hint.why, chance and round(chance, 2))
            for hint, chance in zip_longest(ranked, found)
        ]

    def notation(self) -> list[NotationRow]:
        return [NotationRow(line, means) for line, means in self.game.usage]


class Receipt(View):
    """The game after an edit, and the steps that the edit added, took back or changed."""

    steps: Sequence[StepRow] = ()
    messages: list[str] = []

    def as_dict(self) -> dict[str, Any]:
        return asdict(self.position()) | {"steps": self.steps, "messages": self.messages}


class ShownPlay(Struct, frozen=True):
    """It holds only what may be shown, so that whatever draws it has nothing to hide.

    `game` is as the whole table sees it, or None if it is unreadable. `members` are those of its
    players who are not guests.
    """

    number: int
    title: str
    status: str
    game: Game | None
    members: frozenset[str]
    details: dict[str, str]
    notes: dict[int, list[str]]

    @classmethod
    def of(cls, record: Record, *, locations: bool, notes: bool) -> Self:
        """`notes` stands for all free text: notes, `X-` headers, and why of a gap or ruling."""
        game = None if record.problem else record.seen()
        return cls(
            record.number,
            record.title,
            record.status,
            game if notes or game is None else _without_remarks(game),
            record.members(),
            shown_details(record, locations=locations, notes=notes),
            notes_by_step(record) if notes else {},
        )


def shown_details(record: Record, *, locations: bool, notes: bool) -> dict[str, str]:
    return {
        name: value
        for name, value in record.log.details.items()
        if notes or name in DETAILS
        if locations or not _PLACE.search(name)
    }


def _without_remarks(game: Game) -> Game:
    actions = game.actions
    untold = [
        replace(action, why="…") if isinstance(action, Gap | Ruling) and action.why else action
        for action in actions
    ]
    return game if untold == actions else Game.from_setup(game.setup, game.players, untold)


def step_row(game: Game, step: Step) -> StepRow:
    texts = [(fact, fact.text(game.players)) for fact in step.facts]
    return StepRow(
        step=step.number,
        turn=step.turn,
        player=None if step.seat is None else game.players[step.seat],
        notation=game.notation.format(step.action),
        text=game.notation.narrate(step.action, step.seat),
        facts=[text for fact, text in texts if text and type(fact) is not Caution],
        warnings=[text for fact, text in texts if type(fact) is Caution],
        key=any(fact.KEY for fact in step.facts),
    )


def step_rows(game: Game, after: int = 0) -> list[StepRow]:
    return [step_row(game, step) for step in game.steps[after:]]


def totals_line(game: Game) -> list[str]:
    """The running scores as a sentence, if there are any."""
    totals = ", ".join(f"{name} {score_text(score)}" for name, score in game.scores.items())
    return [f"Totals: {totals}."] if totals else []


def move_row(game: Game, move: Move) -> MoveRow:
    player = None if move.seat is None else game.players[move.seat]
    return MoveRow(move.text, player, move.complete, move.aside)


def notes_by_step(record: Record) -> dict[int, list[str]]:
    notes: dict[int, list[str]] = {}
    for step, text in record.notes():
        notes.setdefault(step, []).append(text)
    return notes


def how_to_restore(number: int) -> str:
    how = worded(f"`amberlog restore {number}`", page="Restore, in the menu,")
    return f"{how} takes it up again."
