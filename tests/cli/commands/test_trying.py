"""`try`, and the analysis in `replay`."""

import pytest

from amberlog.replays import Archive
from support.analysis import hurried, missed_win
from support.golden import GOLDEN
from support.terminal import Terminal

WIN = "chisel a4-a5; take rex4"


@pytest.fixture
def game(cli):
    missed_win(cli)
    return cli


def test_a_line_stores_nothing_until_it_is_kept(game):
    before = game.events()
    tried = game.json("try 1 --at 7", WIN)
    assert [step["player"] for step in tried["steps"]] == ["Ana", "Ana"]
    assert tried["state"]["players"]["Ana"]["skeletons"] == ["rex"]
    assert (tried["at"], tried["kept"]) == (7, None)
    assert Archive(game.db).try_line(1, WIN, at=7) == tried
    assert game.events() == before

    assert game.json("try 1 --at 7 --keep --name better", WIN)["kept"] == 2
    assert game.json("show better")["state"] == tried["state"]
    assert game.json("show 1")["winners"] == ["Ben"]
    assert [(row["counted"], row["fork_of"]) for row in game.json("query", "FROM plays")] == [
        (True, None),
        (False, game.json("show 1")["uuid"]),
    ]


def test_a_bot_answers_and_takes_the_tile_that_was_left(game):
    tried = game.json("try 1 --at 7 --bot Ben=search end")
    assert [step["player"] for step in tried["steps"]][:2] == ["Ana", "Ben"]
    assert tried["state"]["players"]["Ben"]["skeletons"] == ["rex"]
    # With every seat, they wait for the action that was given.
    assert game.json("try 1 --at 7 --bot Ana --bot Ben end")["winners"] == ["Ben"]
    assert game.json("try 1 --at 7 --bot Ana --bot Ben")["winners"] == ["Ana"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("1 --at 12", "There is no step 12"),
        ("1 --at 7 --bot Cy", "Cy"),
        ("1 --at 7 --bot search", "--bot Ben=search"),
        ("1 --at 7 --bot Ben=clever", "There is no bot clever"),
        ("1 --at 7 --keep 'end; take rex4'", "Action 2 of 2"),
        ("2", "kept without its rules"),
    ],
)
def test_a_line_that_cannot_be_played_says_why(game, words, reason):
    game("new Azul Ana Ben --free")
    assert reason in game.refused(f"try {words}")
    assert len(game.json("list")) == 2


def test_bots_play_a_table_game_out_and_the_fork_travels(cli, friend, tmp_path):
    cli("import", GOLDEN / "danger.amber")
    bots = [f"--bot={name}" for name in cli.json("show 2")["players"]]
    tried = cli.json("try 2 --at 100 --keep", *bots)
    assert tried["status"] == "finished"
    assert "The game is over after step" in cli.refused("try last")
    cli("export last -o", tmp_path / "line.amber")
    friend("import", tmp_path / "line.amber")
    assert friend.json("show")["state"] == tried["state"]


def test_one_person_among_bots_sees_only_their_own_hand(cli):
    cli("new danger Dee Ana --deal --seed 0")
    with hurried():
        by_hand, as_ana = (cli(f"try 1 {words}") for words in ("round", "--bot Dee"))
    assert "Run-" in by_hand or "Climb-" in by_hand
    assert "commit dino" in as_ana
    assert not any(card in as_ana for card in ("Run-", "Climb-", "Sneak-", "commit dino run"))


def test_a_line_is_not_dealt_as_the_game_will_be(cli):
    """Not even if both have the same seed."""
    cli("new parts Ana Ben --deal --seed 0 --bot Ana --bot Ben")
    played = cli.lines()
    cli("undo 1 --to 0")
    tried = cli.json("try 1 --seed 0 --bot Ana --bot Ben")

    def faces(lines):
        words = " ".join(line.partition(" shows ")[2] for line in lines).split()
        return dict(zip(words[::2], words[1::2], strict=True))

    real, drawn = faces(played), faces(step["notation"] for step in tried["steps"])
    shared = real.keys() & drawn.keys()
    assert len(shared) > 10
    assert sum(real[cell] == drawn[cell] for cell in shared) < len(shared) / 2


def test_a_piped_replay_tells_turning_points_only_when_asked(game, monkeypatch):
    monkeypatch.setattr("amberlog.replays.service.analysing.cores", lambda: 1)
    assert "chance" not in game("replay")
    told = game("replay --analyse")
    assert told.index("8. Ana: end") < told.index("? Ana gave away") < told.index("9. Ben")
    assert told.count("People may fare otherwise") == 1

    game("new Azul Ana Ben --free")
    result = game.run("replay 2 --analyse")
    assert (result.exit_code, result.stdout) == (0, game("replay 2"))
    assert "no chances" in result.stderr


def test_from_a_turning_point_in_the_terminal_to_a_kept_line(game):
    with Terminal("replay 1", game.db, rows=30) as terminal:
        terminal.wait("chance", "A quick estimate.").send("a]")
        terminal.wait("given away: Ana", "step 8 of 11", "? Ana gave away", "Better: Ana")
        terminal.send("hb").wait("No mistake is marked here. ] and [").send("]")
        terminal.send("b").wait("Instead of step 8")
        terminal.send("t").wait("Trying a line after step 7", "take rex4")
        terminal.enter("undo").wait("Undid", "It is Ana's turn")
        terminal.enter("note hm").wait("That is for a stored game.").send("\x15")
        terminal.enter("bots").wait("Bots play for Ben.")
        terminal.enter("q").wait("The line was not kept.", "step 8 of 11")
        assert len(game.json("list")) == 1
        terminal.send("t").wait("Trying a line after step 8").enter("end").wait("1. Ben: end")
        terminal.enter("keep").wait("Kept as game 2, a fork of game 1 after step 8.")
        assert terminal.send("q").finish() == 0
    assert game.lines(2)[-1:] == ["end"]
