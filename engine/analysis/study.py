"""A recorded game cut into choices and strokes of luck, with every seat's view of each step."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec import Struct

from ...events.envelope import Action
from ..play.fold import Step, is_common
from ..play.game import Game, unbroken
from ..play.rollouts import World
from ..rules.ruleset import AnyRuleset, copied
from ..text.errors import MoveError, Unsupported
from .plans import Outlook, Plan


class Span(Struct, frozen=True):
    """The steps after step `start`, up to and including `end`. `seat` chose them."""

    start: int
    end: int
    seat: int


class Study:
    """`game` holds only what its reader may see, and a seat's view is taken from that."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.seen_by = cache(self._seen_by)

    def _seen_by(self, seat: int | None) -> tuple[AnyRuleset, list[Any], list[Action]]:
        """The rules, the state after each step from 0 on, and the actions."""
        view = self.game.seen_by(seat)
        if seat is not None and view is self.game.seen_by(None):
            return self.seen_by(None)
        rules = view.rules
        return rules, [copied(rules, then.position) for then in view.unfold()], view.actions

    def played(self, span: Span) -> Plan:
        return tuple(self.seen_by(span.seat)[2][span.start : span.end])

    def outlook(self, span: Span, viewer: int | None, seed: int) -> Outlook:
        """The position before `span`, with what later steps show to have been known by then."""
        rules, states, actions = self.seen_by(viewer)
        state = copied(rules, states[span.start])
        if viewer is not None:
            rules.note_hindsight(state, unbroken(actions[span.start :]), viewer)
        for action in actions[span.start : span.end]:
            rules.note_foreknown(state, action)
        return Outlook(rules, state, span.seat, seed)

    def turn_ends(self) -> list[int]:
        """Step 0, and the last step of each turn."""
        steps = self.game.steps

        def turn(step: Step) -> int | None:
            return step.seat if step.turn is None else step.turn

        pairs = pairwise(steps)
        ends = [step.number for step, after in pairs if turn(step) != turn(after)]
        return sorted({0, *ends, len(steps)})

    def spans(self) -> tuple[list[Span], list[Span]]:
        """The choices; and the strokes of luck, each from a step that turned something up."""
        choices, strokes = [], []
        for run in self._runs():
            for span, turned_up in self._cut(run):
                choices.append(span)
                if turned_up:
                    strokes.append(Span(span.end - 1, self._shown_by(span.end), span.seat))
        rules, _, actions = self.seen_by(None)
        covered = {end for stroke in strokes for end in range(stroke.start + 1, stroke.end + 1)}
        for step, action in zip(self.game.steps, actions, strict=True):
            drawn = not is_common(action) and rules.has_outcome(action)
            if drawn and step.seat is not None and step.number not in covered:
                strokes.append(Span(step.number - 1, step.number, step.seat))
        return choices, sorted(strokes, key=lambda span: span.start)

    def _chooser(self, step: Step) -> int | None:
        """Who chose this step, if it was a choice and the record shows what they knew."""
        rules, states, _ = self.seen_by(None)
        state = states[step.number - 1]
        if step.seat is None or is_common(step.action):
            return None
        awaited = rules.awaited(state)
        if not rules.note_foreknown(copied(rules, state), step.action):
            return None
        if step.seat in awaited:
            return step.seat
        return awaited[0] if awaited and step.action.ORDINARY and rules.dealt else None

    def _runs(self) -> Iterator[Span]:
        """Steps in a row that one seat chose in one turn."""
        start = 0
        before: tuple[int | None, int | None] = None, None
        for step in (*self.game.steps, None):
            now = (self._chooser(step), step.turn) if step else (None, None)
            if now != before:
                end = step.number - 1 if step else self.game.step
                if before[0] is not None:
                    yield Span(start, end, before[0])
                start, before = end, now

    def _cut(self, run: Span) -> Iterator[tuple[Span, bool]]:
        """A run's plans, and whether each turned something up. Bots may not manage them all."""
        start = run.start
        while start < run.end:
            rest = Span(start, run.end, run.seat)
            try:
                length, turned_up = self._playable(rest)
            except Unsupported:
                return
            if length:
                yield Span(start, start + length, run.seat), turned_up
            start += length or 1

    def _playable(self, span: Span, tries: int = 4) -> tuple[int, bool]:
        """How many steps are one plan. A card may be in the hand in only some worlds."""
        outlook, plan, best = self.outlook(span, span.seat, 0), self.played(span), (0, False)
        for _ in range(tries):
            best = max(best, _length(outlook.world(), plan))
            if best[0] == len(plan) or best[1]:
                break
        return best

    def _shown_by(self, number: int) -> int:
        """The last step that only tells what step `number` turned up."""
        steps, turn = self.game.steps, self.game.steps[number - 1].turn
        while not self.game.dealt and number < len(steps):
            after = steps[number]
            if after.turn != turn or is_common(after.action) or self._chooser(after) is not None:
                break
            number += 1
        return number


def _length(world: World, plan: Plan) -> tuple[int, bool]:
    for place, action in enumerate(plan):
        try:
            if world.play(world.rules.intended_action(world.state, action)):
                return place + 1, True
        except MoveError:
            return place, False
    return len(plan), False
