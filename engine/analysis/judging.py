"""Measuring one thing in a game: the chances at a step, a choice, or a stroke of luck.

Each is a fixed function of the game and its argument, so any process may do it in any order.
"""

from functools import partial
from itertools import cycle
from math import hypot
from statistics import fmean

from msgspec import Struct

from ..play.chances import rollouts
from ..play.rollouts import Shares, mean_shares
from ..rules.ruleset import copied
from ..text.errors import Unsupported
from .plans import Outlook, Plan, Runner, distinct, mean_and_error, race
from .replies import Searched, varied
from .study import Span, Study

# Efforts are in positions, and distances in moves.
_GLANCE, _NEAR = 300, 8
_SECOND_LOOK, _FAR = 900, 16
_LUCK, _MORE_LUCK = 130, 600
_LEAST_WORLDS, _WIDTH = 10, 3
_HOPELESS = 0.12
_LEAST_BIAS = 0.02


class _Test(Struct, frozen=True):
    """`bias` is the standard error of the estimate that far ahead. More worlds cannot cure it."""

    effort: int
    moves: int
    bias: float


_THOROUGH, _BRIEF, _ENDING = _Test(3000, 24, 0.05), _Test(0, 10, 0.15), _Test(1000, 24, 0.05)


class Verdict(Struct, frozen=True):
    """`better` would have won `gap` more often than what was played, give or take `error`."""

    span: Span
    better: Plan
    gap: float
    error: float


class Suspect(Struct, frozen=True):
    """A choice that `better` seems to beat by `gap`."""

    span: Span
    better: Plan
    gap: float
    greedy: bool
    """Whether the greedy bot would have done the same."""


class Stroke(Struct, frozen=True):
    """What luck, or a swing, added to each seat's chance, and the error of each figure."""

    span: Span
    gains: Shares
    errors: Shares


def margin(standard_error: float, bias: float = _LEAST_BIAS) -> float:
    """About 9 figures in 10 are nearer the truth than this."""
    return 1.65 * hypot(standard_error, bias)


def chances_at(study: Study, step: int) -> Shares | None:
    rules, states, _ = study.seen_by(None)
    try:
        return mean_shares(rollouts(rules, states[step]))
    except Unsupported:
        if not step:  # The set-up is always a possible position, so this holds for every step.
            raise
        return None


def glance(study: Study, span: Span) -> Suspect | None:
    """A first look. The best of many noisy figures flatters, so this only says where to look."""
    outlook, played = study.outlook(span, span.seat, 3 * span.start + 1), Runner(study.played(span))
    plans = outlook.plans(_WIDTH)
    if not (field := _rivals(outlook, played.plan, plans)):
        return None
    greedy = field[0].plan != plans[0]
    best = _sound(outlook, race(outlook, played, field, outlook.horizon(_NEAR), _GLANCE))
    return Suspect(span, best.plan, best.lead_over(played)[0], greedy) if best else None


def examine(study: Study, suspect: Suspect) -> Verdict | None:
    """Pick one better plan, then measure it in worlds that had no part in picking it."""
    span = suspect.span
    outlook, plan = study.outlook(span, span.seat, 3 * span.start + 2), study.played(span)
    field = _rivals(outlook, plan, [suspect.better, *outlook.plans(_WIDTH)])
    best = _sound(outlook, race(outlook, Runner(plan), field, outlook.horizon(_FAR), _SECOND_LOOK))
    return _confirm(study, outlook, span, best.plan, _THOROUGH) if best else None


def examine_briefly(study: Study, suspect: Suspect) -> Verdict | None:
    """Enough to confirm a very large mistake."""
    span = suspect.span
    outlook = study.outlook(span, span.seat, 3 * span.start + 2)
    return _confirm(study, outlook, span, suspect.better, _BRIEF)


def _confirm(
    study: Study, outlook: Outlook, span: Span, rival: Plan, test: _Test
) -> Verdict | None:
    measure = partial(_measure, outlook, span, study.played(span), rival)
    if outlook.rules.has_secrets or not study.game.can("hints"):
        return measure(test)
    if not outlook.ahead(_FAR)[1]:
        outlook.play_on = varied
        return measure(test)
    # The end is near, so the gap must hold against greedy replies and against searched ones.
    verdict = measure(_ENDING)
    outlook.play_on = Searched()
    again = verdict and measure(_ENDING)
    return min(verdict, again, key=lambda each: each.gap) if verdict and again else None


