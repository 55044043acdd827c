"""Recording, undoing and redoing steps; and a game's status, which is outside undo's reach."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from ...engine.analysis import bots
from ...engine.play.fold import NOTHING_TO_REDO, cannot_undo
from ...engine.play.game import Game
from ...engine.play.log import read_action
from ...engine.text.audience import worded
from ...engine.text.english import count
from ...engine.text.errors import BadInput, IllegalMove
from ...engine.text.quoting import split_actions
from ...events.game import Abandoned, Amended, Discarded, Redone, Restored, Undone
from ..editing.edit import Edit, edit, edits
from ..editing.edit import Operation as Operation
from ..editing.game_names import name_holder, spare_name
from ..editing.roster import bring_back
from ..model.queries import GameRef
from ..model.views import Caller, Receipt, step_rows, totals_line
from ..store.store import Store
from . import only_one


@contextmanager
def locked(store: Store) -> Iterator[None]:
    """Hold the archive for writing, so that nobody comes between the operations inside."""
    with store.session(write=True):
        yield


@edits
def record(change: Edit, action: str) -> Receipt:
    """Append the actions and notes in `action`, all or none, then what the game's bots play."""
    played = change.open_game().copy()
    bots.answer(played)  # After an undo, a bot may be next.
    actions: list[str] = []
    notes: list[tuple[int, str]] = []
    for line in split_actions(action):
        if (note := played.notation.note(line)) is None:
            actions.append(line)
        else:
            notes.append((played.step + len(actions), note))
    if actions or not notes:
        played.play("\n".join(actions), seat=change.seat)
        bots.answer(played)
    return change.play_on(played, notes=notes)


@edits
def let_bots_play(change: Edit) -> Receipt:
    """Append what the bots play, if one of them is next."""
    played = change.open_game().copy()
    bots.answer(played)
    return change.play_on(played)


def undo(
    store: Store,
    game: GameRef,
    caller: Caller,
    steps: int | None = None,
    *,
    to: int | None = None,
    turn: bool = False,
) -> Receipt:
    """Take back `steps`, or all after step `to`, or the latest `turn`.

    By default that is one step; with bots, all back to the last one that a person played.
    """
    only_one(steps=steps, to=to, turn=turn)

    def decide(change: Edit) -> Receipt:
        before, played = change.record, change.open_game()
        if to is None:
            taken = _how_many(played, turn) if steps is None else steps
        else:
            played.check_step(to)
            taken = played.step - to
        if not 0 < taken <= played.step:
            raise IllegalMove(cannot_undo(taken, played.step))
        receipt = change.append([Undone(tuple(e.id for e in before.log.actions[-taken:]))])
        seen = before.seen_before(change.record, caller.player, caller.reveal)
        receipt.steps = step_rows(seen, after=seen.step - taken)
        _drop_old_scores(receipt, seen)
        if shown := sum(map(played.reveals, played.steps[-taken:])):
            receipt.messages.append(
                f"Mind that {count(shown, 'undone step')} revealed something to the table."
            )
        if played.finished and change.record.has_live_secrets:
            receipt.messages.append("Mind that the end of the game had revealed every secret.")
        return receipt

    return edit(store, game, caller, decide)


def _drop_old_scores(receipt: Receipt, before: Game) -> None:
    """An undone step's total would read as the present one, which is told in its place."""
    steps = before.steps[-len(receipt.steps) :]
    old = {fact.text(before.players) for step in steps for fact in step.facts if fact.STANDING}
    for row in receipt.steps:
        row.facts = [text for text in row.facts if text not in old]
    if old:
        receipt.messages += totals_line(receipt.game) or ["Nobody has scored."]


def _how_many(game: Game, turn: bool) -> int:
    if turn and game.steps:
        game.require("turns")
        latest = game.steps[-1].turn
        return len(list(takewhile(lambda step: step.turn == latest, reversed(game.steps))))
    seated = bots.seated_bots(game)
    if seated and len(seated) < len(game.players):
        answered = bots.trailing_steps(game)
        return answered + 1 if answered < game.step else 0
    return 1


@edits
def redo(change: Edit) -> Receipt:
    played = change.open_game().copy()
    if not change.record.log.undone:
        raise IllegalMove(NOTHING_TO_REDO)
    group = change.record.log.undone[-1]
    played.extend(read_action(type(played.rules), event) for event in group)
    return change.play_on(played, Redone(tuple(event.id for event in group)))


@edits
def abandon(change: Edit) -> Receipt:
    if marks := change.record.marks:
        raise IllegalMove(f"Game {change.record.number} is already {marks[-1]}.")
    return change.append([Abandoned()])


@edits
def discard(change: Edit, duplicate_of: GameRef | None = None) -> Receipt:
    number = change.record.number
    if change.record.log.discarded:
        raise IllegalMove(f"Game {number} is already discarded.")
    kept = None if duplicate_of is None else change.store.load(duplicate_of)
    if kept and (kept.number == number or kept.log.discarded):
        raise BadInput("--duplicate-of must name another game, and one that is not discarded.")
    return change.append([Discarded(kept.uuid if kept else None)])


@edits
def restore(change: Edit) -> Receipt:
    """A discarded game's name is free for others. If one has taken it, this gets another."""
    number, marks = change.record.number, change.record.marks
    if not marks:
        raise IllegalMove(f"Game {number} is neither abandoned nor discarded.")
    bring_back(change.changes, change.record.log.setup)
    name = change.record.log.details.get("Name", "")
    if holder := name_holder(change.store, name, besides=number):
        spare = spare_name(change.store, name)
        receipt = change.append([Restored(), Amended(details={"Name": spare})])
        receipt.messages.append(
            f"Game {holder[0]} has the name {holder[1]}, so this one is now named {spare}."
            + worded(f" To choose another: amberlog amend {number} --set Name=NEW")
        )
    else:
        receipt = change.append([Restored()])
    receipt.messages.insert(0, f"Game {number} is no longer {marks[-1]}.")
    return receipt
