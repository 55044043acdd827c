"""Trials of the chances, the search bot and the analysis. Each is a function of its arguments."""

from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from amberlog.engine import Game
from amberlog.engine.analysis.bots import play_out
from amberlog.engine.analysis.plans import Plan
from amberlog.engine.analysis.review import review
from amberlog.engine.analysis.study import Study
from amberlog.engine.play.rollouts import World, greedy_action
from amberlog.replays.simulating.plan import make_plan

SEED = 16
"""Nothing was fitted or tuned on its games."""
PLANTED_LOSS = 0.2
# A planted turn must seem to lose enough in each of these lots of worlds. The last is the judge,
# and is large since the one before it lets through turns that lose half as much.
_LOTS = (6, 14, 40, 120)


class Forecast(NamedTuple):
    chances: list[float]
    scores: list[float]
    won: list[bool]


def forecast(title: str, players: int, number: int, seed: int = SEED) -> Forecast:
    """A game between greedy bots, stopped as one of its turns begins."""
    game = make_plan(title, players, ["greedy"], seed).play(number)
    then = game.at(Random(number).choice(Study(game).turn_ends()[:-1]))
    return Forecast([*then.chances().values()], [*then.scores.values()], [*game.outcome.won])


def wins(title: str, bots: tuple[str, ...], seat: int, number: int, seed: int = SEED) -> bool:
    return make_plan(title, len(bots), bots, seed).play(number).outcome.won[seat]


def planted_rank(title: str, number: int, seed: int = SEED) -> int | None:
    """Where a planted turn comes among the mistakes found, from 1. None if it is not found."""
    whole, random = make_plan(title, 2, ["greedy"], seed).play(number), Random(number)
    runs = [s.number - 1 for last, s in pairwise(whole.steps) if s.seat != last.seat]
    for attempt in range(1, 400):
        game = whole.at(random.choice(runs))
        seat = game.awaited[0]
        plan = _careless_plan(game.seen_by(seat), seat, random)
        if plan and _loses_enough(game.seen_by(seat), seat, plan, 10**6 * attempt):
            break
    else:
        return planted_rank(title, number + 10**6, seed)
    start = game.step
    for action in plan:
        game.apply(game.deal(action))
    play_out(game, {0: "greedy", 1: "greedy"}, random)
    found = sorted(review(Study(game)).mistakes, key=lambda verdict: -verdict.gap)
    ranks = (
        rank
        for rank, verdict in enumerate(found, 1)
        if verdict.span.start < start + len(plan) and start < verdict.span.end
    )
    return next(ranks, None)


def _careless_plan(view: Game, seat: int, random: Random) -> Plan:
    """Random moves, until something turns up or the say passes on. Empty if greedy might agree."""
    world, plan, strayed = World.sampled(view.rules, view.position, 0), [], False
    rules, state = world.rules, world.state
    while not rules.result(state) and rules.awaited(state)[0] == seat:
        action = rules.random_action(state, seat, random)
        if rules.actor(state, action) is None:
            break
        strayed |= action != greedy_action(rules, state, seat, random)
        plan.append(action)
        if world.play(action):
            break
    return tuple(plan) if strayed else ()


def _loses_enough(view: Game, seat: int, plan: Plan, seed: int) -> bool:
    """Against the greedy bot's own turn, in games played to the end: no estimate has a say."""
    for lot in _LOTS:
        losses = []
        for world_seed in range(seed := seed + 1000, seed + lot):
            usual = World.sampled(view.rules, view.position, world_seed)
            careless = usual.copy()
            for action in plan:
                careless.play(action)
            losses.append(usual.roll_out()[seat] - careless.roll_out()[seat])
        if fmean(losses) < PLANTED_LOSS:
            return False
    return True
