"""Checking the archive: its events against their checksums, its projections against a refold."""

from collections.abc import Sequence

from duckdb import DuckDBPyConnection

from ....engine.play.roster import Roster, change_of
from ....engine.text.errors import BadInput
from ....events.envelope import Event
from ...model.queries import GameRef, Progress
from ...model.record import Record
from ...model.transfers import Verdict
from ..projections import game_rows, roster_rows
from ..reading import among, batches
from ..staging import Staging
from ..store import Store
from ..tables import GAME_TABLES, TableRow
from .damage import Damage, check_numbers, described, whole_logs, whole_roster

_REBUILD = "`amberlog rebuild` mends that."


def validate_games(
    store: Store, refs: Sequence[GameRef] | None, verdict: Verdict, progress: Progress | None = None
) -> None:
    """Add the findings on these games, or with None on the whole archive, to `verdict`."""
    store.require()
    damage: Damage = {}
    with store.session() as sql:
        index = store.index_of(refs)
        if refs is None:
            store.file.check_blocks(sql)
            if (named := whole_roster(sql, damage)) is not None:
                _check_roster(sql, named, verdict)
            check_numbers(sql, damage)
    done = 0
    for batch in batches(index):
        # Only the reading holds the lock, so a game that has moved on since is not compared.
        with store.session() as sql:
            roster, sound = store.roster(), whole_logs(sql, batch, damage)
        with Staging() as staging:
            for number, events in sound.items():
                record = Record(number, events, roster)
                staging.add_all(game_rows(record))
                _judge(record, verdict)
            with store.session() as sql:
                still = {n for n, _, seq in store.index(sound) if seq == len(sound[n])}
                # A damaged roster gives other names, and no rebuilding would mend that.
                if still and 0 not in damage and store.roster().seq == roster.seq:
                    _check_projections(sql, staging, still, verdict)
        done += len(batch)
        if progress:
            progress(done, len(index))
    verdict.problems += (f"{fault} Restore a backup of the archive." for fault in described(damage))


def _judge(record: Record, verdict: Verdict) -> None:
    if record.problem:
        verdict.problems.append(f"Game {record.number} is unreadable. {record.problem}")
    else:
        verdict.games += 1
        verdict.steps += record.game.step


def _check_roster(sql: DuckDBPyConnection, events: list[Event], verdict: Verdict) -> None:
    try:
        for event in events:
            change_of(event)
    except BadInput as error:
        verdict.problems.append(f"The list of players and titles: {error}")
    with Staging() as staging:
        for table, rows in roster_rows(Roster(events)).items():
            staging.add(table, rows)
            if _differing(sql, staging, table, "1", "true"):
                verdict.problems.append(f"`{table.TABLE}` does not match the events. {_REBUILD}")


def _check_projections(
    sql: DuckDBPyConnection, staging: Staging, numbers: set[int], verdict: Verdict
) -> None:
    for table in GAME_TABLES:
        for number in _differing(sql, staging, table, "game_id", among(numbers)):
            verdict.problems.append(
                f"Game {number}: `{table.TABLE}` does not match the events. {_REBUILD}"
            )


def _differing(
    sql: DuckDBPyConnection, staging: Staging, table: type[TableRow], key: str, where: str
) -> list[int]:
    """The `key` of each row that is only stored, or only staged."""
    source, parameters = staging.source(table)
    rows = sql.execute(
        f"WITH fresh AS MATERIALIZED (FROM ({source}) WHERE {where}), "
        f"stored AS MATERIALIZED (FROM {table.TABLE} WHERE {where}) "
        f"SELECT DISTINCT {key} FROM ((FROM fresh EXCEPT ALL FROM stored) "
        "UNION ALL (FROM stored EXCEPT ALL FROM fresh)) ORDER BY ALL",
        parameters,
    ).fetchall()
    return [row[0] for row in rows]
