"""A whole game: its chances, its mistakes and its luck."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from operator import sub
from typing import Any

from msgspec import Struct

from ...events.envelope import Action
from ..play.chances import require_chances
from ..play.rollouts import Shares, shares_of
from . import judging
from .judging import Stroke, Suspect, Verdict, margin
from .study import Span, Study

Task = tuple[Callable[[Study, Any], Any], Any]
"""A function of `judging`, and its argument."""

_SUSPECTS = 9
_STROKES = 4
_WORTH_A_LOOK, _GLARING = 0.05, 0.3
_GREAT_LUCK, _GREAT_SWING = 0.1, 0.25


class Review(Struct, frozen=True):
    """`chances` are by step. `strokes` is all the luck, and `great_strokes` what stands out."""

    chances: dict[int, Shares]
    mistakes: list[Verdict]
    strokes: list[Stroke]
    great_strokes: list[Stroke]
    swings: list[Stroke] = []
    """Steps at a table that were neither choice nor luck to us, and changed the chances a lot."""


def review(
    study: Study,
    run: Callable[[Sequence[Task]], Iterable[Any]] | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Review:
    """`run` gives the results of tasks in their order. By default they are done here."""
    game = study.game
    require_chances(game.rules)
    steps, (choices, strokes) = study.turn_ends(), study.spans()
    done, total = 0, len(steps) + len(choices) + len(strokes) + _SUSPECTS + _STROKES

    def each(function: Callable[[Study, Any], Any], arguments: Sequence[Any]) -> list[Any]:
        nonlocal done
        tasks, results = [(function, argument) for argument in arguments], []
        for result in run(tasks) if run else (function(study, one) for one in arguments):
            results.append(result)
            progress(done := done + 1, total)
        return results

    found = zip(steps, each(judging.chances_at, steps), strict=True)
    chances = {step: shares for step, shares in found if shares}
    if (outcome := game.outcome) and None not in outcome.won:
        chances[game.step] = shares_of(outcome)

    luck = {s.span: s for s in each(judging.weigh_luck, strokes) if s}
    largest = sorted(luck, key=lambda span: -abs(luck[span].gains[span.seat]))[:_STROKES]
    again = {s.span: s for s in each(judging.weigh_luck_again, largest) if s}
    great = [stroke for stroke in again.values() if _is_great(stroke, _GREAT_LUCK)]
    all_luck = list((luck | again).values())

    sizes = _sizes(list(filter(None, each(judging.glance, choices))), chances, all_luck)
    ranked = sorted(sizes, key=sizes.__getitem__, reverse=True)
    likeliest = [suspect for suspect in ranked[:_SUSPECTS] if sizes[suspect] >= _WORTH_A_LOOK]
    glaring = [suspect for suspect in ranked[_SUSPECTS:] if sizes[suspect] >= _GLARING]
    total += len(glaring)
    verdicts = each(judging.examine, likeliest) + each(judging.examine_briefly, glaring)
    mistakes = _once_each(study, list(filter(None, verdicts)))

    unjudged = [] if game.dealt else _unjudged(chances, [*choices, *strokes], mistakes)
    total += len(unjudged)
    swings = [s for s in each(judging.weigh_swing, unjudged) if s and _is_great(s, _GREAT_SWING)]
    return Review(chances, mistakes, all_luck, great, swings)


def _unjudged(chances: dict[int, Shares], judged: list[Span], mistakes: list[Verdict]) -> list[int]:
    """The steps that nothing has looked at, in turns whose change no mistake accounts for."""
    seen = {step for span in judged for step in range(span.start + 1, span.end + 1)}
    return [
        step
        for start, end in pairwise(sorted(chances))
        if max(map(sub, chances[end], chances[start])) >= _GLARING
        and not any(start <= each.span.start < end for each in mistakes)
        for step in range(start + 1, end + 1)
        if step not in seen
    ]


def _sizes(
    glances: list[Suspect], chances: dict[int, Shares], luck: list[Stroke]
) -> dict[Suspect, float]:
    """How large each mistake may be. A glance is short, so a fall of the chance counts too."""
    steps = sorted(chances)

    def fall(span: Span) -> float:
        """In the seat's chance over this turn, apart from luck."""
        start = steps[bisect_right(steps, span.start) - 1]
        end = steps[min(bisect_left(steps, span.end), len(steps) - 1)]
        gained = sum(s.gains[span.seat] for s in luck if start < s.span.end <= end)
        return chances[start][span.seat] + gained - chances[end][span.seat]

    return {s: s.gap if s.greedy else max(s.gap, fall(s.span)) for s in glances}


def _once_each(study: Study, mistakes: list[Verdict]) -> list[Verdict]:
    """One chance that is missed twice in a turn is one mistake: the larger, or else the later."""
    steps = study.game.steps

    def missed(verdict: Verdict) -> set[tuple[int | None, int, Action]]:
        span = verdict.span
        new = set(verdict.better) - set(study.played(span))
        return {(steps[span.start].turn, span.seat, action) for action in new}

    kept: list[Verdict] = []
    for verdict in sorted(mistakes, key=lambda each: (-each.gap, -each.span.start)):
        if not any(missed(verdict) & missed(other) for other in kept):
            kept.append(verdict)
    return kept


def _is_great(stroke: Stroke, least: float) -> bool:
    seat = stroke.span.seat
    return abs(stroke.gains[seat]) > max(least, margin(stroke.errors[seat]))
