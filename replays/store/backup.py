"""A sound copy of the archive, taken while others may be writing."""

import shutil
from pathlib import Path

from ...engine.errors import BadInput
from ..exporting import replacing
from .store import Store


def backup(store: Store, path: Path) -> Path:
    """Copy the archive to `path`, or into it if it is a folder. Nothing is overwritten."""
    store.require()
    target = path / store.path.name if path.is_dir() else path
    if target.exists():
        raise BadInput(f"{target} already exists. Choose another name, or remove it first.")
    with store.file.locked():
        # After a crash, the latest events may be only in the write-ahead log beside the file.
        if store.path.with_name(store.path.name + ".wal").exists():
            with store.session(write=True) as sql:
                sql.execute("CHECKPOINT")
        # The session keeps other DuckDB clients from writing until the source is closed.
        with store.session(), replacing(target, store) as copy, store.path.open("rb") as source:
            shutil.copyfileobj(source, copy, 1 << 20)
    return target
