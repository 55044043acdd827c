"""The order in which games were last written to by hand, which `last` means and no event holds."""

from contextlib import suppress

import duckdb

from ..store import Store


def copy_recency(source: Store, target: Store) -> None:
    """Put the games of `source` after any others of `target`, in the order that they had."""
    uuids: list[str] = []
    with source.session() as sql, suppress(duckdb.Error):
        found = sql.execute("SELECT uuid::VARCHAR FROM games WHERE touched > 0 ORDER BY touched")
        uuids = [uuid for (uuid,) in found.fetchall()]
    if uuids:
        with target.session(write=True) as sql:
            sql.execute(
                "UPDATE games SET touched = (SELECT max(touched) FROM games) + place "
                "FROM unnest(?::UUID[]) WITH ORDINALITY AS listed(game, place) WHERE uuid = game",
                [uuids],
            )
