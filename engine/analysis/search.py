"""The search bot, and the chance that goes with each hint."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from ..play.chances import require_chances
from ..play.game import Game
from ..rules.moves import Hint
from ..rules.ruleset import copied
from ..text.errors import MoveError, Unsupported
from .plans import Outlook, Plan, Runner, race

EFFORT = 450
"""The positions that the bot looks at for one plan."""
_WIDTH = 5
_MOVES_AHEAD = 8
_HINT_WORLDS = 16


def best_plan(view: Game, seat: int, random: Random) -> Plan:
    """The greedy bot's plan, unless another does better in the worlds that `view` may be."""
    rules, state = view.rules, view.position
    if len(only := rules.rated_actions(state, seat, True)) == 1:
        return (only[0][0],)
    outlook = Outlook(rules, state, seat, random.getrandbits(32))
    return pick_plan(outlook, EFFORT, _WIDTH) or (rules.random_action(state, seat, random),)


def pick_plan(outlook: Outlook, effort: int, width: int) -> Plan:
    runners = list(map(Runner, outlook.plans(width)))
    if len(runners) < 2:
        return runners[0].plan if runners else ()
    usual, *others = runners
    until = outlook.horizon(_MOVES_AHEAD)
    best = race(outlook, usual, others, until, effort - outlook.spent)[0]
    return best.plan if best.lead_over(usual)[0] > 0 else usual.plan


def hint_chances(view: Game, seat: int, hints: Sequence[Hint]) -> list[float | None]:
    """The seat's chance after each move, from the same seeds. None where bots cannot tell."""
    try:
        require_chances(view.rules)
        until = Outlook(view.rules, view.position, seat, 0).horizon(_MOVES_AHEAD)
        return [_chance_after(view, seat, hint, until) for hint in hints]
    except Unsupported:
        return [None] * len(hints)


def _chance_after(view: Game, seat: int, hint: Hint, until: int) -> float | None:
    try:
        action = hint.action or view.notation.parse(hint.text)
    except MoveError:
        return None
    state = copied(view.rules, view.position)
    view.rules.note_foreknown(state, action)
    outlook = Outlook(view.rules, state, seat, 0)
    tries = [outlook.follow(outlook.world(), (action,), until) for _ in range(_HINT_WORLDS)]
    chances = [shares[seat] for shares, possible in tries if possible]
    return fmean(chances) if len(chances) >= _HINT_WORLDS // 4 else None
