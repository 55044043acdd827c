"""`backup`, `rebuild` and `validate`."""

import sys
from pathlib import Path

import click

from ....engine.text.english import count, listing
from ....replays.service.upkeep import checking
from ...terminal.output import complain, print_json, say
from ...terminal.progress import progress_bar
from ...terminal.windows import with_wildcards
from .. import options


def _not_a_command(ctx: click.Context, param: click.Parameter, typed: str) -> Path:
    if typed in ("list", "off", "on", "restore") and not ctx.resilient_parsing:
        raise click.UsageError(
            f"Did you mean `amberlog backups {typed}`? For a copy of that name, write ./{typed}."
        )
    return Path(typed or "")


@options.command()
@click.argument("path", type=click.Path(), callback=_not_a_command)
def backup(path: Path) -> None:
    """Copy the archive safely, even while it is being written to.

    The copy is an archive: use it with --db, or put it in the original's place.
    """
    from ....replays.service import exporting

    say(f"Copied the archive to {exporting.backup(options.open_store(), path)}.")


@options.command()
def rebuild() -> None:
    """Make the SQL relations again from the events."""
    with progress_bar("Rebuilding") as progress:
        games = checking.rebuild(options.open_store(), progress)
    say(f"Rebuilt the relations of {count(games, 'game')}.")


def _is_file(target: str) -> bool:
    if target.isdigit() or target == "last":
        return False
    path = Path(target)
    return path.exists() or len(path.parts) > 1 or path.suffix in (".amber", ".jsonl", ".toml")


@options.command()
@click.argument("targets", nargs=-1, metavar="[GAME|FILE]…", type=click.Path())
@options.json_option
def validate(targets: tuple[str, ...], as_json: bool) -> None:
    """Check games or files by replaying them, and report every fault.

    With no argument: the whole archive, its checksums and its SQL relations.
    """
    named = [Path(target) if _is_file(target) else target for target in with_wildcards(targets)]
    with progress_bar("Validating") as progress:
        verdict = checking.validate(options.open_store, named, progress)
    complain(*verdict.warnings, *verdict.problems)
    if as_json:
        print_json(verdict)
    else:
        steps = f" of {count(verdict.steps, 'step')}" if verdict.steps else ""
        sound = count(verdict.games, "game") + steps
        if verdict.scorecards:
            cards = f"the scorecard for {listing(verdict.scorecards)}"
            sound = f"{sound}, and {cards}" if verdict.games else cards
        faults = count(len(verdict.problems), "problem")
        if not verdict.problems:
            say(f"Valid: {sound}.")
        elif targets and all(target.lower().endswith(".toml") for target in targets):
            say(f"Found {faults}.")
        else:
            say(f"Found {faults}; {sound} folded.")
    if verdict.problems:
        sys.exit(1)
