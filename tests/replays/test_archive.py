"""The public `Archive`."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import duckdb
import pytest

from amberlog.engine import AmberlogError, BadInput, Conflict, IllegalMove, NotFound
from amberlog.replays import Archive


@pytest.fixture
def archive(cli):
    archive = Archive(cli.db)
    archive.new("parts", ["Ana", "Ben"], {"Location": "Home"}, name="friday")
    return archive


def test_methods_return_what_the_commands_print(archive, cli, capsys):
    archive.record("friday", "chisel a2-a3; end")
    archive.note(1, "hm")
    archive.score("Azul", {"Ana": 3.5, "Cy": "1+1", "?": None})
    assert capsys.readouterr() == ("", "")
    assert archive.show(1, at=1) == cli.json("show 1 --at 1")
    assert archive.log(1) == cli.json("log 1")
    assert archive.log(1, all=True) == cli.json("log 1 --all")
    assert archive.moves(1) == cli.json("moves 1")
    assert archive.stats("wins") == cli.json("stats wins")
    assert archive.validate() == cli.json("validate")
    assert archive.games() == cli.json("list")
    assert json.dumps(archive.show(2)) == json.dumps(cli.json("show 2"))
    assert [game["id"] for game in archive.games(players=["Cy"])] == [2]
    assert archive.show()["scores"] == {"Ana": 3.5, "Cy": 2}


def test_it_holds_no_lock_between_calls(archive):
    archive.record(1, "end")
    with duckdb.connect(archive.path) as other:
        assert other.execute("SELECT notation FROM actions").fetchall() == [("end",)]


def test_a_game_is_a_copy(archive):
    archive.game(1).play("end")
    assert archive.show(1)["step"] == 0


def test_a_stale_write_is_a_conflict(archive):
    seq = archive.show(1)["seq"]
    Archive(archive.path).record(1, "end")
    with pytest.raises(Conflict):
        archive.record(1, "end", seq=seq)
    assert archive.record(1, "end")["step"] == 2


def test_a_retry_appends_nothing(archive):
    once = {"seq": archive.show(1)["seq"], "event_id": str(uuid4())}
    assert [archive.record(1, "end; end", **once)["step"] for _ in range(2)] == [2, 2]
    assert archive.events(1)[1].id == once["event_id"]


def test_a_restored_backup_is_not_taken_for_the_game_last_seen(archive, tmp_path):
    copy = archive.backup(tmp_path / "copy")
    archive.record(1, "chisel a2-a3")
    archive.rename("player", "Ben", "Benny")
    archive.show(1)
    shutil.copy(copy, archive.path)
    Archive(archive.path).record(1, "chisel b2-b3")
    Archive(archive.path).rename("player", "Ben", "Bennet")
    assert archive.record(1, "chisel a2-a3")["players"] == ["Ana", "Bennet"]
    assert archive.validate()["problems"] == []


def test_threads_may_share_it(archive):
    with ThreadPoolExecutor(4) as pool:
        steps = pool.map(lambda _: archive.record(1, "end")["step"], range(12))
    assert sorted(steps) == list(range(1, 13))


def test_amend_forms(archive):
    archive.record(1, "chisel a2-a3; end")
    archive.amend(1, 1, drop=True)
    archive.amend(1, headers={"Players": "Ana, Cy"})
    assert (archive.game(1).lines(), archive.game(1).players) == (["end"], ("Ana", "Cy"))
    archive.amend(1, text="Game: parts\nPlayers: Ana, Cy\nend\nend")
    assert archive.show(1)["step"] == 2
    with pytest.raises(BadInput):
        archive.amend(1, 1)


def test_players_and_titles(archive):
    archive.score("Azul", {"Anna": 1})
    archive.merge("player", "Anna", "Ana")
    archive.rename("title", "azul", "Azul 2")
    archive.alias("player", "Ben", "Benny")
    assert {player["player"] for player in archive.players()} == {"Ana", "Ben"}
    assert {title["title"] for title in archive.titles()} == {"Jurassic Parts", "Azul 2"}
    assert archive.unmerge("player", "Anna")["games"] == 1
    with pytest.raises(BadInput):
        archive.rename("game", "friday", "sunday")


@pytest.mark.parametrize(
    ("call", "error", "code"),
    [
        (lambda archive: archive.show(9), NotFound, "not_found"),
        (lambda archive: archive.games(player="Ana"), BadInput, "bad_input"),
        (lambda archive: archive.games(players="Ana"), BadInput, "bad_input"),
        (lambda archive: archive.import_file(__file__, on_conflict="x"), BadInput, "bad_input"),
        (lambda archive: archive.redo(1), IllegalMove, "illegal"),
        (lambda archive: archive.record(1, "dance"), AmberlogError, "malformed"),
        (lambda archive: archive.import_file("absent.amber"), BadInput, "bad_input"),
    ],
)
def test_errors_have_stable_codes(archive, call, error, code):
    with pytest.raises(error) as raised:
        call(archive)
    assert raised.value.code == code
