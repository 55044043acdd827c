"""Restoring by someone who is worried and makes slips, and backups in awkward places."""

import os
import re
import shutil
import stat
import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import duckdb
import pytest

from amberlog.replays.store.safety import backup, dated_backups
from amberlog.replays.transfer import exporting, restoring
from support.cli import Cli
from support.processes import run_commands

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs file modes that bind root")
MONDAY, TUESDAY = "2020-03-02-190000", "2020-03-03-190000"


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """One archive with Azul, and as it is later with Go too."""
    folder = tmp_path_factory.mktemp("originals")
    Cli(folder / "later")("score Azul Ana=5 Ben=4")
    shutil.copy(folder / "later", folder / "earlier")
    Cli(folder / "later")("score Go Ana=1 Ben=2")
    return folder


@pytest.fixture
def folder(cli, originals, tmp_path, monkeypatch):
    """The archive has Azul and Go. This is its folder of backups, where Monday's has Azul."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(originals / "later", cli.db)
    (folder := tmp_path / "archive.duckdb.backups").mkdir()
    shutil.copy(originals / "earlier", folder / f"{MONDAY}.duckdb")
    return folder


def titles(cli):
    return [game["title"] for game in sorted(cli.json("list"), key=lambda game: game["id"])]


def suggested(output):
    [command] = re.findall(r": amberlog (backups restore .*)", output)
    return command


def execute(db, statements):
    with closing(duckdb.connect(str(db))) as sql:
        sql.execute(statements)


def import_game(cli, title, player):
    Path("game.amber").write_text(f"Game: {title}\nPlayers: Ana, {player}\nRules: free\n", "utf-8")
    cli("import game.amber")


def test_backups_from_the_future_are_not_the_latest_and_push_none_out(
    cli, store, folder, monkeypatch
):
    monkeypatch.delenv("AMBERLOG_BACKUPS")
    future = [f"2999-01-0{day}-120000" for day in (5, 4, 3, 2, 1)]
    for name in future:
        shutil.copy(folder / f"{MONDAY}.duckdb", folder / f"{name}.duckdb")
    new = dated_backups.keep_one(store, datetime.now() - timedelta(seconds=1))
    assert [path.stem for path in dated_backups.kept(store)] == [new.stem, MONDAY, *future]
    cli.db.unlink()
    assert cli.json("backups restore")["backup"] == str(new)


def test_a_new_archive_beside_backups_says_once_how_to_get_the_history(cli, folder, monkeypatch):
    monkeypatch.delenv("AMBERLOG_BACKUPS")
    cli.db.unlink()
    command = suggested(cli.run("score Chess Ana=1 Ben=0").stderr)
    assert cli.run("score Hive Ana=1 Ben=0").stderr == ""
    assert suggested(cli.run("backups restore").stderr) == command
    assert cli.run(command).stderr == ""
    assert titles(cli) == ["Azul", "Chess", "Hive"]


def test_the_list_counts_the_games_of_each(cli, folder):
    shutil.copy(cli.db, folder / f"{TUESDAY}.duckdb")
    (folder / "2020-03-01-190000.duckdb").write_bytes(b"\0" * 100)
    assert [each["games"] for each in cli.json("backups list")["kept"]] == [2, 1, None]
    assert re.search(rf"{TUESDAY} +2 ", cli("backups"))


@linux_only
def test_what_is_only_out_of_reach_is_not_called_damaged(cli, folder):
    closed = Path(shutil.copy(cli.db, folder / f"{TUESDAY}.duckdb"))
    closed.chmod(0)
    newer = shutil.copy(cli.db, folder / "2020-03-04-190000.duckdb")
    execute(newer, "UPDATE meta SET value = '99' WHERE key = 'amberlog_format'")
    commands = [f"backups restore {TUESDAY}", "backups restore"]
    named, plain = run_commands(cli.db, commands, unprivileged=True)
    assert (named.code, plain.code) == (1, 0)
    assert "cannot be read: Permission denied" in named.err
    assert "cannot be read: Permission denied" in plain.err
    assert "archive format 99" in plain.err
    assert "damaged" not in named.err + plain.err


def test_an_archive_that_is_only_too_new_is_not_given_up(cli, folder):
    execute(cli.db, "UPDATE meta SET value = '99' WHERE key = 'amberlog_format'")
    assert "archive format 99" in cli.refused("backups restore")
    assert "damaged" not in cli("backups restore --exact")


def test_a_restore_is_no_import_and_leaves_the_real_ones_as_they_were(cli, folder):
    import_game(cli, "Chess", "Cy")
    cli("backup copy.duckdb")
    cli("imports undo 1")
    import_game(cli, "Hive", "Dee")
    cli("score Uno Ana=1 Ben=2")
    before = cli.json("imports"), cli.json("players")
    for name in ("copy.duckdb", MONDAY):
        cli("backups restore", name)
        assert (cli.json("imports"), cli.json("players")) == before
    assert cli("validate").startswith("Valid")
    cli("imports undo 2")
    assert titles(cli) == ["Azul", "Go", "Uno"]
    assert "There is no import to undo" in cli.refused("imports undo last")


def test_a_restore_does_not_redo_an_import_that_the_backup_has_undone(cli, folder):
    import_game(cli, "Chess", "Cy")
    cli("backup copy.duckdb")
    cli("imports undo 1 --db copy.duckdb")
    cli("backups restore copy.duckdb")
    assert titles(cli) == ["Azul", "Go"]


def test_a_restore_remembers_whom_a_files_name_stands_for(cli, folder):
    Path("one.csv").write_text("Date,Game,Ana,Ben\n2020-01-01,Hive,10,25\n", "utf-8")
    Path("two.csv").write_text("Date,Game,Ana,Ben\n2020-01-02,Onitama,30,45\n", "utf-8")
    cli("import one.csv --player Ben=Benno")
    # With a player that the archive lacks, the two lists of players have to be joined.
    Cli(folder / f"{MONDAY}.duckdb")("score Chess Ana=1 Cy=0")
    cli("backups restore")
    cli("import two.csv")
    players = {game["title"]: game["players"] for game in cli.json("list")}
    assert players["Hive"] == players["Onitama"] == ["Ana", "Benno"]


def test_last_means_the_same_game_after_a_restore(cli, folder):
    import_game(cli, "Chess", "Cy")
    cli("backups restore")
    assert cli("show last").startswith("Game 2, Go")


def test_a_stranger_is_remarked_on_and_the_printed_command_goes_back(cli, friend, folder):
    friend("score Chess Cy=1 Dee=0")
    before = cli.db.read_bytes()
    result = friend.run("backups restore", friend.db, "--db", cli.db)
    assert "no game in common" in result.stderr
    friend(suggested(result.stdout))
    assert cli.db.read_bytes() == before


def test_a_whole_name_is_not_taken_for_the_start_of_another(cli, folder):
    shutil.copy(cli.db, folder / f"replaced-{MONDAY}-again.duckdb")
    meant = shutil.copy(cli.db, folder / f"replaced-{MONDAY}.duckdb")
    assert cli.json(f"backups restore replaced-{MONDAY}")["backup"] == str(meant)


@pytest.mark.parametrize("flag", ["", "--exact"])
def test_no_way_back_to_a_damaged_archive_is_offered(cli, folder, flag):
    os.truncate(cli.db, 600_000)
    assert "go back" not in cli(f"backups restore {flag}")
    assert "put back" not in (listed := cli("backups"))
    assert "Set aside as damaged" in listed


@linux_only
@pytest.mark.parametrize("mode", [0o600, 0o660])
def test_copies_and_restores_keep_the_mode(cli, store, folder, mode, monkeypatch):
    monkeypatch.delenv("AMBERLOG_BACKUPS")
    cli.db.chmod(mode)
    cli("backup copy.duckdb")
    files = [cli.db, "copy.duckdb", dated_backups.keep_one(store, datetime.now())]
    files.append(cli.json("backups restore", MONDAY)["replaced"])
    assert {stat.S_IMODE(os.stat(file).st_mode) for file in files} == {mode}
    cli.db.unlink()
    cli("backups restore copy.duckdb")
    assert stat.S_IMODE(cli.db.stat().st_mode) == mode


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_leaves_the_archive_with_its_owner(cli, folder):
    os.chown(cli.db, 1234, 5678)
    cli("backups restore")
    files = [cli.db, *folder.glob("replaced-*.duckdb")]
    assert [(file.stat().st_uid, file.stat().st_gid) for file in files] == [(1234, 5678)] * 2


def test_a_command_that_is_one_letter_short_makes_no_copy(cli, folder):
    for words in ("restore", "off", "on", "list", "restore 2020-03-02"):
        word = words.split()[0]
        assert f"`amberlog backups {word}`" in cli.refused(f"backup {words}", code=2)
        assert not Path(word).exists()
    cli("backup ./restore")
    assert Path("restore").is_file()
    assert "`amberlog backups restore`" in cli.refused("restore usb/g.duckdb")


@linux_only
@pytest.mark.parametrize(
    ("mode", "trouble"), [(0o555, "is read-only"), (0, "is closed to you"), (None, "is no folder")]
)
def test_a_folder_that_cannot_be_used_is_named_and_stops_no_restore(cli, folder, mode, trouble):
    shutil.copy(folder / f"{MONDAY}.duckdb", copy := cli.db.with_name("copy.duckdb"))
    if mode is None:
        shutil.rmtree(folder)
        folder.write_text("notes", "utf-8")
    else:
        folder.chmod(mode)
    commands = ["score Hive Ana=1", "backups off", "backups", "backups restore"]
    commands.append(f"backups restore '{copy}' --exact")
    ran = run_commands(cli.db, commands, unprivileged=True, backups=True)
    folder.chmod(0o755)
    score, off, listed, plain, named = ran
    assert [each.code for each in ran] == [0, 1, 0, 0 if mode else 1, 0], ran
    for each in (score, off, listed) if mode else (score, off, listed, plain):
        assert f"{folder} " in each.err
        assert trouble in each.err
    assert "AMBERLOG_BACKUPS=off" in score.err
    assert "AMBERLOG_BACKUPS=off" in off.err
    assert "no automatic backups" not in listed.out
    cli(suggested(named.out))
    assert titles(cli) == ["Azul", "Go", "Hive"]


def test_a_folder_stands_for_its_latest_sound_backup(cli, friend, folder):
    (folder / f"{TUESDAY}.duckdb").write_bytes(b"\0" * 100)
    assert friend.json("backups restore", folder)["backup"] == str(folder / f"{MONDAY}.duckdb")
    Path("usb").mkdir()
    assert "There is no backup in" in cli.refused("backups restore usb")
    cli("backup usb")
    os.utime(shutil.copy(friend.db, "usb/older.duckdb"), (0, 1e9))
    cli.db.unlink()
    cli("backups restore usb")
    assert titles(cli) == ["Azul", "Go"]


def test_a_backup_is_named_by_its_time_but_not_by_less_than_a_date(cli, folder):
    for name in ("2", "2020", "2020-03-0"):
        assert "There is no backup" in cli.refused("backups restore", name)
    assert MONDAY in cli("backups restore", "2020-03-02 19:00:00")


def test_an_export_is_sent_to_import(cli, folder):
    cli("export --all -o all.jsonl")
    assert "`amberlog import all.jsonl`" in cli.refused("backups restore all.jsonl")


def test_only_what_may_have_been_an_archive_is_replaced(cli, folder):
    Path("notes.txt").write_text("Ana won.\n", "utf-8")
    execute("shop.duckdb", "CREATE TABLE orders (id INTEGER)")
    for name, flag in (("notes.txt", ""), ("notes.txt", "--exact"), ("shop.duckdb", "")):
        before = Path(name).read_bytes()
        refusal = cli.refused(f"backups restore {flag} --db {name}", cli.db)
        assert "is not an Amberlog archive" in refusal
        assert Path(name).read_bytes() == before
    Path("wiped").write_bytes(b"\0" * 20_000)
    assert "Restored 2 games" in cli("backups restore --db wiped", cli.db)


def test_an_export_that_fails_does_not_advise_itself(cli, folder):
    os.truncate(cli.db, 20_000)
    refusal = cli.refused("export --all -o saved.jsonl")
    assert "`amberlog backups restore`" in refusal
    assert "export --all" not in refusal


def test_the_backup_and_a_damaged_archive_are_each_searched_once(cli, folder, monkeypatch):
    execute(cli.db, "DELETE FROM events WHERE game_id = 2 AND seq = 2")
    searched, search = [], backup.find_damage

    def counted(store, *arguments, **keywords):
        searched.append(store.path)
        return search(store, *arguments, **keywords)

    for module in (backup, exporting, restoring):
        monkeypatch.setattr(module, "find_damage", counted)
    cli("backups restore")
    assert (len(searched), searched.count(cli.db)) == (2, 1)
