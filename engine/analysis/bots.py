"""Bots, which play the seats of a dealt game from what those seats may see."""

from collections.abc import Mapping
from random import Random

from ...events.envelope import Action
from ..play.fold import Step, is_common
from ..play.game import Game
from ..play.guarding import contained
from ..play.rollouts import greedy_action
from ..text.errors import IllegalMove
from ..text.limits import EVENTS_PER_GAME


def play_out(game: Game, bots: Mapping[int, str], random: Random) -> list[Step]:
    """Let `bots` (seat → one of `BOTS`) play until the end, or until a person is next."""
    with contained("The rules fail with {}."):
        return _play_out(game, bots, random)


def _play_out(game: Game, bots: Mapping[int, str], random: Random) -> list[Step]:
    rules, start = game.rules, game.step
    # A bot that looks ahead gets a game of its own that never held others' secrets.
    views = {seat: game.seen_by(seat) for seat, bot in bots.items() if bot != "random"}
    private = [(seat, view) for seat, view in views.items() if view is not game]
    plan: list[Action] = []
    planner = None
    while not game.finished:
        awaited = rules.awaited(game.position)
        if not awaited or (seat := awaited[0]) not in bots:
            break
        if len(game.steps) >= EVENTS_PER_GAME:
            raise IllegalMove(f"The bots have not finished after {EVENTS_PER_GAME:,} steps.")
        if bots[seat] == "search":
            from .search import best_plan  # Every command loads this file, and few need that.

            plan = plan if plan and seat == planner else list(best_plan(views[seat], seat, random))
            action, planner = game.deal(plan.pop(0)), seat
        elif seat in views:
            view = views[seat]
            view.require("hints")
            action = game.deal(greedy_action(view.rules, view.position, seat, random))
        else:
            action = game.deal(rules.random_action(game.position, seat, random))
        if seat != planner:
            plan = []
        seen = [(view, game.conceal(action, viewer)) for viewer, view in private]
        game.apply(action)
        for view, concealed in seen:
            view.apply(concealed)
    return game.steps[start:]


def seated_bots(game: Game) -> dict[int, str]:
    return {number: seat.bot for number, seat in enumerate(game.setup.seats) if seat.bot}


def answer(game: Game) -> list[Step]:
    """Let the game's own bots move. From one position they always play the same."""
    bots = seated_bots(game)
    return play_out(game, bots, Random(f"{game.setup.seed}/{game.step}")) if bots else []


def trailing_steps(game: Game) -> int:
    """How many of the last steps were played while a bot was next."""
    bots, steps = seated_bots(game), 0
    for step, before in zip(game.steps, game.unfold(), strict=False):
        awaited = before.rules.awaited(before.position)
        # What is out of the ordinary is a bot's only if it is in its name, as when it uses bones.
        own = step.action.ORDINARY if step.seat is None else step.seat in bots
        by_bot = bool(awaited) and awaited[0] in bots and own and not is_common(step.action)
        steps = steps + 1 if by_bot else 0
    return steps
