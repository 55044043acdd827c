"""The fold: a position, built by applying actions to a set-up."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Self

from msgspec import Raw, Struct
from msgspec.structs import replace

from ...events.codec import to_json
from ...events.common import Gap, Restatement, Result, Ruling
from ...events.envelope import Action
from ...events.game import Setup
from ..kit.notation import Notation
from ..rules.capabilities import Capability
from ..rules.chance import Chance
from ..rules.facts import Fact
from ..rules.ruleset import AnyRuleset, capabilities_of
from ..text.english import count
from ..text.errors import IllegalMove, NotFound
from ..text.seats import Seats
from .setup import bind

# A seat's view of a dealt game has no seed. No refusal depends on an outcome, so any will do.
_STAND_IN_CHANCE = Chance(0)


class Step(Struct, frozen=True, gc=False):
    """An action in force: its number from 1, whose it was, its turn, and what it caused."""

    number: int
    action: Action
    seat: int | None
    turn: int | None
    facts: Sequence[Fact]


class Fold:
    """The steps in force and where they lead. `Game` is the public face of it."""

    _inherited: tuple[list[Step], int]

    @classmethod
    def from_setup(
        cls, setup: Setup, seats: Seats | None = None, actions: Iterable[Action] = ()
    ) -> Self:
        """Fold `actions`. `seats` gives the players' names, if they have changed since."""
        game = cls.__new__(cls)
        game._open(setup, seats)
        game.extend(actions)
        return game

    def _open(self, setup: Setup, seats: Seats | None) -> None:
        self.setup = setup
        self.players = seats or Seats(seat.name for seat in setup.seats)
        self.rules = bind(setup, self.players)
        self.notation = Notation(self.rules)
        self.chance = None if setup.seed is None else Chance(setup.seed)
        self._undone: tuple[list[Action], ...] = ()
        self._refold(())

    def _refold(self, actions: Sequence[Action]) -> None:
        """Going back is folding again: that costs less than a copy of the state per move."""
        self.position = self.rules.start()
        self.steps = []
        self._stated: Result | None = None
        self._after_gap = False
        self.extend(actions)

    @cached_property
    def steps(self) -> list[Step]:
        """The steps in force. A copy lists those of its original only when it needs them."""
        steps, length = self._inherited
        return steps[:length]

    @property
    def step(self) -> int:
        return len(self.steps)

    @property
    def actions(self) -> list[Action]:
        return [step.action for step in self.steps]

    def can(self, capability: Capability) -> bool:
        rules: type[AnyRuleset] = type(self.rules)
        return capability in capabilities_of(rules)

    # Going on, and going back

    def deal(self, action: Action) -> Action:
        """In a dealt game, `action` with any outcome that it lacks written in."""
        if not self.rules.dealt or is_common(action) or self.rules.has_outcome(action):
            return action
        dealt = self.rules.deal(self.position, action, self.chance or _STAND_IN_CHANCE)
        return dealt if dealt.by == action.by else replace(dealt, by=action.by)

    def apply(self, action: Action) -> Step:
        """Fold one complete action in, or raise with nothing changed."""
        self.extend((action,))
        return self.steps[-1]

    def extend(self, actions: Iterable[Action]) -> None:
        """Apply each action in turn. If one is refused, those before it stand."""
        steps, position, rules = self.steps, self.position, self.rules
        for action in actions:
            if action.ORDINARY and action.by is None and not (self._after_gap or self._stated):
                seat, turn = rules.actor(position, action), rules.turn(position, action)
                steps.append(
                    Step(len(steps) + 1, action, seat, turn, rules.apply(position, action))
                )
            else:
                self._apply_with_care(action)

    def _apply_with_care(self, action: Action) -> None:
        rules, position = self.rules, self.position
        if action.ORDINARY and self._stated:
            raise IllegalMove(
                "The game ended with a stated result. Undo it to play on, or state another."
            )
        if action.ORDINARY and self._after_gap:
            rules.check(position)
        if isinstance(action, Restatement) and not self._after_gap:
            raise IllegalMove("A `set` line may only follow `gap`. Record a gap, or a ruling.")
        if isinstance(action, Gap) and rules.dealt:
            raise IllegalMove("A dealt game has no gaps: all of it is played here.")

        facts: Sequence[Fact] = ()
        seat = action.by
        if seat is not None and not 0 <= seat < len(self.players):
            raise IllegalMove(f"Nobody sits in seat {seat + 1}.")
        if is_common(action):
            turn = self.steps[-1].turn if self.steps else None
            if isinstance(action, Result):
                self._check_seats(action)
                self._stated = action
            elif isinstance(action, Gap):
                facts = rules.gap(position)
                self._after_gap = True
        else:
            actor, turn = rules.actor(position, action), rules.turn(position, action)
            if seat is None:
                seat = actor
            elif not rules.may_act(position, action, seat):
                whose = "" if actor is None else f" It would be {self.players[actor]}'s."
                raise IllegalMove(f"That is not {self.players[seat]}'s action.{whose}")
            facts = rules.apply(position, action)
            self._after_gap &= not action.ORDINARY
        self.steps.append(Step(len(self.steps) + 1, action, seat, turn, facts))

    def _check_seats(self, result: Result) -> None:
        winners = result.winners if isinstance(result.winners, tuple) else ()
        named = (*winners, *(seat for seat, _ in (*result.scores, *result.ranks)))
        if not all(0 <= seat < len(self.players) for seat in named):
            raise IllegalMove("The result names a seat that nobody sits in.")

    def undo(self, steps: int = 1) -> list[Step]:
        """Take back the last `steps` as one group, and return them."""
        if not 0 < steps <= len(self.steps):
            raise IllegalMove(cannot_undo(steps, len(self.steps)))
        taken = self.steps[-steps:]
        self._undone += ([step.action for step in taken],)
        self._refold(self.actions[:-steps])
        return taken

    def redo(self) -> list[Step]:
        """Restore the group that was undone last, and return its steps."""
        if not self._undone:
            raise IllegalMove(NOTHING_TO_REDO)
        group, self._undone = self._undone[-1], self._undone[:-1]
        return [self.apply(action) for action in group]

    # Other folds made from this one

    def copy(self) -> Self:
        """An independent game in the same position, which can redo the same steps."""
        game = copy(self)
        if not self.can("copying"):
            game._refold(self.actions)
            return game
        game.position = self.rules.copy_state(self.position)
        # A list of steps only ever grows, so its present length marks what the copy inherits.
        if (steps := vars(game).pop("steps", None)) is not None:
            game._inherited = steps, len(steps)
        return game

    def at(self, step: int) -> Self:
        """A new game in the position after `step`; 0 is the set-up."""
        self.check_step(step)
        return self.from_setup(self.setup, self.players, self.actions[:step])

    def check_step(self, step: int) -> None:
        if not 0 <= step <= len(self.steps):
            raise NotFound(f"There is no step {step}: this game has steps 0 to {len(self.steps)}.")

    def unfold(self) -> Iterator[Self]:
        """The game after each step from 0 on. It is one object, which changes as you iterate."""
        game = self.at(0)
        yield game
        for step in self.steps:
            game.apply(step.action)
            yield game

    def seen_by(self, seat: int | None) -> Self:
        """The game as `seat` knows it, or with None as the whole table does.

        This is the one filter for secrets. It folds the concealed log, so the game it returns
        does not hold them at all. If there are none to hide, it returns this very game.
        """
        if not self.rules.has_secrets and self.chance is None:
            return self
        config = Raw(to_json(self.rules.conceal_config(seat)))
        actions = [
            game.conceal(step.action, seat)
            for step, game in zip(self.steps, self.unfold(), strict=False)
        ]
        setup = replace(self.setup, config=config, seed=None)
        if setup == self.setup and actions == self.actions:
            return self
        return self.from_setup(setup, self.players, actions)

    def conceal(self, action: Action, seat: int | None) -> Action:
        """An action that is about to be applied, as `seat` will see it."""
        if is_common(action):
            return action
        seen = self.rules.conceal(self.position, action, seat)
        return seen if seen.by == action.by else replace(seen, by=action.by)


NOTHING_TO_REDO = "There is nothing to redo."


def cannot_undo(steps: int, in_force: int) -> str:
    if steps < 1 or not in_force:
        return "There is nothing to undo."
    return f"Cannot undo {count(steps, 'step')}: the game has only {in_force}."


def is_common(action: Action) -> bool:
    """Whether this is one of the actions that every game accepts, and no ruleset sees."""
    return type(action) in (Result, Gap, Ruling)
