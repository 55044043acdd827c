"""An archive edited with another DuckDB client: `validate` says so, and nothing crashes."""

import shutil
from contextlib import closing

import duckdb
import pytest

from support.cli import Cli
from support.processes import STRESS

THIRD = "WHERE game_id = 1 AND seq = 3"
ALTERED = "Game 1: event 3 was altered"
EDITS = {
    f"DELETE FROM events {THIRD}": "Game 1: event 3 is missing",
    "DELETE FROM events WHERE game_id = 1 AND seq = 1": "Game 1: event 1 is missing",
    "DELETE FROM events WHERE game_id = 1 AND seq = 6": "Game 1: event 6 is missing",
    "DELETE FROM events WHERE game_id = 1": "Game 1: event 1 (and 5 more) is missing",
    "DELETE FROM events WHERE game_id = 1 AND seq = 6; UPDATE games SET last_seq = 5 "
    "WHERE game_id = 1": "Game 1: its events were reordered, or some were removed",
    "UPDATE events SET seq = seq + 10 WHERE game_id = 1 AND seq IN (2, 3); UPDATE events "
    "SET seq = 15 - seq WHERE seq > 10": "Game 1: its events were reordered",
    "INSERT INTO events SELECT * REPLACE (7 AS seq) FROM events " + THIRD: "event 7 was added",
    f"""UPDATE events SET data = replace(data, '4', '9') {THIRD}""": ALTERED,
    f"UPDATE events SET data = '[]' {THIRD}": ALTERED,
    f"UPDATE events SET type = 'game.undone' {THIRD}": ALTERED,
    f"UPDATE events SET v = 2 {THIRD}": ALTERED,
    f"""UPDATE events SET "at" = 'infinity' {THIRD}""": ALTERED,
    """UPDATE events SET data = replace(data, '"seat":1', '"seat":9')""": ALTERED,
    """UPDATE events SET data = replace(data, '2026-01-02', 'soon')""": "event 1 was altered",
    "UPDATE events SET data = '{}' WHERE seq = 1": "event 1 was altered",
    "DELETE FROM events WHERE game_id = 0 AND seq = 2": "players and titles: event 2 is missing",
    "DELETE FROM games WHERE game_id = 1": "Game 1 is missing",
    "DELETE FROM games WHERE game_id = 0": "players and titles is missing",
    "INSERT INTO games FROM games WHERE game_id = 1": "Game 1 is listed twice",
    "UPDATE games SET uuid = uuid() WHERE game_id = 1": "Game 1: event 1",
    "UPDATE games SET last_seq = 2000000000 WHERE game_id = 1": "Game 1: event 7",
    "UPDATE results SET won = NOT won": "Game 2: `results` does not match",
    "DELETE FROM plays": "Game 1: `plays` does not match",
    "DROP TABLE notes": "rebuild",
    "DROP TABLE events": "damaged",
}
COMMANDS = ["record 1 round", "rebuild"]
MORE_COMMANDS = ["show", "show 1 --json", "list", "stats", "players", "export --all", "replay 1"]
MORE_COMMANDS += ["undo 1", "amend 1 1 round", "fork 1", "discard 1", "players rename Ben Bo"]
MORE_COMMANDS += ["log 1 --all", "export --all --format jsonl", "score Azul Ana=1 Cy=2"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    cli = Cli(tmp_path_factory.mktemp("original") / "archive.duckdb")
    cli("new Azul Ana Ben --free --set Date=2026-01-02")
    cli("record 1 'Ana +3; Ben +4; round'")
    cli("undo 1")
    cli("note 1 hello")
    cli("score Go Ana=1 Ben=2")
    assert cli("validate") == "Valid: 2 games of 3 steps.\n"
    return cli.db


@pytest.mark.stress
@pytest.mark.parametrize("edit", EDITS, ids=range(len(EDITS)))
def test_validate_finds_the_edit_and_no_command_crashes(cli, original, edit):
    shutil.copy(original, cli.db)
    with closing(duckdb.connect(str(cli.db))) as sql:
        sql.execute(edit)
    assert EDITS[edit] in cli.refused("validate")
    for command in [*MORE_COMMANDS, *COMMANDS] if STRESS else COMMANDS:
        result = cli.run(command)
        assert result.exit_code == 0 or (result.exit_code == 1 and result.stderr), command
    # Rebuilding mends what is derived, and writing on never hides damage to the log.
    mended = "rebuild" in EDITS[edit] or "does not match" in EDITS[edit]
    assert cli.run("validate").exit_code == (0 if mended else 1)
