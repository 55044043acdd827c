"""What a better plan leads to, since it stops where something turns up and a turn does not."""

from collections.abc import Iterator
from typing import NamedTuple

from ..play.rollouts import World
from ..rules.facts import Caution, Roll
from ..text.errors import MoveError
from .plans import Plan
from .study import Span, Study

_WORLDS = 24


class _Ending(NamedTuple):
    facts: list[str]
    goes_on: bool


def sequel(study: Study, span: Span, plan: Plan) -> Iterator[str]:
    """Sentences on what its last action does in every world, and on whether the turn goes on."""
    outlook = study.outlook(span, span.seat, 0)
    found = (_ending(outlook.world(), plan, span.seat) for _ in range(_WORLDS))
    endings = [ending for ending in found if ending]
    if len(endings) > 1:
        yield from (fact for fact in endings[0].facts if all(fact in e.facts for e in endings))
        if all(ending.goes_on for ending in endings):
            yield f"The {study.game.turn_word} goes on from there."


def _ending(world: World, plan: Plan, seat: int) -> _Ending | None:
    rules, state = world.rules, world.state
    try:
        for action in plan[:-1]:
            world.play(rules.intended_action(state, action))
        turn = rules.turn(state, plan[-1])
        last = rules.deal(state, rules.intended_action(state, plan[-1]), world.chance)
        facts = rules.apply(state, last)
    except MoveError:
        return None
    # An easy roll may well succeed in every world, and is no certainty for that.
    sure = () if any(isinstance(fact, Roll) for fact in facts) else facts
    texts = [fact.text(rules.seats) for fact in sure if not isinstance(fact, Caution)]
    said = [text for text in texts if text]
    cut_short = bool(said) or (rules.has_outcome(last) and seat in rules.awaited(state))
    return _Ending(said, cut_short and world.next_turn() == turn)
