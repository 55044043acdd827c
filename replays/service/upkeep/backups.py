"""The dated backups: making one when it is due, listing them, and going back to one."""

from datetime import datetime
from pathlib import Path

from ....engine.text.english import count
from ....engine.text.errors import AmberlogError, BadInput
from ...model.transfers import Backups, DatedBackup, Restored
from ...store.safety import dated_backups
from ...store.safety.backup import games_in
from ...store.safety.choosing import restore_command
from ...store.store import Store

_GO_WITHOUT = "To go without automatic backups, set AMBERLOG_BACKUPS=off."


def back_up_if_due(store: Store) -> str | None:
    """For a front end to call at a pause in play. It never fails, but may return a warning."""
    try:
        if dated_backups.is_due(store, now := datetime.now()):
            dated_backups.keep_one(store, now)
    except BadInput as error:
        return f"The automatic backup failed. {error} {_GO_WITHOUT}"
    except AmberlogError as error:
        return f"The automatic backup failed. {error}"
    except OSError as error:
        where = error.filename or dated_backups.folder_of(store)
        return f"The automatic backup failed. {where}: {error.strerror}. {_GO_WITHOUT}"
    return None


def left_behind(store: Store) -> str | None:
    """For when an archive has just been made: a warning, if an earlier one has backups there."""
    for path in dated_backups.kept(store):
        if games := games_in(path):
            return (
                f"{store.path} was missing or empty, so this starts a new archive. A backup of the "
                f"earlier one holds {count(len(games), 'game')}. To have those too: "
                + restore_command(store, path)
            )
    return None


def backups(store: Store, on: bool | None = None) -> Backups:
    """List them, after turning them on or off if `on` is given."""
    if on is not None:
        try:
            dated_backups.switch(store, on)
        except BadInput as error:
            raise BadInput(str(error) if on else f"{error} {_GO_WITHOUT}") from None
    folder, replaced = dated_backups.folder_of(store), dated_backups.replaced(store)
    return Backups(
        dated_backups.is_on(store),
        str(folder),
        [_described(path, made) for path, made in dated_backups.kept(store).items()],
        [str(path) for path in replaced],
        [str(path) for path in replaced if path.stem.endswith(dated_backups.DAMAGED)],
        dated_backups.trouble_with(folder, write=True),
    )


def _described(path: Path, made: datetime) -> DatedBackup:
    games = games_in(path)
    number = None if games is None else len(games)
    return DatedBackup(made.isoformat(" "), str(path), path.stat().st_size, number)


def restore_backup(store: Store, backup: Path | None = None, exact: bool = False) -> Restored:
    from ...transfer.restoring import restore

    return restore(store, backup, exact, datetime.now())
