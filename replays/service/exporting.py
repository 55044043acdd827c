"""Writing files: games, pictures and copies of the archive."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from ...engine.text.english import count
from ...engine.text.errors import ArchiveError
from ..model.queries import GameRef
from ..model.transfers import Exported, export_format
from ..store.faults import RESTORE, SAVE, Damaged
from ..store.safety.backup import backup
from ..store.safety.damage import told
from ..store.store import Store
from ..transfer import exporting

__all__ = ["backup", "export", "write_file"]


def export(
    store: Store, games: Sequence[GameRef] | None, to: Path | BinaryIO, format: str | None = None
) -> Exported:
    """Write `games`, or all of them, in the `format` given or that the file's name suggests.

    If any is damaged, the others are written and then `ArchiveError` is raised.
    """
    kept, form = "", export_format(to if isinstance(to, Path) else None, format)
    try:
        if isinstance(to, Path):
            with exporting.replacing(to, store) as file:
                done = exporting.export(store, games, form, file)
                if done.damaged and to.is_file() and to.stat().st_size:
                    kept = f" What {to} held is now {_set_aside(to)}."
        else:
            done = exporting.export(store, games, form, to)
    except Damaged as error:
        if games is not None or form == "parquet":
            raise
        raise Damaged(str(error).replace(SAVE, "Its games cannot be exported.")) from None
    if done.damaged:
        raise ArchiveError(
            f"The archive is damaged. {told(done.damaged, most=50)} That was left out: the export "
            f"holds {count(done.games, 'sound game')}.{kept} {RESTORE}"
        )
    return done


def _set_aside(path: Path) -> Path:
    """An earlier export may be the only place where the damaged games are whole."""
    aside = path
    while aside.exists():
        aside = aside.with_stem(f"{aside.stem}-earlier")
    return Path(shutil.copy2(path, aside))


def write_file(store: Store, path: Path, text: str) -> None:
    """Whole or not at all, and never over an archive."""
    with exporting.replacing(path, store) as file:
        file.write(text.encode())
