"""The story of a game as a list of links to its steps, grouped by turn."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ....engine.play.fold import Step
from ....engine.play.game import Game
from ....engine.rules.facts import Caution
from ....engine.text.audience import on_page
from ..text import markup
from .panels import seat_chip


def key_steps(game: Game) -> list[int]:
    """The steps worth jumping to: those with a key fact, and the end."""
    return [
        step.number
        for step in game.steps
        if any(fact.KEY for fact in step.facts) or (step.number == game.step and game.finished)
    ]


def move_list(
    game: Game, notes: Mapping[int, Sequence[str]], points: Mapping[int, str] | None = None
) -> str:
    """`points` has the markup of the turning points, by step."""
    points = points or {}
    written: dict[int, str] = {}
    for number, texts in sorted(notes.items()):
        # A note on a step that is no longer there is still worth reading.
        number = max(0, min(number, game.step))
        written[number] = written.get(number, "") + "".join(map(_note, texts))

    keys = set(key_steps(game))

    def entry(step: Step) -> str:
        at = step.number
        return _step(game, step, at in keys, written.get(at, ""), points.get(at, ""))

    with on_page():
        about = "".join(f"<small>{markup(sentence)}</small>" for sentence in game.about())
    start = _entry(0, "step", None, "The game is set up." + about, written.get(0, ""))
    groups = [f'<section class="turn">{start}</section>']
    for turn, steps in groupby(game.steps, key=lambda step: step.turn):
        heading = f"<h3>{markup(game.turn_word.capitalize())} {turn}</h3>" if turn else ""
        entries = "\n".join(map(entry, steps))
        groups.append(f'<section class="turn">{heading}{entries}</section>')
    if game.finished:
        groups.append(f'<p class="verdict">{markup(game.waiting)}</p>')
    return "\n".join(groups)


def _step(game: Game, step: Step, key: bool, notes: str, point: str) -> str:
    line = markup(game.notation.format(step.action))
    parts = [f"<code>{line}</code>", markup(game.notation.narrate(step.action, step.seat))]
    for fact in step.facts:
        if text := fact.text(game.players):
            kind = ' class="caution"' if isinstance(fact, Caution) else ""
            parts.append(f"<small{kind}>{markup(text)}</small>")
    classes = ("step key" if key else "step") + (" turning" if point else "")
    return _entry(step.number, classes, step.seat, "".join(parts) + point, notes)


def _entry(number: int, classes: str, seat: int | None, words: str, notes: str) -> str:
    return (
        f'<a class="{classes}{" noted" if notes else ""}" href="#{number}" tabindex="-1">'
        f'<span class="number">{number}</span>{seat_chip(seat)}'
        f'<span class="told">{words}{notes}</span></a>'
    )


def _note(text: str) -> str:
    return f'<q class="note" dir="auto">{"<br>".join(map(markup, text.splitlines()))}</q>'
