"""Rollouts: bots playing on from a sampled position, with no text, steps or secrets."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from ...events.envelope import Action
from ..rules.chance import Chance
from ..rules.outcome import Outcome
from ..rules.ruleset import AnyRuleset, copied
from ..text.errors import Unsupported

Shares = Sequence[float]
"""Each seat's chance of winning, from 0 to 1."""

_LONGEST = 20_000


def greedy_action(rules: AnyRuleset, state: Any, seat: int, random: Random) -> Action:
    """One of the best-rated actions; any legal one, if the rules rate none."""
    rated = rules.rated_actions(state, seat, False)
    if not rated:
        return rules.random_action(state, seat, random)
    top = max([value for _, value in rated])
    return random.choice([action for action, value in rated if value == top])


def shares_of(outcome: Outcome) -> Shares:
    return [float(bool(won)) for won in outcome.won]


def mean_shares(results: Sequence[Shares]) -> list[float]:
    return [sum(column) / len(results) for column in zip(*results, strict=True)]


class World(Struct):
    """One way that things may stand, and the dice to come. It counts its `positions`."""

    rules: AnyRuleset
    state: Any
    chance: Chance
    seed: int
    positions: int = 0

    @classmethod
    def sampled(cls, rules: AnyRuleset, state: Any, seed: int) -> "World":
        chance = Chance(seed)
        return cls(*rules.sample_position(state, chance), chance, seed)

    def copy(self) -> "World":
        return World(self.rules, copied(self.rules, self.state), self.chance, self.seed)

    def play(self, action: Action) -> bool:
        """True if that turned something up."""
        self.positions += 1
        return self.rules.rollout_step(self.state, action, self.chance)

    def roll_out(
        self, until: int | None = None, vary: Callable[[int, Action, Random], Action] | None = None
    ) -> Shares:
        """Play on to the end, or to the start of turn `until` if the rules have an estimate.

        `vary` may put another action in the place of a seat's greedy one.
        """
        rules, state, random = self.rules, self.state, Random(self.seed)
        for _ in range(_LONGEST):
            if outcome := rules.result(state):
                return shares_of(outcome)
            awaited = rules.awaited(state)
            if not awaited:
                break
            action = greedy_action(rules, state, awaited[0], random)
            due = until is not None and (rules.turn(state, action) or 0) >= until
            if due and (estimate := rules.estimate_chances(state)):
                return estimate
            self.play(vary(awaited[0], action, random) if vary else action)
        raise Unsupported(f"Bots cannot finish this game of {rules.title}, so it has no chances.")

    def next_turn(self) -> int:
        """The turn that the next action will belong to."""
        rules, state = self.rules, self.state
        if rules.result(state) or not (awaited := rules.awaited(state)):
            return 0
        return rules.turn(state, rules.random_action(state, awaited[0], Random(0))) or 0
