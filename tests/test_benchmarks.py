"""The benchmarks' harness and workloads. Nothing here is timed, and no peer is needed."""

import sys
from itertools import count, islice
from pathlib import Path

import pytest

from amberlog.replays import Archive
from amberlog.replays.formats.amber import read_file

sys.path.append(str(Path(__file__).parents[1]))

from benchmarks.games import TITLES, table_games
from benchmarks.table import Row, at_least, at_most, duration, rate
from benchmarks.timing import amberlog, in_turns, run
from benchmarks.workloads import Workloads

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the stopwatch needs wait4")


@pytest.mark.parametrize("title", TITLES)
def test_generated_games_are_distinct_finished_table_games(title):
    games = list(islice(table_games(title), 8))
    assert all(game.finished and game.setup.deal is None for game in games)
    assert len({tuple(game.lines()) for game in games}) == 8
    assert len({len(game.players) for game in games}) >= 3


@pytest.mark.parametrize("title", TITLES)
def test_a_file_is_credited_with_its_steps_and_no_other_lines(title, tmp_path):
    path, lines = Workloads(tmp_path, 500).games(title)
    assert lines == sum(text.game.step for text in read_file(path)) >= 500


@posix_only
def test_the_large_archive_is_sound_and_its_games_under_way_can_go_on(tmp_path):
    work = Workloads(tmp_path, 20)
    db = work.large_archive()
    [row] = Archive(db).query("SELECT count(*) AS n, count(DISTINCT id) AS ids FROM events")
    assert row["n"] == row["ids"] >= 100 * 20
    assert amberlog("validate", db=db).output.startswith("Valid")
    for title in TITLES:
        rest = "; ".join(work.under_way(title)[1])
        assert "The game is over" in amberlog("record", title, rest, db=db).output


@posix_only
def test_a_run_reports_the_output_and_memory_of_the_command_alone():
    held_here = bytearray(b"x") * 200_000_000
    done = run(sys.executable, "-c", "print(len(b'x' * 50_000_000))")
    assert done.output == "50000000"
    assert 50_000_000 < done.peak < len(held_here)


@posix_only
def test_a_command_that_fails_is_not_measured():
    with pytest.raises(RuntimeError, match="out of amber"):
        run(sys.executable, "-c", "raise SystemExit('out of amber')")


def test_sides_take_turns_and_the_first_round_is_dropped():
    clock = count()
    assert in_turns(3, {"ours": clock.__next__, "theirs": clock.__next__}) == {
        "ours": 4,
        "theirs": 5,
    }


def test_a_row_says_whether_its_target_is_met():
    slow = Row("Reading", 150_000, "a peer", 100_000, rate, at_least(2))
    quick = Row("Writing", 0.3, "floor", 0.2, duration, at_most(2))
    assert str(slow) == "| Reading | 150,000/s | a peer: 100,000/s | 1.50× | ≥ 2× | MISSED |"
    assert str(quick) == "| Writing | 300 ms | floor: 200 ms | 1.50× | ≤ 2× | met |"