def _measure(outlook: Outlook, span: Span, plan: Plan, rival: Plan, test: _Test) -> Verdict | None:
    """None unless `rival` beats `plan` by more than the error."""
    until = outlook.horizon(test.moves)
    played, better = Runner(plan), Runner(rival)
    for world in outlook.worlds(test.effort, _LEAST_WORLDS):
        played.run(outlook, world, until)
        if played.failures:  # What was played did happen, so this is not how things stood.
            played.results.pop()
            played.failures = 0
            continue
        better.run(outlook, world, until)
        if len(played.results) >= _LEAST_WORLDS and sum(better.lead_over(played)) < _HOPELESS:
            break
    if len(played.results) < _LEAST_WORLDS // 2 or not _sound(outlook, [better]):
        return None
    gap, error = better.lead_over(played)
    estimated = fmean(0 < result < 1 for result in played.results + better.results)
    error = margin(error, max(test.bias * estimated, _LEAST_BIAS))
    return Verdict(span, rival, gap, error) if gap > error + 0.01 else None  # Once rounded too.


def _rivals(outlook: Outlook, played: Plan, plans: list[Plan]) -> list[Runner]:
    """The other `plans`, apart from those that hang on what the record does not show."""
    rules, first = outlook.rules, outlook.first
    meant = tuple(first.rules.intended_action(first.state, action) for action in played)
    scratch = copied(rules, outlook.state)
    return [
        Runner(plan)
        for plan in distinct([meant, *plans])[1:]
        if all(rules.note_foreknown(scratch, action) for action in plan)
    ]


def _sound(outlook: Outlook, runners: list[Runner]) -> Runner | None:
    """The first that the player could have chosen: one that needs no particular secret card."""
    allowed = 0 if outlook.rules.has_secrets else 0.75
    return next((r for r in runners if r.failures <= allowed * len(r.results)), None)


def weigh_luck(study: Study, span: Span) -> Stroke | None:
    return _luck(study, span, _LUCK, _NEAR // 2, 3 * span.start + 1)


def weigh_luck_again(study: Study, span: Span) -> Stroke | None:
    return _luck(study, span, _MORE_LUCK, _NEAR, 3 * span.start + 2)


def _luck(study: Study, span: Span, effort: int, moves: int, seed: int) -> Stroke | None:
    """The table's chances once the outcome was known, less those once the choice was made."""
    rules, states, actions = study.seen_by(None)
    chosen = (actions[span.start],)
    if actions[span.start] != study.played(span)[0]:
        return None  # The table did not see it.
    try:
        before = study.outlook(Span(span.start, span.start + 1, span.seat), None, seed)
        after = Outlook(rules, states[span.end], span.seat, seed)
    except Unsupported:
        return None
    until, gains = max(before.horizon(moves), after.first.next_turn()), []
    for world in before.worlds(effort / 2, least=4):
        (expected, possible), found = before.follow(world, chosen, until), after.world()
        if possible:
            gains.append([b - a for a, b in zip(expected, found.roll_out(until), strict=True)])
    return _stroke(span, gains) if len(gains) > 1 else None


def weigh_swing(study: Study, step: int) -> Stroke | None:
    """What one step did to the table's chances. Its span has the seat that gained the most."""
    rules, states, _ = study.seen_by(None)
    try:
        before, after = rollouts(rules, states[step - 1]), rollouts(rules, states[step])
    except Unsupported:
        return None
    worlds = zip(before, cycle(after))  # A game that is over has only one.
    gains = [[b - a for a, b in zip(*pair, strict=True)] for pair in worlds]
    means = mean_shares(gains)
    return _stroke(Span(step - 1, step, means.index(max(means))), gains)


def _stroke(span: Span, gains: list[list[float]]) -> Stroke:
    columns = list(zip(*gains, strict=True))
    return Stroke(span, list(map(fmean, columns)), [mean_and_error(each)[1] for each in columns])
