"""A seat's moves, ranked by the greedy bot."""

from ...events import danger as a
from ...events.envelope import Action
from ..errors import IllegalMove
from ..moves import Hint
from ..ruleset import AnyRuleset
from . import options, restating, turns
from .box import DINO_SEAT
from .greedy_dinosaurs import DinosaurBot
from .greedy_humans import HumanBot
from .moves import roll_pattern
from .state import State


def hints(rules: AnyRuleset, state: State, seat: int) -> list[Hint]:
    actions = _candidates(state, seat)
    if len(actions) == 1 and state.table.dealt:
        return [Hint(rules.format(actions[0]), 0.0, "the only move")]
    bot = DinosaurBot(state) if seat == DINO_SEAT else HumanBot(state)
    best: dict[str, Hint] = {}
    for action in actions:
        value, why = bot.worth(action)
        text = (None if state.table.dealt else roll_pattern(action)) or rules.format(action)
        if text not in best or value > best[text].value:
            best[text] = Hint(text, round(value, 3), why)
    return sorted(best.values(), key=lambda hint: -hint.value)


def _candidates(state: State, seat: int) -> list[Action]:
    if state.winner or (state.owing and seat not in turns.awaited(state)):
        return []
    if state.restating:
        try:
            restating.check(state)
        except IllegalMove:
            return []
    actions = turns.choices(state, seat)
    if state.table.dealt:
        return actions
    # At a table nobody says `done`: the next line does.
    if options.round_over(state) and not state.owing:
        rested = [x.who for x in actions if isinstance(x, a.Done) and x.replenish]
        actions += [*map(a.Replenish, rested), a.Round()]
    return [action for action in actions if not isinstance(action, a.Done | a.DinoDone)]
