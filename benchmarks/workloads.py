"""The files and archives that are measured, each made once in a scratch folder."""

import shutil
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from amberlog.replays.formats.amber import GameText, write_game

from .games import TITLES, table_games, write_games
from .timing import amberlog

LINES = 100_000
# No file of finished games gets this far, so these games are not in one.
_OTHER_SEEDS = 10**9


class GameFile(NamedTuple):
    path: Path
    lines: int


def _write_long_game(title: str, path: Path) -> None:
    """The longest of twenty games, since each command folds all that came before."""
    game = max(islice(table_games(title, _OTHER_SEEDS), 20), key=lambda game: game.step)
    path.write_text(write_game(GameText(game, {"Name": title})), "utf-8")


class Workloads:
    """All sizes follow from `lines`. What is already in `folder` is used again."""

    def __init__(self, folder: Path, lines: int = LINES) -> None:
        self.folder, self.lines = folder, lines

    def made(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            draft = self.folder / f"draft-{name}"
            draft.unlink(missing_ok=True)
            make(draft)
            draft.rename(path)
        return path

    def spare(self) -> Path:
        """A path with nothing at it, since what was there last is removed."""
        folder = self.folder / "spare"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        return folder / "file"

    def games(self, title: str, times: int = 1) -> GameFile:
        path = self.made(
            f"{title}-{times}.amber", lambda path: write_games(path, title, times * self.lines)
        )
        with path.open(encoding="utf-8") as file:
            return GameFile(path, sum(line != "\n" and not line[0].isupper() for line in file))

    def archive(self, title: str, times: int = 1) -> Path:
        games = self.games(title, times).path
        return self.made(f"{title}-{times}.duckdb", lambda db: amberlog("import", games, db=db))

    def under_way(self, title: str) -> tuple[str, list[str]]:
        """The first half of a game, which has its title as its name, and the lines to come."""
        path = self.made(f"{title}-long.amber", partial(_write_long_game, title))
        lines = path.read_text("utf-8").splitlines()
        half = (lines.index("") + len(lines)) // 2
        return "\n".join(lines[:half]), lines[half:]

    def small_archive(self) -> Path:
        """A new copy of an archive that holds only a game under way of each title."""
        made = self.made("small.duckdb", self._add_games_under_way)
        return Path(shutil.copy(made, mkdtemp(prefix="copy-", dir=self.folder)))

    def large_archive(self) -> Path:
        """The games under way, on top of a hundred times `lines` events."""
        parts, danger = self.games("parts", 10).path, self.archive("danger")
        text, again = parts.read_text("utf-8"), self.folder / "again.amber"

        def make(db: Path) -> None:
            shutil.copy(danger, db)
            for table in range(10):
                moved = text.replace("Game: parts\n", f"Game: parts\nLocation: Table {table}\n")
                again.write_text(moved, "utf-8")
                amberlog("import", again, db=db)
            self._add_games_under_way(db)

        return self.made("large.duckdb", make)

    def _add_games_under_way(self, db: Path) -> None:
        path = self.folder / "under-way.amber"
        path.write_text("\n\n".join(self.under_way(title)[0] for title in TITLES), "utf-8")
        amberlog("import", path, db=db)
