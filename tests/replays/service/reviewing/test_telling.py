"""How an analysis and a line's chances are put into words."""

import pytest

from amberlog.engine.analysis.judging import Stroke, Verdict
from amberlog.engine.analysis.review import Review
from amberlog.engine.analysis.study import Span
from amberlog.replays.formats.amber import GameText, write_game
from amberlog.replays.service import analysing
from support import danger, parts
from support.analysis import hurried

ROUND = "cliff c3-c4; round; dino sneak sneak; rex sneak; dilo sneak"


@pytest.fixture
def told(cli, monkeypatch):
    """What `analyse` prints, if it finds `better` than the last step, or else luck in it."""

    def told(game, better="", options=""):
        file = cli.db.with_name("game.amber")
        file.write_text(write_game(GameText(game, {})), "utf-8")
        cli("import", file)
        span, seats = Span(game.step - 1, game.step, game.steps[-1].seat), len(game.players)
        chances = {step: [1 / seats] * seats for step in (0, 1, game.step)}
        if better:
            plan = tuple(map(game.notation.parse, better.split("; ")))
            found = Review(chances, [Verdict(span, plan, 0.3, 0.1)], [], [])
        else:
            luck = [Stroke(span, [0.2] * seats, [0.01] * seats)]
            found = Review(chances, [], luck, luck)
        monkeypatch.setattr(analysing, "review_with", lambda *_: found)
        if better:
            return cli.json("analyse")["turning_points"][0]["better"]["text"]
        return cli("analyse")

    return told


def test_a_plan_that_is_cut_short_says_what_it_gains_and_that_the_turn_goes_on(told):
    assert told(parts.play("end", Slab=parts.ROW), "chisel a7-a8") == (
        "Ana chisels a7-a8. The slab splits: 7 tiles break off, leaving 13. "
        "Ana has 1 chisel in the crack and gets 4 tiles. The turn goes on from there."
    )


@pytest.mark.parametrize(
    ("played", "better", "text"),
    [
        ("grant run c2", "grant run b2; grant done", "Grant runs to b2."),
        ("grant run c2; grant distract raptor", "grant done", "Grant is done for this round."),
        ("grant sneak4 roll 1", "grant sneak4", "Grant reveals Sneak 4+."),
        ("grant climb3 roll 1", "grant climb3 c4", "Grant reveals Climb 3+ for c4."),
    ],
)
def test_a_better_turn_tells_no_needless_pass_and_no_roll(told, played, better, text):
    game = danger.play(f"{ROUND}; {played}", dinosaurs="raptor b1, rex e5, dilo b4")
    assert told(game, better).removesuffix(" The round goes on from there.") == text


def test_the_set_up_has_one_row_and_the_total_of_luck_is_explained(told):
    text = told(danger.play(f"{ROUND}; grant sneak4 roll 6"))
    rows = text.split("\n\n")[1].splitlines()[3:]
    assert [row.split()[:2] for row in rows] == [["set-up", "1"], ["1", "6"]]
    assert "the net of every roll and draw" in text


def test_a_shared_win_is_explained_only_where_rivals_add_up_to_more():
    def explained(game, *chances):
        row = dict(zip(game.players, chances, strict=True))
        return "shared win" in analysing.note_on(game, [row])

    assert explained(parts.play(players=3), 0.5, 0.25, 0.54)
    assert not explained(parts.play(players=3), 0.334, 0.334, 0.334)
    assert not explained(danger.play(), 0.3, 0.7, 0.7)


def test_only_a_line_of_a_table_game_says_that_its_chances_hang_on_the_draw(cli):
    cli("new parts Ana Ben")
    cli("new parts Ana Ben --deal")
    with hurried():
        assert [cli(f"try {game}").count("this draw") for game in (1, 2)] == [1, 0]
