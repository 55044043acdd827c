"""Which turns are called mistakes, on endings that are small enough to work out by hand."""

from amberlog.engine import Game
from amberlog.engine.analysis import review as reviewing
from amberlog.engine.analysis.study import Study

# Four plants score 6, and five score 9. Ana is sure of four, and her amber would buy the fifth.
# The greedy bot keeps the amber for its 1 point, and loses to Ben's 9.
ENDING = (
    "gap; set without a5..a11; set tiles Ana plant plant; set amber Ana 1; set leader plant; "
    "set skeletons Ben trike; set amber Ben 2; tile a1 plant a2 plant a3 plant"
)
FIRST, LAST = "chisel a3-a4; take rex1", "chisel a1-a2; take plant; take plant"


def ending(*lines):
    game = Game("parts", ["Ana", "Ben"], {"Slab": "a1..a11", "Rocks": "a1-a2 0 a2-a3 0 a3-a4 0"})
    game.play("; ".join((ENDING, *lines)))
    return game


def mistakes(game):
    return reviewing.review(Study(game)).mistakes


def test_a_win_that_was_only_put_off_was_not_given_away():
    game = ending(FIRST, "buy leader plant", LAST)
    assert game.scores == {"Ana": 10, "Ben": 9}
    assert mistakes(game) == []


def test_a_win_that_is_missed_counts_once_and_where_it_was_last_there():
    game = ending(FIRST, LAST)
    assert game.scores == {"Ana": 8, "Ben": 9}
    [mistake] = mistakes(game)
    assert mistake.gap == 1
    assert "chisel a1-a2" in game.lines()[mistake.span.start : mistake.span.end]
    assert "buy leader plant" in map(game.notation.format, mistake.better)


def test_a_glaring_mistake_is_found_however_many_come_before_it(monkeypatch):
    monkeypatch.setattr(reviewing, "_SUSPECTS", 0)
    assert [mistake.gap for mistake in mistakes(ending(FIRST, LAST))] == [1]


def test_a_correction_that_decides_the_game_is_a_swing_and_nobodys_mistake():
    game = ending(FIRST, "end", "gap", "set amber Ana 20", LAST)
    found = reviewing.review(Study(game))
    [swing] = found.swings
    assert (game.lines()[swing.span.start], swing.span.seat) == ("set amber Ana 20", 0)
    assert swing.gains == [1, -1]
