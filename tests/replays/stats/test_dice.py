import pytest

from amberlog.replays.stats.dice import rolls_needed
from amberlog.replays.stats.uncertainty import chi_square_tail, wilson
from support.history import add_plays, notes, table


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [
        (3.841, 1, 0.05),
        (9.210, 2, 0.01),
        (11.070, 5, 0.05),
        (36.191, 19, 0.01),
        (124.342, 100, 0.05),
    ],
)
def test_the_chi_square_tail_agrees_with_printed_tables(statistic, freedom, tail):
    assert chi_square_tail(statistic, freedom) == pytest.approx(tail, abs=1e-4)


@pytest.mark.parametrize(
    ("wins", "plays", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_intervals(wins, plays, interval):
    assert wilson(wins, plays) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("sides", "noncentrality"), [(2, 7.85), (6, 12.83), (21, 20.96)])
def test_the_rolls_needed_follow_tabled_power(sides, noncentrality):
    effect = (0.5 / sides) ** 2 * sides + (0.5 / sides / (sides - 1)) ** 2 * sides * (sides - 1)
    assert 0 <= rolls_needed(sides) - noncentrality / effect < 12


def test_three_rolls_cannot_tell(history):
    found = history.json("stats dice")
    assert table(found, "dice", "die rolls mean p verdict") == [("d6", 3, 4, None, "cannot tell")]
    assert table(found, "d6", "rolls expected") == [(n, 0.5) for n in (1, 0, 0, 0, 1, 1)]
    assert table(found, "players", "player mean margin") == [("Ana", 5.5, 2.37), ("Ben", 1, 3.35)]
    assert table(history.json("stats dice --player Ben"), "dice", "rolls") == [(1,)]


@pytest.mark.parametrize(
    ("faces", "chi_square", "verdict"),
    [
        ((5, 8, 9, 8, 10, 20), 13.4, "uneven"),
        ((12, 12, 12, 12, 12, 0), 12, "uneven"),
        ((9, 11, 10, 10, 8, 12), 1, "cannot tell"),
        ((45, 55, 50, 50, 50, 50), 1, "looks fair"),
    ],
)
def test_verdicts(cli, faces, chi_square, verdict):
    rolls = [f"Ana roll 1d6 {face}" for face, n in enumerate(faces, 1) for _ in range(n)]
    add_plays(cli, [("Catan", "Ana", "Rated: yes", "|".join(rolls))])
    assert table(cli.json("stats dice"), "dice", "chi_square verdict") == [(chi_square, verdict)]


def test_dice_that_amberlog_rolled_are_left_out(cli, tmp_path):
    cli("simulate danger --games 1 --players 2 --seed 1 --into", tmp_path / "bots.duckdb")
    cli("export 1 -o", tmp_path / "game.amber", "--db", tmp_path / "bots.duckdb")
    text = (tmp_path / "game.amber").read_text("utf-8")
    (tmp_path / "game.amber").write_text(text.replace("Deal: simulated", "Deal: played"), "utf-8")
    cli("import", tmp_path / "game.amber")
    assert cli.rows("SELECT count(*) > 0 FROM rolls JOIN plays USING (game_id) WHERE counted") == [
        (True,)
    ]
    assert "dice rolled at a real table" in notes(cli.json("stats dice"))
