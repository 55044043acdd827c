"""Where games are kept and how they are seen. `Archive` is the whole public API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .archive import Archive

__all__ = ["Archive"]


def __getattr__(name: str) -> object:
    # Checking a game file needs no database, and DuckDB takes a tenth of a second to import.
    if name == "Archive":
        from .archive import Archive

        return Archive
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
