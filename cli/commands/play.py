"""`record`, `undo`, `redo`, `note` and the commands that put a game aside."""

import sys
from typing import Any

import click

from ...engine.text.errors import NotFound
from ...replays.model.queries import NoSuchName
from ...replays.model.views import ANYONE, Caller
from ...replays.service import notes, playing
from ..terminal.output import interactive, print_json, say
from ..terminal.shell import TAKES_ACTIONS, piped_text, with_line
from ..terminal.wording import tell
from . import options
from .keep.pauses import back_up_if_due


@options.command(context_settings=TAKES_ACTIONS)
@options.game_argument()
@click.argument("action", nargs=-1, metavar="[ACTION…]")
@options.view_options
@options.json_option
def record(game: str, action: tuple[str, ...], caller: Caller, as_json: bool) -> None:
    """Record an action, or with none open the prompt.

    Several actions, between semicolons or read from standard input with -, are recorded all
    together or not at all. `amberlog moves` lists what is legal.
    """
    store = options.open_store()
    if not action and interactive():
        from ..prompt import run_prompt

        run_prompt(store, game, caller)
        back_up_if_due()
        return
    if not action and sys.stdin.isatty():
        raise click.UsageError("Give an ACTION: the prompt needs a terminal to draw on.")
    try:
        receipt = with_line(action or ["-"], lambda line: playing.record(store, game, caller, line))
    except NoSuchName as error:
        meant = " ".join(("amberlog record last", game, *action))
        raise NotFound(f"{error} If that is part of the action: {meant}") from None
    tell(receipt, as_json)
    if receipt.game.finished:
        back_up_if_due()


@options.command()
@options.game_argument()
@click.option("-n", "steps", type=click.IntRange(1), metavar="N", help="Take back N steps.")
@click.option("--to", type=int, metavar="STEP", help="Take back all after this step.")
@click.option("--turn", is_flag=True, help="Go back to the start of the latest turn or round.")
@options.view_options
@options.json_option
def undo(game: str, caller: Caller, as_json: bool, **flags: Any) -> None:
    """Take back the last step, or more. Nothing is erased.

    Against bots, the default goes back through the last step that a person played.
    """
    tell(playing.undo(options.open_store(), game, caller, **flags), as_json, "Undid ")


@options.command()
@options.game_argument()
@options.view_options
@options.json_option
def redo(game: str, caller: Caller, as_json: bool) -> None:
    """Restore what the last undo took back."""
    tell(playing.redo(options.open_store(), game, caller), as_json, "Redid ")


@options.command(context_settings=TAKES_ACTIONS)
@options.game_argument()
@click.argument("text", nargs=-1)
@click.option("--at", type=int, metavar="STEP", help="On this step; 0 is the set-up.")
@click.option("--edit", is_flag=True, help="Put TEXT in place of the step's note.")
@click.option("--drop", is_flag=True, help="Withdraw the step's note.")
@click.option("--nth", type=int, metavar="N", help="Which note, if the step has several.")
@options.json_option
def note(game: str, text: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    """Attach a note to a step, or edit or withdraw one.

    By default that is the last step. Undo leaves notes alone.
    """
    words = piped_text() if text == ("-",) else " ".join(text)
    receipt = notes.note(options.open_store(), game, ANYONE, words if text else None, **flags)
    if as_json:
        print_json(receipt.as_dict())
    else:
        say(*receipt.messages)


@options.command()
@options.game_argument()
@options.json_option
def abandon(game: str, as_json: bool) -> None:
    """Mark a game as left unfinished. It still counts as played."""
    tell(playing.abandon(options.open_store(), game, ANYONE), as_json)


@options.command()
@options.game_argument()
@options.json_option
def restore(game: str, as_json: bool) -> None:
    """Take up an abandoned or discarded game again."""
    try:
        tell(playing.restore(options.open_store(), game, ANYONE), as_json)
    except NotFound as error:
        raise NotFound(f"{error} To restore a backup, use `amberlog backups restore`.") from None
