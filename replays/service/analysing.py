"""Where a game was won, and what would have been better."""

from collections.abc import Callable, Sequence
from math import hypot

from ...engine.analysis.judging import Stroke, Verdict, margin
from ...engine.analysis.review import Review
from ...engine.analysis.study import Span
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
    points = [_mistake(game, verdict) for verdict in found.mistakes]
    points += [_luck(game, stroke) for stroke in found.great_strokes]
    return Analysis(
        view.record.number,
        view.record.title,
        list(game.players),
        game.turn_word,
        [chances_row(game, step, shares) for step, shares in sorted(found.chances.items())],
        sorted(points, key=lambda point: point.step),
        [_account(game, found, seat) for seat in range(len(game.players))],
        game.chances_note,
    )


def _short(chance: float) -> float:
    return round(chance, 3) + 0.0


def _turn(game: Game, step: int) -> int | None:
    return game.steps[step - 1].turn if step else None


def chances_row(game: Game, step: int, shares: Sequence[float]) -> Chances:
    by_name = dict(zip(game.players, map(_short, shares), strict=True))
    return Chances(step, _turn(game, step), by_name)


def _line(game: Game, actions: Sequence[Action], seats: Sequence[int | None]) -> Line:
    spots = (
        spot for action in actions if not is_common(action) for spot in game.rules.spots(action)
    )
    return Line(
        " ".join(map(game.notation.narrate, actions, seats)),
        list(map(game.notation.format, actions)),
        list(dict.fromkeys(spots)),
    )


def _played(game: Game, span: Span) -> Line:
    steps = game.steps[span.start : span.end]
    return _line(game, [step.action for step in steps], [step.seat for step in steps])


def _mistake(game: Game, verdict: Verdict) -> TurningPoint:
    span, name = verdict.span, game.players[verdict.span.seat]
    return TurningPoint(
        "mistake",
        span.start + 1,
        span.end,
        _turn(game, span.start + 1),
        name,
        _short(-verdict.gap),
        _short(verdict.error),
        f"{name} gave away {100 * verdict.gap:.0f} points of chance.",
        _played(game, span),
        _line(game, verdict.better, [span.seat] * len(verdict.better)),
    )


def _luck(game: Game, stroke: Stroke) -> TurningPoint:
    span, name = stroke.span, game.players[stroke.span.seat]
    gain = stroke.gains[span.seat]
    return TurningPoint(
        "luck",
        span.start + 1,
        span.end,
        _turn(game, span.start + 1),
        name,
        _short(gain),
        _short(margin(stroke.errors[span.seat])),
        f"Luck {'gave' if gain > 0 else 'cost'} {name} {100 * abs(gain):.0f} points of chance.",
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
