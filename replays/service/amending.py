"""Correcting the past: a step, headers or the whole text, checked as a whole."""

from collections.abc import Mapping
from pathlib import Path

from ...engine.play.details import detail_name
from ...engine.play.fold import is_common
from ...engine.play.setup import header_name, overridden
from ...engine.text.errors import BadInput
from ..editing.correction import (
    append_amendment,
    correct_and_settle,
    dealt_refusal,
    refold,
    with_details,
)
from ..editing.difference import amendment, stored_contents
from ..editing.edit import Edit, edit
from ..editing.start import set_up_for
from ..formats.amber import game_text, read_games, write_game
from ..formats.text import FileError, read_text
from ..model.queries import GameRef
from ..model.views import Caller, Receipt, View
from ..store.store import Store
from . import WrongUsage, only_one
from .correcting.drafting import StepChange, change_steps


def amend(
    store: Store,
    game: GameRef,
    caller: Caller,
    step: int | None = None,
    action: str | None = None,
    *,
    insert: bool = False,
    drop: bool = False,
    headers: Mapping[str, str] | None = None,
    text: str | None = None,
    source: Path | None = None,
    folder: Path | None = None,
    round: int | None = None,
    cells: str | None = None,
    dry_run: bool = False,
) -> Receipt:
    """Correct one `step`, or `headers`, or the whole game to its `text` or to the file `source`.

    The files that a whole game names, such as packs, are in `folder`, or else beside `source`.
    `cells` are lines that state cells of a scorecard's closed `round`, by default the latest.
    """
    only_one(insert=insert, drop=drop, headers=headers, text=text, source=source, cells=cells)
    whole = (headers, text, source, cells) != (None, None, None, None)
    if round is not None and cells is None:
        raise WrongUsage("`round` goes with `cells`.")
    if whole == (step is not None) or (action is None) != (whole or drop):
        raise WrongUsage(
            "Give `step` with `action` or `drop`; or `headers`; or the whole game, in `source`."
        )
    if source is not None:
        text, folder = read_text(source), folder or source.parent

    def decide(change: Edit) -> Receipt:
        if step is not None:
            return change_steps(change, [StepChange(step, action, insert)])
        if cells is not None:
            from ..editing.cells import restated_round

            closing, lines = restated_round(change.open_game(), round, cells)
            return change_steps(change, [StepChange(closing, lines)])
        if text is not None:
            return _amend_text(change, text, str(source or "the text"), folder or Path())
        return _amend_headers(change, headers or {})

    receipt = edit(store, game, caller, decide, dry_run)
    if dry_run:
        receipt.messages.append("This was a dry run: nothing was changed.")
    return receipt


def editable_text(view: View) -> str:
    """The whole game, secrets and all, to be corrected and given back to `amend`."""
    record = view.record
    if record.has_live_secrets and not view.caller.reveal:
        raise BadInput("The editor would show this game's secrets. To go on, add --reveal.")
    return write_game(game_text(record), record.title)


def _amend_headers(change: Edit, headers: Mapping[str, str]) -> Receipt:
    """Change headers; an empty value clears one. Descriptive ones need no fold."""
    record = change.record
    described = {name: value for key, value in headers.items() if (name := detail_name(key))}
    details = with_details(record, described)
    others = {key: value for key, value in headers.items() if not detail_name(key)}
    if not others:
        found = amendment(record.log, stored_contents(record.log.actions), details=details)
        return append_amendment(change, found)
    game = record.game
    fixed = {"Seed", "Deal", *(header.name for header in game.rules.headers)}
    if game.setup.deal and fixed & {header_name(type(game.rules), key) for key in others}:
        # Before the value is read, or the answer would confirm a guess at a hand or the seed.
        raise dealt_refusal()
    if any(key.strip().lower() in ("scorecard", "options") for key in others):
        from ..editing.scorecards import with_other_options, with_own_scorecard

        others = with_own_scorecard(record.roster, with_other_options(game.headers(), others))
    given = overridden(game.headers(record.title), others)
    setup, _ = set_up_for(change.caller, given)
    if setup.rules != game.setup.rules and not all(map(is_common, game.actions)):
        raise BadInput("A game with steps cannot move to another game's rules.")
    corrected = refold(change.receipt(), setup, None, enumerate(game.actions, 1))
    return correct_and_settle(change, corrected, details)


def _amend_text(change: Edit, text: str, name: str, folder: Path) -> Receipt:
    """Make the game what `text` says: one whole game, as `export` writes it."""
    found = list(read_games(enumerate(text.split("\n"), 1), name, folder))
    if len(found) != 1:
        raise FileError(name, None, f"It must hold one game, and holds {len(found)}.")
    [whole] = found
    if isinstance(whole, FileError):
        raise whole
    if whole.id not in (None, change.record.uuid):
        raise FileError(name, whole.line, "Its Id is another game's. Check, or remove the Id.")
    if set(whole.status) - set(change.record.marks):
        reason = "Status cannot be amended. Use `abandon`, `discard` or `restore`."
        raise FileError(name, whole.line, reason)
    return correct_and_settle(change, whole.game, whole.details, whole.notes)
