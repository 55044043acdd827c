"""`backups`: the dated copies that are kept beside the archive."""

from pathlib import Path

import click

from ....engine.text.english import count, listing
from ....replays.service.upkeep import backups as service
from ...terminal.output import complain, print_json, print_table, say
from .. import options


@click.group(invoke_without_command=True)
@options.json_option
@options.db_option
@click.pass_context
def backups(ctx: click.Context, as_json: bool) -> None:
    """List the automatic backups, restore one, or turn them off.

    One is made and checked when a game starts or ends, at most once an hour, and those of the
    last five days of play are kept. `amberlog backup PATH` makes a copy to keep elsewhere.
    """
    if ctx.invoked_subcommand is None:
        _list(as_json)


backups.command_class = options.ArchiveCommand


@backups.command("list")
@options.json_option
def list_(as_json: bool) -> None:
    """List the automatic backups, the latest first."""
    _list(as_json)


def _list(as_json: bool) -> None:
    found = service.backups(options.open_store())
    if found.trouble:
        complain(f"warning: {found.trouble}")
    if as_json:
        print_json(found)
        return
    rows = [
        (
            each.made,
            Path(each.file).stem,
            "unreadable" if each.games is None else each.games,
            f"{each.bytes / 1e6:.1f} MB",
        )
        for each in found.kept
    ]
    if rows:
        print_table(("made", "name", "games", "size"), rows, False, False)
        say(f"They are in {found.folder}.")
    elif not found.trouble:
        say("There are no automatic backups yet.")
    if sound := [Path(file).stem for file in found.replaced if file not in found.damaged]:
        say(f"Earlier restores set aside {listing(sound)}, which can be put back:")
        say("  amberlog backups restore NAME --exact")
    if damaged := [Path(file).stem for file in found.damaged]:
        say(f"Set aside as damaged, and not to be restored: {listing(damaged)}.")
    if not found.on:
        say("They are turned off, by `amberlog backups off` or $AMBERLOG_BACKUPS.")


@backups.command("restore")
@click.argument("backup", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--exact", is_flag=True, help="Leave out what was recorded since the backup.")
@options.json_option
def restore(backup: Path | None, exact: bool, as_json: bool) -> None:
    """Put a backup in the archive's place, by default the latest sound one.

    BACKUP is a file, a folder of backups, or a name or date from `amberlog backups`. Sound games
    that are newer are brought over, and the former archive is set aside, not deleted.
    """
    done = service.restore_backup(options.open_store(), backup, exact)
    complain(*(f"warning: {warning}" for warning in done.warnings))
    if as_json:
        print_json(done)
        return
    say(f"Restored {count(done.games, 'game')} from {done.backup}.")
    if done.newer:
        say(f"Brought over {count(done.newer, 'game')} recorded or changed since.")
    if done.replaced:
        say(f"The former archive is now {done.replaced}.")
    if done.way_back:
        say(f"To go back to it: {done.way_back}")


@backups.command()
@options.json_option
def off(as_json: bool) -> None:
    """Stop making automatic backups of this archive."""
    _switch(False, as_json)


@backups.command()
@options.json_option
def on(as_json: bool) -> None:
    """Make automatic backups of this archive again."""
    _switch(True, as_json)


def _switch(wanted: bool, as_json: bool) -> None:
    found = service.backups(options.open_store(), on=wanted)
    if as_json:
        print_json(found)
    elif not wanted:
        say("Automatic backups are off. Those already made stay where they are.")
    elif found.on:
        say("Automatic backups are on.")
    else:
        say("Automatic backups are on, but not while $AMBERLOG_BACKUPS turns them off.")
