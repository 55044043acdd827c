"""Refolding games from nothing. A game file is checked without loading DuckDB."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ....engine.text.errors import ArchiveError
from ...model.queries import GameRef, Progress
from ...model.transfers import Verdict
from ...transfer.validating import validate_file

if TYPE_CHECKING:
    from ...store.store import Store


def validate(
    open_store: Callable[[], "Store"],
    targets: Sequence[GameRef | Path],
    progress: Progress | None = None,
) -> Verdict:
    """Check these games and files, or with none the whole archive."""
    verdict = Verdict()
    for target in targets:
        if isinstance(target, Path):
            validate_file(target, verdict)
    games = [target for target in targets if not isinstance(target, Path)]
    if games or not targets:
        from ...store.safety.soundness import validate_games

        validate_games(open_store(), games or None, verdict, progress)
    return verdict


def rebuild(store: "Store", progress: Progress | None = None) -> int:
    """Make the relations again, but not from damaged events. Returns the number of games."""
    from ...store.faults import RESTORE
    from ...store.safety.damage import described, find_damage, told

    store.require()
    with store.session() as sql:
        store.file.check_length(sql)
    if damage := described(find_damage(store, store.index(), everything=False)):
        raise ArchiveError(f"Nothing was rebuilt: the archive is damaged. {told(damage)} {RESTORE}")
    return store.rebuild(progress)
