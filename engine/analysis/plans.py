"""Plans, and a race among them.

A *plan* is what one seat does until something turns up or the say passes on. It is the unit of
choice, since nothing is learnt in the middle of one.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean, variance
from typing import Any

from msgspec import Struct

from ...events.envelope import Action
from ..play.rollouts import Shares, World, greedy_action
from ..rules.ruleset import AnyRuleset, capabilities_of, copied
from ..text.errors import MoveError
from ..text.words import Words

Plan = tuple[Action, ...]

_LONGEST_PLAN = 30
_MOST_MOVES = 40
# Where one line ends the game, the others get this many more turns to end it too.
_LAST_TURNS = 3
# Sampling a world, and estimating where a rollout stops, each cost about this many moves.
_OVERHEAD = 2
# A rollout that goes on to the end is a bare win or loss, so it takes more of them.
_WITHOUT_ESTIMATES = 4


class Outlook:
    """A position as one seat knows it, and the worlds that it may be in."""

    def __init__(self, rules: AnyRuleset, state: Any, seat: int, seed: int) -> None:
        self.rules, self.state, self.seat = rules, state, seat
        self._seeds = count(seed << 20)
        self.first = self.world()
        self.spent = 0
        """The positions looked at so far."""
        self.play_on: Callable[[World, int], Shares] = World.roll_out
        estimates = "estimates" in capabilities_of(type(rules))
        self._scale = 1 if estimates else _WITHOUT_ESTIMATES

    def world(self) -> World:
        """One that has not been used before."""
        return World.sampled(self.rules, self.state, next(self._seeds))

    def worlds(self, effort: float, least: int = 1) -> Iterator[World]:
        """New ones, until `effort` more positions have been looked at."""
        limit = self.spent + effort * self._scale
        for number in count():
            if number >= least and self.spent >= limit:
                return
            self.spent += _OVERHEAD
            yield self.world()

    def horizon(self, moves: int) -> int:
        """The first turn to begin after about this many more moves."""
        turn, over = self.ahead(moves)
        return turn + 1 + _LAST_TURNS * over

    def ahead(self, moves: int) -> tuple[int, bool]:
        """The turn that greedy bots reach in this many moves, and whether they end the game."""
        world, random = self.first.copy(), Random(0)
        rules, turn = world.rules, world.next_turn()
        while world.positions < moves and not rules.result(world.state):
            if not (awaited := rules.awaited(world.state)):
                break
            action = greedy_action(rules, world.state, awaited[0], random)
            turn = rules.turn(world.state, action) or 0
            world.play(action)
        self.spent += world.positions
        return turn, bool(rules.result(world.state))

    def follow(self, world: World, plan: Plan, until: int) -> tuple[Shares, bool]:
        """How a plan turns out, and whether it was possible. If not, a bot takes over."""
        world, possible = world.copy(), True
        try:
            for action in plan:
                world.play(world.rules.intended_action(world.state, action))
        except MoveError:
            possible = False
        shares = self.play_on(world, until)
        self.spent += world.positions + _OVERHEAD
        return shares, possible

    def plans(self, width: int) -> list[Plan]:
        """The greedy bot's plan, then those that leave it at one point and go on greedily."""
        world, random = self.first.copy(), Random(self.first.seed)
        if self.seat not in world.rules.awaited(world.state):
            return []
        own = self.finish(world.copy(), (), random)
        found = [own]
        for place, action in enumerate(own):
            for other in self._options(world, width if not place else width // 2):
                if other != action:
                    found.append(self.finish(world.copy(), own[:place], random, other))
            world.play(action)
        return distinct(filter(None, found))

    def _options(self, world: World, width: int) -> list[Action]:
        """The best few moves that are rated differently, and the best of every kind of move."""
        rules, state, seat = world.rules, world.state, self.seat
        rated = sorted(rules.rated_actions(state, seat, True), key=lambda pair: -pair[1])
        if not rated:
            moves = rules.moves(state) if "moves" in capabilities_of(type(rules)) else ()
            own = (move for move in moves if move.seat in (None, seat) and not move.aside)
            lines = islice((line for move in own for line in move.lines()), _MOST_MOVES)
            return [rules.parse(Words(line, rules.seats)) for line in lines]
        by_value: dict[float, Action] = {}
        by_kind: dict[type, Action] = {}
        for action, value in rated:
            by_value.setdefault(value, action)
            if type(action) not in by_kind and self._in_sight(action):
                by_kind[type(action)] = action
        return list(dict.fromkeys([*islice(by_value.values(), width), *by_kind.values()]))

    def _in_sight(self, action: Action) -> bool:
        """At a table, a world also holds things that the record does not show."""
        rules = self.rules
        return rules.dealt or rules.note_foreknown(copied(rules, self.state), action)

    def finish(
        self, world: World, plan: Plan, random: Random, action: Action | None = None
    ) -> Plan:
        """`plan`, which has led to `world`, with `action` and whatever the greedy bot would add."""
        rules, state = world.rules, world.state
        while len(plan) < _LONGEST_PLAN and not rules.result(state):
            if action is None:
                if self.seat not in rules.awaited(state):
                    break
                action = greedy_action(rules, state, self.seat, random)
                if plan and rules.actor(state, action) is None:
                    break
            plan += (action,)
            self.spent += 1
            if world.play(action):
                break
            action = None
        return plan


def distinct(plans: Iterator[Plan] | Sequence[Plan]) -> list[Plan]:
    """One of each set of plans that differ only in their order."""
    found: dict[frozenset[tuple[Action, int]], Plan] = {}
    for plan in plans:
        found.setdefault(frozenset(Counter(plan).items()), plan)
    return list(found.values())


class Runner(Struct):
    """A plan, with its seat's chance in each world so far, and in how many it was impossible."""

    plan: Plan
    results: list[float] = []
    failures: int = 0

    def run(self, outlook: Outlook, world: World, until: int) -> None:
        shares, possible = outlook.follow(world, self.plan, until)
        self.results.append(shares[outlook.seat])
        self.failures += not possible

    def lead_over(self, other: "Runner") -> tuple[float, float]:
        """In the worlds that both ran in: the mean, and its standard error."""
        return mean_and_error([a - b for a, b in zip(self.results, other.results, strict=False)])


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), sqrt(variance(values) / len(values)) if len(values) > 1 else 1.0


def race(
    outlook: Outlook, pacer: Runner, field: Sequence[Runner], until: int, effort: int
) -> list[Runner]:
    """The `field`, the best first, by successive halving. The `pacer` runs in every world."""
    alive, dropped = list(field), list[Runner]()
    heats, limit = ceil(log2(len(alive))) + 1, effort
    for heat in range(heats):
        began = outlook.spent
        for world in outlook.worlds(limit / (heats - heat)):
            for runner in (pacer, *alive):
                runner.run(outlook, world, until)
        limit -= outlook.spent - began
        alive.sort(key=lambda runner: -fmean(runner.results))
        kept = (len(alive) + 1) // 2
        alive, dropped = alive[:kept], alive[kept:] + dropped
    return alive + dropped
