"""`demo`: a tour of the real commands, on a scratch archive."""

import shlex
from contextlib import chdir
from importlib.resources import as_file, files
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import click

from ...engine.text.shells import shell_line
from ..terminal.output import say

_QUERY = "SELECT player, count_if(won) AS wins FROM results GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 3"

# A heading, then commands. One that begins with `!` is there to be refused.
_TOUR = (
    "# Keep score. A scorecard adds up, notices a slip, and knows when the game ends.",
    "new Hearts Ana Ben Cy Dee --set Options=goal=13",
    "!record 1 tally 4 13 0 8",
    "record 1 tally 4 13 0 9",
    "# Record a game with full rules. A move that breaks one is refused, and any can be undone.",
    "new parts Ana Ben --set 'Slab=a1..a2 b1..b2'",
    "record 2 chisel a1-a2 rocks 1",
    "!record 2 chisel a2-b2 rocks 1",
    "record 2 end",
    "undo 2",
    "# Ask for advice, and finish the game.",
    "moves 2 --hint",
    "record 2 'chisel a2-b2; take ptero; buy slab b1 rex1; take bones'",
    "# Bring in generated games, ask who wins, and make pages to send round.",
    "import tour.amber",
    f'query "{_QUERY}"',
    "replay 3 --html {page}",
    "site {site}",
)


@click.command()
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where to leave the pages. [default: a new temporary folder]",
)
def demo(keep: Path | None) -> None:
    """Take a short tour on a scratch archive. Yours is not touched."""
    folder = keep or Path(mkdtemp(prefix="amberlog-demo-"))
    paths = (str(folder.resolve() / name) for name in ("replay.html", "site"))
    page, site = (shell_line(path, windows=False) for path in paths)  # `_run` splits them again.
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.BadParameter(f"{folder}: {error.strerror}.", param_hint="--keep") from None
    with TemporaryDirectory() as scratch, chdir(scratch):
        with as_file(files(__package__) / "tour.amber") as games:
            Path("tour.amber").write_bytes(games.read_bytes())
        for line in _TOUR:
            if line.startswith("#"):
                say("", line)
            else:
                _run(line.format(page=page, site=site), Path(scratch, "demo.duckdb"))
    say("", "# Open those in a browser. To start a game of your own: amberlog new")


def _run(line: str, archive: Path) -> None:
    group = click.get_current_context().find_root().command
    words = shlex.split(line.removeprefix("!"))
    say(*f"$ amberlog {shell_line(*words)}".splitlines())
    code = group.main(["--db", str(archive), *words], standalone_mode=False)
    if bool(code) != line.startswith("!"):
        raise click.ClickException("The tour went wrong at that command.")
