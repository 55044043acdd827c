"""The backups that are made without being asked, and going back to one."""

import os
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import duckdb
import pytest

from amberlog.replays import Archive
from amberlog.replays.store.safety import dated_backups
from support.cli import Cli

MONDAY = datetime(2026, 3, 2, 19)


@pytest.fixture(autouse=True)
def _backups_on(monkeypatch):
    monkeypatch.delenv("AMBERLOG_BACKUPS")


def kept(cli):
    return [Path(each["file"]) for each in cli.json("backups")["kept"]]


def titles(cli):
    return [title for (title,) in cli.rows("SELECT title FROM plays ORDER BY game_id")]


def play_at(store, when, title="Go"):
    """Programs get no automatic backups, so the time of this one is ours to choose."""
    Archive(store.path).score(title, {"Ana": 1})
    os.utime(store.path, (when.timestamp(),) * 2)
    return dated_backups.keep_one(store, when + timedelta(seconds=1))


def execute(db, statements):
    with closing(duckdb.connect(str(db))) as sql:
        sql.execute(statements)


def test_logging_a_play_leaves_a_backup_and_the_next_within_the_hour_does_not(cli):
    cli("score Azul Ana=50 Ben=41")
    cli("score Go Ana=1 Ben=2")
    [backup] = kept(cli)
    assert backup.parent == cli.db.with_name("archive.duckdb.backups")
    assert titles(Cli(backup)) == ["Azul"]


def test_a_move_makes_none_but_the_end_of_the_game_does(cli):
    Archive(cli.db).new("Azul", ["Ana", "Ben"], free=True)
    for command in ("record 1 Ana +3", "undo 1", "redo 1", "note 1 hello", "show", "list"):
        cli(command)
    assert kept(cli) == []
    cli("record 1 result")
    assert len(kept(cli)) == 1


def test_they_can_be_turned_off_and_on(cli, monkeypatch):
    cli("backups off")
    cli("score Go Ana=1")
    assert "turned off" in cli("backups")
    monkeypatch.setenv("AMBERLOG_BACKUPS", "off")
    assert "not while $AMBERLOG_BACKUPS" in cli("backups on")
    cli("score Go Ana=2")
    assert kept(cli) == []
    monkeypatch.delenv("AMBERLOG_BACKUPS")
    cli("score Go Ana=3")
    assert len(kept(cli)) == 1


def test_the_last_of_each_of_five_days_is_kept(cli, store):
    for hours in (0, 24, 48, 50, 72, 96, 120):
        play_at(store, MONDAY + timedelta(hours=hours))
    names = [path.stem[5:13] for path in kept(cli)]
    assert names == ["03-07-19", "03-06-19", "03-05-19", "03-04-21", "03-03-19"]


def test_an_unchanged_archive_is_not_copied_again(store):
    assert play_at(store, MONDAY)
    assert dated_backups.keep_one(store, MONDAY + timedelta(days=3)) is None


def test_a_wrong_clock_does_not_stop_them(store):
    play_at(store, MONDAY + timedelta(days=900))
    assert play_at(store, MONDAY)


def test_a_backup_with_games_that_the_archive_has_lost_is_never_removed(cli, store):
    first = play_at(store, MONDAY, "Azul")
    cli.db.unlink()
    play_at(store, MONDAY + timedelta(hours=2))
    assert first in kept(cli)


def test_damage_is_told_and_displaces_no_backup(cli, store):
    first = play_at(store, MONDAY)
    execute(cli.db, "DELETE FROM events WHERE game_id = 1 AND seq = 2")
    result = cli.run("score Azul Ana=3")
    assert result.exit_code == 0
    assert "The automatic backup failed. No backup was made. Game 1: event 2" in result.stderr
    assert kept(cli) == [first]


def test_restoring_mends_a_game_and_keeps_what_came_after(cli):
    cli("new Azul Ana Ben --free")
    cli("record 1 'Ana +3; Ben +4'")
    cli("score Go Ana=1 Cy=2")
    execute(cli.db, "UPDATE events SET data = '{}' WHERE game_id = 1 AND seq = 1")
    before = cli.db.read_bytes()
    done = cli.json("backups restore")
    assert (done["games"], done["newer"]) == (1, 1)
    assert done["warnings"] == [
        "Game 1: event 1 was altered. It is back as game 1, with the first 1 of its 3 events."
    ]
    assert cli("validate") == "Valid: 2 games of 1 step.\n"
    assert titles(cli) == ["Azul", "Go"]
    assert Path(done["replaced"]).read_bytes() == before


@pytest.mark.parametrize("left", [None, b"", b"\0" * 20_000], ids=["gone", "empty", "zeros"])
def test_restoring_an_archive_that_is_gone_or_past_reading(cli, left):
    cli("score Azul Ana=50 Ben=41")
    cli.db.unlink() if left is None else cli.db.write_bytes(left)
    assert left or "`amberlog backups restore`" in cli("list")
    assert "amberlog backups restore" in cli.run("list").output
    assert "Restored 1 game" in cli("backups restore")
    assert titles(cli) == ["Azul"]


def test_a_damaged_game_that_no_backup_has_is_saved_up_to_the_damage(cli):
    cli("score Go Ana=1 Cy=2")
    cli("score Chess Ana=1 Cy=0")
    cli("new Azul Ana Cy --free")
    cli("record 3 'Ana +1; Cy +2; Ana +4; Cy +5'")
    execute(cli.db, "DELETE FROM events WHERE (game_id, seq) IN ((2, 1), (3, 4))")
    assert cli.json("backups restore")["warnings"] == [
        "Game 2: event 1 is missing. The backup does not have it, so it is lost.",
        "Game 3: event 4 is missing. It is back as game 2, with the first 3 of its 5 events.",
    ]
    assert cli.lines(2) == ["Ana +1", "Cy +2"]
    assert "Valid" in cli("validate")


def test_a_damaged_backup_is_passed_over_and_a_named_one_refused(cli, store):
    play_at(store, MONDAY, "Azul")
    second = play_at(store, MONDAY + timedelta(days=1))
    os.truncate(second, 600_000)
    assert "2026-03-03 is damaged" in cli.refused("backups restore 2026-03-03")
    assert "was passed over" in cli.run("backups restore --exact").stderr
    assert titles(cli) == ["Azul"]


def test_a_restore_can_itself_be_taken_back(cli):
    cli("score Azul Ana=50")
    cli("score Go Ana=1")
    former = cli.json("backups restore --exact")["replaced"]
    assert titles(cli) == ["Azul"]
    assert Path(former).stem in cli("backups")
    cli("backups restore", Path(former).stem)
    assert titles(cli) == ["Azul", "Go"]


def test_what_cannot_be_restored_says_why(cli):
    assert "There is no backup in" in cli.refused("backups restore")
    cli("score Azul Ana=50")
    assert "There is no backup 1999" in cli.refused("backups restore 1999")
    assert "is the archive itself" in cli.refused("backups restore", cli.db)
