"""Putting a backup in the archive's place, and setting the archive aside."""

import os
from datetime import datetime
from pathlib import Path

from ...engine.text.errors import ArchiveError, BadInput
from ..model.transfers import Restored
from ..store.faults import Damaged, Foreign
from ..store.safety import dated_backups
from ..store.safety.backup import copy_file, one_at_a_time
from ..store.safety.choosing import Choice, restore_command, was_never_an_archive
from ..store.safety.damage import Damage, find_damage
from ..store.sidecars import beside, copy_log, drafted, log_of
from ..store.store import Store
from .salvaging import bring_over

_PAST_READING = "The archive cannot be read, so games since the backup are lost."


def restore(store: Store, backup: Path | None, exact: bool, now: datetime) -> Restored:
    """With no `backup`, take the latest dated one that is sound."""
    choice = Choice(store, backup, now)
    with one_at_a_time(store), store.file.locked(create=True), drafted(store.path) as draft:
        if existed := store.file.exists():
            store.file.wait_for_clients()
        source, mended = choice.copy_to(draft), Store(draft)
        done = Restored(str(source), len(mended.index()), warnings=choice.passed_over)
        is_sound = _take_leave(store, mended, done, exact) if existed else None
        done.warnings += choice.others_with_more(source, [game[1] for game in mended.index()])
        aside = _aside(store, now, is_damaged=is_sound is False)
        copy_log(store.path, aside)
        if existed:
            aside.parent.mkdir(exist_ok=True)
            with drafted(aside) as copy:
                copy_file(store.path, copy, mode_of=store.path)
            done.replaced = str(aside)
            done.way_back = restore_command(store, aside, "--exact") if is_sound else None
        log_of(store.path).unlink(missing_ok=True)
    store.forget()
    return done


def _take_leave(old: Store, mended: Store, done: Restored, exact: bool) -> bool | None:
    """Save what is wanted of the archive. Returns whether it is sound, if that can be told."""
    try:
        with old.file.explaining():
            damage = find_damage(old, old.index(), everything=True)
            _warn_if_unrelated(old, mended, done)
            if not exact:
                bring_over(old, damage, mended, done)
    except (Damaged, Foreign) as error:
        if was_never_an_archive(old.path, error):
            raise BadInput(
                f"{old.path} is not an Amberlog archive, so nothing was restored over it. "
                "Check --db and $AMBERLOG_DB. If it once was one, move it away first."
            ) from None
        done.warnings += [] if exact else [_PAST_READING]
        return False
    except ArchiveError as error:
        if exact:
            return None
        raise ArchiveError(
            f"{error} --exact restores without the games since the backup."
        ) from None
    return _is_sound(old, damage)


def _is_sound(store: Store, damage: Damage) -> bool:
    try:
        with store.file.explaining(), store.session() as sql:
            store.file.check_blocks(sql)
    except ArchiveError:
        return False
    return not damage


def _warn_if_unrelated(old: Store, mended: Store, done: Restored) -> None:
    ours, theirs = ({uuid for _, uuid, _ in each.index()} for each in (old, mended))
    is_own = Path(done.backup).parent == dated_backups.folder_of(old)
    if ours and theirs and ours.isdisjoint(theirs) and not is_own:
        done.warnings.append(
            "The backup has no game in common with the archive, so it may be of another archive."
        )


def _aside(store: Store, now: datetime, is_damaged: bool) -> Path:
    """A free name that nothing removes: among the backups, or failing that beside the archive."""
    folder = dated_backups.folder_of(store)
    stem, mark = (
        f"replaced-{now:{dated_backups.STAMP}}",
        dated_backups.DAMAGED if is_damaged else "",
    )
    is_closed = dated_backups.trouble_with(folder, write=True)
    while True:
        name = f"{stem}{mark}.duckdb"
        aside = beside(store.path, f".{name}") if is_closed else folder / name
        if not (os.path.lexists(aside) or log_of(aside).exists()):
            return aside
        stem += "-again"
