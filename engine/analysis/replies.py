"""Playing on after a plan, in ways that no plan can win by foreseeing.

With no secrets in the game, greedy bots answer a plan alike in every world. The best of many plans
is then often just the one that they happen to answer badly.
"""

from random import Random
from typing import Any

from ...events.envelope import Action
from ..play.rollouts import Shares, World
from ..rules.ruleset import copied
from .plans import Outlook, Plan
from .search import pick_plan

_NEARLY = 0.2
_SEARCHED_TURNS = 3
_EFFORT, _WIDTH = 120, 3
# Rating every move costs about as much as playing this many.
_RATING = 2


def varied(world: World, until: int) -> Shares:
    """Greedy play, but whoever gets the say begins with any move that is nearly the best."""
    last = None

    def vary(seat: int, best: Action, random: Random) -> Action:
        nonlocal last
        if seat == last:
            return best
        last = seat
        world.positions += _RATING
        rated = {value: each for each, value in world.rules.rated_actions(world.state, seat, True)}
        top = max(rated, default=0.0)
        near = [each for value, each in rated.items() if top > value >= top - _NEARLY * abs(top)]
        return random.choice([best, *near])

    return world.roll_out(until, vary)


class Searched:
    """The search bot's play for a few turns. Near the end, one missed move decides the game."""

    def __init__(self) -> None:
        self._found: list[tuple[Any, Plan]] = []

    def __call__(self, world: World, until: int) -> Shares:
        rules, last = world.rules, min(until, world.next_turn() + _SEARCHED_TURNS)
        while not rules.result(world.state) and world.next_turn() < last:
            if not (plan := self._plan(world)):
                break
            for action in plan:
                world.play(action)
        return world.roll_out(until)

    def _plan(self, world: World) -> Plan:
        for state, plan in self._found:
            if state == world.state:
                return plan
        rules, state = world.rules, copied(world.rules, world.state)
        if not (awaited := rules.awaited(state)):
            return ()
        outlook = Outlook(rules, state, awaited[0], world.seed + 1)
        plan = pick_plan(outlook, _EFFORT, _WIDTH)
        world.positions += outlook.spent
        self._found.append((state, plan))
        return plan
