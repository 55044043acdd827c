"""Arguments and options that several commands share."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ...replays.service import WrongUsage
from ..terminal.output import complain

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from ...replays.service.looking import Store

F = TypeVar("F", bound=Callable[..., Any])

_DB = "amberlog.db"


def _remember_db(ctx: click.Context, param: click.Parameter, value: str | None) -> None:
    if value is not None:
        ctx.meta[_DB] = value


db_option = click.option(
    "--db",
    type=click.Path(),
    expose_value=False,
    is_eager=True,
    callback=_remember_db,
    help="The archive. [default: $AMBERLOG_DB, else one in your data folder]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
at_option = click.option("--at", type=int, metavar="STEP", help="After this step; 0 is the set-up.")
workers_option = click.option(
    "--workers",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Processes to use. [default: one for each core]",
)
name_option = click.option("--name", help="A name to call the game by.")


class ArchiveCommand(click.Command):
    """It takes --db, and tells of wrong usage by its flags rather than the service's keywords."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        db_option(self)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except WrongUsage as error:
            flags = {param.name: param.opts[-1] for param in self.params}
            ctx.fail(re.sub(r"`(\w+)`", lambda hit: flags.get(hit[1], hit[0]), str(error)))


def command(name: str | None = None, **settings: Any) -> Callable[[F], ArchiveCommand]:
    return click.command(name, ArchiveCommand, **settings)


def open_store(ctx: click.Context | None = None, timeout: float = 30) -> "Store":
    """The archive that --db or the environment names."""
    return store_at((ctx or click.get_current_context()).meta.get(_DB), timeout)


def store_at(path: str | None, timeout: float = 30) -> "Store":
    from ...replays.service.looking import Store

    waiting = "Waiting for another program to finish…"
    return Store(path, timeout, lambda: complain(waiting), _tell_of_backups)


def _tell_of_backups(store: "Store") -> None:
    from ...replays.service.upkeep.backups import left_behind

    if warning := left_behind(store):
        complain(f"warning: {warning}")


def _complete_game(
    ctx: click.Context, param: click.Parameter, typed: str
) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    from ...engine.text.errors import AmberlogError
    from ...replays.model.queries import Filters
    from ...replays.render.text import printable
    from ...replays.service import asking

    try:
        games = asking.games(open_store(ctx, timeout=0.5), Filters(), limit=200)
    except AmberlogError:
        return []
    words = {"last": "the game you last wrote to"}
    for game in reversed(games):
        about = f"{game.title}: {', '.join(game.players)}"
        words |= dict.fromkeys(filter(None, (game.name, str(game.id))), about)
    return [
        CompletionItem(printable(word), help=printable(about))
        for word, about in words.items()
        if word.casefold().startswith(typed.casefold())
    ]


def game_argument(name: str = "game", **settings: Any) -> Callable[[F], F]:
    """GAME. Commands that only read pass `default="last"`."""
    return click.argument(name, shell_complete=_complete_game, **settings)


def view_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """--as and --reveal, which say whose secrets may be shown and reach the command as `caller`."""

    @click.option("--as", "player", metavar="PLAYER", help="Show this player's secrets too.")
    @click.option("--reveal", is_flag=True, help="Show every secret.")
    @wraps(command)
    def viewed(player: str | None, reveal: bool, **given: Any) -> Any:
        from ...replays.model.views import Caller

        return command(caller=Caller(player, reveal), **given)

    return viewed


def pairs(values: Iterable[str], flag: str, form: str) -> dict[str, str]:
    """Repeated `KEY=VALUE` options."""
    found = {}
    for value in values:
        key, sign, rest = value.partition("=")
        if not (sign and key.strip()):
            raise click.UsageError(f"{flag} takes {form}, not `{value}`.")
        found[key.strip()] = rest.strip()
    return found


set_option = click.option(
    "--set",
    "headers",
    multiple=True,
    metavar="KEY=VALUE",
    callback=lambda ctx, param, values: pairs(values, "--set", "KEY=VALUE"),
    help="A header, such as Location=Home. May be repeated.",
)


def filter_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """The options that choose plays, which reach the command as `filters`."""

    @click.option(
        "--player",
        "players",
        multiple=True,
        metavar="NAME",
        help="Plays with this player. May be repeated.",
    )
    @click.option("--title", multiple=True, help="Plays of this title. May be repeated.")
    @click.option("--since", metavar="DATE", help="From this day, month or year on.")
    @click.option("--until", metavar="DATE", help="Up to the end of this day, month or year.")
    @click.option("--year", type=int, metavar="YEAR", help="Plays in this year.")
    @click.option("--tag", "tags", multiple=True, metavar="TAG", help="Plays with this tag.")
    @click.option("--location", metavar="PLACE", help="Plays at this location.")
    @click.option("--players", "size", type=int, metavar="N", help="Plays with N players.")
    @click.option("--search", metavar="WORDS", help="Plays that mention all these words.")
    @wraps(command)
    def filtered(**given: Any) -> Any:
        from ...replays.model.queries import Filters

        chosen = {name: given.pop(name) for name in Filters.__struct_fields__}
        chosen["title"] = chosen["title"] or None
        return command(filters=Filters(**chosen), **given)

    return filtered
