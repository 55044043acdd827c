"""What the holder of a seat's link may do to the game."""

from collections.abc import Sequence

from ...engine.analysis import bots
from ...engine.play.fold import is_common
from ...engine.play.game import Game
from ...engine.rules.moves import Move
from ...engine.text.english import listing
from ...engine.text.errors import IllegalMove, MoveError
from ...engine.text.quoting import split_actions
from ...events.common import Restatement, Ruling
from ..model.views import View
from .refusals import Forbidden


def own_line(game: Game, seat: int, text: str) -> str:
    """`text` under the seat's name, which makes the rules refuse it if it is another's."""
    lines = split_actions(text)
    if len(lines) != 1:
        raise Forbidden("A seat's link sends one action at a time.")
    if game.notation.note(lines[0]) is not None:
        return lines[0]
    action = game.notation.parse(lines[0])
    if is_common(action) or isinstance(action, Ruling | Restatement):
        raise Forbidden("Results and rulings are for the whole table. Ask the host to enter it.")
    if action.by not in (None, seat):
        raise Forbidden(f"This link plays for {game.players[seat]} alone.")
    return lines[0] if action.by == seat else f"{game.players.written[seat]}: {lines[0]}"


def may_undo(game: Game, seat: int) -> bool:
    """Whether the last step that a person played is this seat's."""
    answered = bots.trailing_steps(game) if bots.seated_bots(game) else 0
    if answered >= game.step:
        return False
    step = game.steps[-1 - answered]
    return step.seat == seat and not (is_common(step.action) or isinstance(step.action, Ruling))


def _ahead(view: View, line: str) -> Sequence[int]:
    """The seats that must pass before the viewer's may play `line`. At a table, people can talk."""
    game = view.game
    if view.seat is None or not game.dealt or game.finished:
        return ()
    try:
        action = game.notation.parse(line)
    except MoveError:
        return ()
    return game.waits_for(action, view.seat)


def _names(game: Game, seats: Sequence[int]) -> str:
    return listing(game.players[seat] for seat in dict.fromkeys(seats))


def refuse_out_of_turn(view: View, text: str) -> None:
    for line in split_actions(text)[:1]:
        if seats := _ahead(view, line):
            raise IllegalMove(f"Not yet: {_names(view.game, seats)} must play or pass first.")


def in_turn(view: View, moves: Sequence[Move]) -> tuple[list[Move], str]:
    """Those of a seat's `moves` that need not wait. If it can only wait, also for whom."""
    game = view.game
    if view.seat is None or not game.dealt or view.status != "playing":
        return list(moves), ""
    ahead = [() if move.aside else _ahead(view, next(move.lines(), "")) for move in moves]
    free = [move for move, seats in zip(moves, ahead, strict=True) if not seats]
    awaited = [seat for seats in ahead for seat in seats] or game.awaited
    others = [seat for seat in awaited if seat != view.seat]
    if not others or any(not move.aside for move in free):
        return free, ""
    return free, f"Waiting for {_names(game, others)} to play or pass."
