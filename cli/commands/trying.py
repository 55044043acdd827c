"""`try`."""

from typing import Any

import click

from ...replays.model.views import Caller
from ...replays.service.reviewing.trying import try_line
from ..terminal.output import interactive, print_json, say
from ..terminal.shell import TAKES_ACTIONS, with_line
from ..terminal.wording import chances_line, heading, print_board, standing, step_lines
from . import options


@options.command("try", context_settings=TAKES_ACTIONS)
@options.game_argument()
@click.argument("action", nargs=-1, metavar="[ACTION…]")
@options.at_option
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="PLAYER[=KIND]",
    help="Give this seat to the greedy bot, or to the random or search one.",
)
@click.option("--seed", type=int, metavar="N", help="Draw what is unknown another way.")
@click.option("--keep", is_flag=True, help="Store the line as a fork.")
@options.name_option
@options.view_options
@options.json_option
def try_(
    game: str, action: tuple[str, ...], caller: Caller, keep: bool, as_json: bool, **flags: Any
) -> None:
    """Play on from any step, by hand or against bots.

    The game is not touched, and nothing is stored without --keep. Whatever is not known is drawn
    at random. With no ACTION, at a terminal, it opens the prompt.
    """
    store = options.open_store()

    def run(text: str) -> Any:
        return try_line(store, game, caller, text, keeping=keep, **flags)

    line, kept = with_line(action, run) if action else run("")
    if as_json:
        print_json(line.summary(kept))
    elif not (action or keep or line.game.finished) and interactive():
        from ..prompt.trying import run_line

        say(run_line(store, line))
    else:
        tried = line.summary(kept)
        say(f"{heading(line.parent)}: a line after step {line.at}")
        if line.seed and flags["seed"] is None:
            say(f"It is drawn with --seed {line.seed}, the first that allows those actions.")
        say(*(text for step in tried.steps for text in step_lines(step)))
        print_board(line.view.game)
        say(*standing(line.view))
        if not line.game.finished:
            say(chances_line(tried.chances), tried.note)
        say(*kept.messages if kept else ["Nothing was stored. Add --keep to make it a fork."])
