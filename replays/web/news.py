"""What a page tells its holder that they did not do themselves: others' writes, and the bots'."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...engine.play.fold import Step
from ...engine.play.game import Game
from ...engine.play.log import payload_of
from ...engine.text.english import capital, count
from ...events.game import Abandoned, Discarded, Noted, Restored, Undone
from ..model.meanwhile import Change, changes_since
from ..model.views import View

_MOST_NARRATED = 2


def news(view: View, since: int) -> list[dict[str, object]]:
    """Each event after `since`, with the id of its write, in words that the viewer may read."""
    steps = dict(zip((event.id for event in view.record.log.actions), view.game.steps, strict=True))
    return [
        {"seq": change.event.seq, "write": change.write, "text": _told(view.game, steps, change)}
        for change in changes_since(view.record, since)
    ]


def _told(game: Game, steps: dict[str, Step], change: Change) -> str:
    if not change.event.type.startswith("game."):
        step = steps.get(change.event.id)
        return " ".join(_in_full(game, step)) if step else ""
    match payload_of(change.event):
        case Undone():
            return f"Took back {count(len(change.removed), 'step')}."
        case Noted(text):
            return f"Noted: {text}"
        case Abandoned() | Discarded() | Restored():
            return f"{change.event.type.removeprefix('game.').capitalize()} the game."
    if change.added and not change.removed:
        return f"Put in {count(len(change.added), 'step')}."
    return "Corrected the game."


def bot_report(game: Game, answered: int) -> list[str]:
    """The last `answered` steps, which bots played, in a few words for each bot."""
    if not answered:
        return []
    before, own = game.steps[:-answered], []
    # The bots answer at once, so this is the one chance to see how a roll came out.
    if before and game.reveals(before[-1]):
        own = [" ".join(_in_full(game, before[-1]))]
    by_seat: dict[int | None, list[Step]] = {}
    for step in game.steps[-answered:]:
        by_seat.setdefault(step.seat, []).append(step)
    return own + [_summary(game, seat, steps) for seat, steps in by_seat.items()]


def _summary(game: Game, seat: int | None, steps: Sequence[Step]) -> str:
    """The bot is named once, as there is little room."""
    name = "" if seat is None else game.players[seat]
    if not name or len(steps) <= _MOST_NARRATED:
        opening = [_narrated(game, step) for step in steps]
    else:
        opening = [f"{name} makes {len(steps)} moves."]
    first, *others = (*opening, *_headlines(game, steps))
    if name and first.startswith(f"{name} "):
        others = [capital(text.removeprefix(f"{name} ")) for text in others]
    return " ".join((first, *others))


def _headlines(game: Game, steps: Sequence[Step]) -> Iterator[str]:
    told = Counter(fact.headline(game.players) for step in steps for fact in step.facts)
    for text, times in told.items():
        if text:
            yield text if times == 1 else f"{text.removesuffix('.')} (×{times})."


def _narrated(game: Game, step: Step) -> str:
    return game.notation.narrate(step.action, step.seat)


def _in_full(game: Game, step: Step) -> Iterator[str]:
    yield _narrated(game, step)
    yield from filter(None, (fact.text(game.players) for fact in step.facts))
