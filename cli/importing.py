"""`import`."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..engine.english import count
from ..replays.importing.files import import_file
from ..replays.importing.intake import OnConflict, Options, Report
from . import options
from .output import complain, print_json, say
from .progress import progress_bar


@contextmanager
def rereadable(path: Path) -> Iterator[Path]:
    """`path`, or a copy of it if it is standard input or a pipe, which can be read only once."""
    if str(path) != "-" and not path.is_fifo():
        yield path
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder, "stdin" if str(path) == "-" else path.name)
        with click.open_file(str(path), "rb") as source, copy.open("wb") as target:
            shutil.copyfileobj(source, target)
        yield copy


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.option(
    "--skip-bad", is_flag=True, help="Import the sound games of a file that has bad ones."
)
@click.option(
    "--on-conflict",
    type=click.Choice(["keep", "take", "copy"]),
    help="Where a game differs from yours: keep yours, take the file's, or add it as a copy.",
)
@click.option(
    "--player",
    "players",
    multiple=True,
    metavar="THEIRS=YOURS",
    help="Whom a name in the file means. It is remembered.",
)
@options.json_option
@options.db_option
def import_(
    files: tuple[Path, ...],
    dry_run: bool,
    skip_bad: bool,
    on_conflict: OnConflict | None,
    players: tuple[str, ...],
    as_json: bool,
) -> None:
    """Bring in game files and histories.

    The format is told by content. Each file goes in whole or not at all, and importing it again
    changes nothing.
    """
    chosen = Options(
        dry_run=dry_run,
        skip_bad=skip_bad,
        on_conflict=on_conflict,
        players=options.pairs(players, "--player", "THEIRS=YOURS"),
    )
    store, reports = options.open_store(), []
    for path in files:
        with rereadable(path) as readable, progress_bar(path.name) as progress:
            reports.append(import_file(store, readable, chosen, progress))
        _tell(reports[-1], dry_run, as_json)
    if as_json:
        print_json(reports)
    if any(report.rejected or report.conflicts for report in reports):
        sys.exit(1)


def _tell(report: Report, dry_run: bool, as_json: bool) -> None:
    complain(*report.warnings, *report.bad, *report.conflicts)
    if report.rejected:
        complain(f"Nothing was imported from {report.file}.")
    elif not as_json:
        games = report.games
        numbers = f" (game {games[0]})" if len(games) == 1 else ""
        numbers = f" (games {games[0]} to {games[-1]})" if len(games) > 1 else numbers
        skipped = f", {count(len(report.bad), 'bad game')} skipped" if report.bad else ""
        say(
            *report.messages,
            f"{report.file}: {report.added} added, {report.updated} updated, "
            f"{report.unchanged} unchanged, {len(report.conflicts)} in conflict{skipped}"
            + (". This was a dry run: nothing was changed." if dry_run else f"{numbers}."),
        )
