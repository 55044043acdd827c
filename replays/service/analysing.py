"""Where a game was won, and what would have been better."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import hypot
from typing import Literal

from ...engine.analysis.judging import Stroke, Verdict, margin
from ...engine.analysis.review import Review
from ...engine.analysis.sequels import sequel
from ...engine.analysis.study import Span, Study
from ...engine.play.chances import require_chances
from ...engine.play.fold import is_common
from ...engine.play.game import Game
from ...engine.play.guarding import contained
from ...engine.text.errors import BadInput
from ...events.envelope import Action
from ..model.bots.analyses import Account, Analysis, Chances, Line, TurningPoint
from ..model.views import View
from ..simulating.pools import cores
from ..simulating.reviewing import review_with

__all__ = ["analyse", "cores"]

_SHARED = "A shared win counts for each winner, so they can add up to more than 100%."
_ROUNDING = 0.015


def analyse(
    view: View, workers: int = 1, progress: Callable[[int, int], None] = lambda done, total: None
) -> Analysis:
    """It reads only `view.game`, so it can tell no secret that the caller may not know."""
    if workers < 1:
        raise BadInput(f"Analysis needs at least one worker, not {workers}.")
    game = view.game
    require_chances(game.rules)
    with contained("The rules fail with {}."):
        found = review_with(game, workers, progress)
        study = Study(game)
        points = [_mistake(study, verdict) for verdict in found.mistakes]
    rows = [chances_row(game, step, shares) for step, shares in sorted(found.chances.items())]
    points += [_turn_of_events(game, stroke, "luck") for stroke in found.great_strokes]
    points += [_turn_of_events(game, stroke, "swing") for stroke in found.swings]
    return Analysis(
        view.record.number,
        view.record.title,
        list(game.players),
        game.turn_word,
        rows,
        sorted(points, key=lambda point: point.step),
        [_account(game, found, seat) for seat in range(len(game.players))],
        note_on(game, (row.chances for row in rows)),
    )


def note_on(game: Game, rows: Iterable[Mapping[str, float]]) -> str:
    """What these chances rest on, and why those of rivals add up to over 100%, if they do."""
    sides = game.sides
    teams = sides.teams or [None] * len(game.players)
    rivals = {team or seat: game.players[seat] for seat, team in enumerate(teams)}.values()
    totals = (sum(row[name] for name in rivals) for row in rows)
    shared = sides.scoring != "coop" and any(total > 1 + _ROUNDING for total in totals)
    return f"{game.chances_note} {_SHARED}" if shared else game.chances_note


def _short(chance: float) -> float:
    return round(chance, 3) + 0.0


def _turn(game: Game, step: int) -> int | None:
    return game.steps[step - 1].turn if step else None


def chances_row(game: Game, step: int, shares: Sequence[float]) -> Chances:
    by_name = dict(zip(game.players, map(_short, shares), strict=True))
    return Chances(step, _turn(game, step), by_name)


def _line(
    game: Game, actions: Sequence[Action], seats: Sequence[int | None], other: Sequence[Action] = ()
) -> Line:
    """A pass is put into words only if that is how this line differs from the `other`."""
    deeds = [action for action in actions if is_common(action) or not game.rules.is_pass(action)]
    told = actions if all(deed in other for deed in deeds) else deeds
    pairs = zip(actions, seats, strict=True)
    spots = (
        spot for action in actions if not is_common(action) for spot in game.rules.spots(action)
    )
    return Line(
        " ".join(game.notation.narrate(action, seat) for action, seat in pairs if action in told),
        list(map(game.notation.format, actions)),
        list(dict.fromkeys(spots)),
    )


def _played(game: Game, span: Span, better: Sequence[Action] = ()) -> Line:
    steps = game.steps[span.start : span.end]
    return _line(game, [step.action for step in steps], [step.seat for step in steps], better)


def _mistake(study: Study, verdict: Verdict) -> TurningPoint:
    game, span, plan = study.game, verdict.span, verdict.better
    name = game.players[span.seat]
    better = _line(game, plan, [span.seat] * len(plan), study.played(span))
    better.text = " ".join((better.text, *sequel(study, span, plan)))
    return TurningPoint(
        "mistake",
        span.start + 1,
        span.end,
        _turn(game, span.start + 1),
        name,
        _short(-verdict.gap),
        _short(verdict.error),
        f"{name} gave away {100 * verdict.gap:.0f} points of chance.",
        _played(game, span, plan),
        better,
    )


def _turn_of_events(game: Game, stroke: Stroke, kind: Literal["luck", "swing"]) -> TurningPoint:
    span, name = stroke.span, game.players[stroke.span.seat]
    gain = stroke.gains[span.seat]
    cause = "Luck" if kind == "luck" else "Something that Amberlog cannot judge"
    return TurningPoint(
        kind,
        span.start + 1,
        span.end,
        _turn(game, span.start + 1),
        name,
        _short(gain),
        _short(margin(stroke.errors[span.seat])),
        f"{cause} {'gave' if gain > 0 else 'cost'} {name} {100 * abs(gain):.0f} points of chance.",
        _played(game, span),
        None,
    )


def _account(game: Game, found: Review, seat: int) -> Account:
    gaps = [verdict.gap for verdict in found.mistakes if verdict.span.seat == seat]
    return Account(
        game.players[seat],
        len(gaps),
        _short(sum(gaps)),
        _short(sum(stroke.gains[seat] for stroke in found.strokes)),
        _short(2 * hypot(*(stroke.errors[seat] for stroke in found.strokes))),
    )
