"""`python -m benchmarks [NAME…]`."""

import os
import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from .table import HEADING
from .workloads import LINES, Workloads

# Each is a module here, with a function `rows`.
NAMES = ("validate", "store", "commands", "large", "scale", "history", "prompt", "play", "server")
NAMES += ("scorecards", "site", "analysis")
# It takes an hour of one core, and its figures do not depend on the machine.
ONLY_BY_NAME = ("accuracy",)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice((*NAMES, *ONLY_BY_NAME)))
@click.option("--lines", default=LINES, show_default=True, help="The size that all others follow.")
@click.option(
    "--keep",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Keep the workloads in this folder, and use those that are there.",
)
def main(names: tuple[str, ...], lines: int, keep: Path | None) -> None:
    """Run the benchmarks, or those named, and print the table. Exit 1 if a target is missed."""
    with ExitStack() as stack:
        folder = (keep or Path(stack.enter_context(TemporaryDirectory()))) / str(lines)
        folder.mkdir(parents=True, exist_ok=True)
        # An installed package has its bytecode, even where a checkout may not write any.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        work, met = Workloads(folder, lines), True
        click.echo(HEADING)
        for name in names or NAMES:
            for row in import_module(f".{name}", __package__).rows(work):
                click.echo(row)
                met &= row.met
    sys.exit(not met)


if __name__ == "__main__":
    main()
