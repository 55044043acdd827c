"""A line starts from what later steps show to have been fixed, and so does the analysis."""

import json
from itertools import islice
from random import Random

import pytest

from amberlog.engine import Game, IllegalMove
from amberlog.engine.analysis import judging
from amberlog.engine.analysis.study import Study
from amberlog.replays.formats.amber import GameText, write_game
from amberlog.replays.model.views import ANYONE
from amberlog.replays.service.looking import look
from amberlog.replays.service.reviewing.trying import TriedLine
from amberlog.replays.store.store import Store
from support import danger, parts
from support.analysis import hurried
from support.golden import game_from, golden_games
from support.web import serving

SEEDS = range(6)
ROUND = "round; dino sneak sneak; rex sneak; dilo sneak"
"""Four steps, after which Grant and Lex each have a card face down."""


def stored(cli, game):
    file = cli.db.with_name("game.amber")
    file.write_text(write_game(GameText(game, {})), "utf-8")
    cli("import", file)


def laid(game, at, who):
    return {game.dealt_copy(seed, at).position.cast[who].committed for seed in SEEDS}


def test_a_card_lies_face_down_as_it_was_revealed_even_if_the_stand_in_deck_lacks_it():
    game = danger.play(f"{ROUND}; grant run c2; lex sneak1 roll 4")
    assert (laid(game, 4, "grant"), laid(game, 4, "lex")) == ({"run"}, {"sneak1"})
    line = game.dealt_copy(1, 4)
    line.play("lex sneak1")
    assert game_from(write_game(GameText(line, {}))).steps == line.steps


def test_a_card_is_not_fixed_before_it_is_laid_nor_by_a_later_round():
    game = danger.play(f"{ROUND}; grant sneak1 roll 4; lex run c2")
    assert laid(game, 1, "grant") == {None}
    game = danger.play(f'{ROUND}; ruling "asleep" skip grant skip lex; round')
    game.play('ruling "rest" skip dino; grant sneak1 roll 4')
    assert "sneak1" not in laid(game, 4, "grant")


def test_a_player_is_judged_by_their_own_cards_and_not_by_those_of_others():
    game = danger.play(f"{ROUND}; grant sneak1 roll 4; lex sneak6 roll 1", players=2)
    study = Study(game)
    known = {
        span.seat: study.outlook(span, span.seat, 0).state.cast["lex"].committed
        for span in study.spans()[0]
        if span.start <= 4
    }
    assert known == {0: None, 1: "sneak6"}


def test_a_cliff_that_was_entered_late_was_there_all_along():
    game = danger.play(f"{ROUND}; cliff a1-a2")
    assert game.dealt_copy(0, 1).position.cliffs == game.position.cliffs != 0


def test_rocks_are_as_later_chisels_found_them():
    game = parts.play("end; chisel c3-c4 rocks 2; end; chisel d4-d5; gap; set rocks e4-e5 1")
    found = [game.dealt_copy(seed, 0).position.rocks for seed in range(20)]
    assert {(rocks["c3-c4"], rocks.get("d4-d5", 0)) for rocks in found} == {(2, 0)}


def test_a_chisel_that_ignored_rocks_shows_none():
    game = parts.play("gap; set amber Ana 5; buy norocks; chisel d4-d5")
    assert any(game.dealt_copy(seed, 2).position.rocks.get("d4-d5") for seed in range(20))


def test_a_part_that_has_broken_off_holds_the_tiles_that_were_taken():
    game = parts.play("chisel a3-a4; take rex1 trike2", Slab=parts.ROW)
    assert all({"rex1", "trike2"} <= set(game.dealt_copy(n, 1).position.pool) for n in SEEDS)


def test_a_line_tells_no_card_that_is_still_a_secret(cli):
    for card in "run", "sneak1":
        stored(cli, danger.play(ROUND.replace("round", f"round; commit grant {card}")))
    one, other = (cli.json(f"try {game} --at 2") for game in (1, 2))
    assert one | {"id": 2} == other
    assert cli.json("try 2 --at 5 --as Ana 'grant sneak1'")["seed"] == 0


def test_with_no_seed_try_takes_the_first_that_allows_the_actions(cli):
    game = parts.play()
    stored(cli, game)
    # Ana has three sharp chisels, and an edge with rocks needs at least two.
    rocks = TriedLine.of(look(Store(cli.db), "1", ANYONE), 0, 0).game.position.rocks
    rocky = [edge for edge, number in rocks.items() if number]
    chisel = f"chisel {rocky[0]}; chisel {rocky[-1]}"
    assert "rock" in cli.refused("try 1 --seed 0", chisel)
    tried = cli.json("try 1", chisel)
    assert tried == cli.json(f"try 1 --seed {tried['seed']}", chisel)
    assert f"--seed {tried['seed']}" in cli("try 1", chisel)


def test_a_line_on_a_phone_is_not_drawn_anew_when_the_table_plays_on(cli):
    stored(cli, danger.play(ROUND))
    with serving(cli.db) as web:
        begun = web.read("games/1/line", line=json.dumps({"at": 4, "seed": 1}))
        cli("record 1 grant sneak1 roll 4")
        again = web.read("games/1/line", line=json.dumps(begun["held"]))
    assert (again["state"], again["held"]) == (begun["state"], begun["held"])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("grant sneak4", "Grant laid down run"),
        ("grant climb3 roll 5 c2", "in a line, so leave the outcome out: `grant climb3 c2`."),
        ("gap", "A line has no gaps"),
    ],
)
def test_a_refusal_speaks_of_the_line(cli, line, reason):
    stored(cli, danger.play(f"{ROUND}; grant run c2"))
    refusal = cli.refused(f"try 1 --at 4 {line}")
    assert reason in refusal
    assert not any(words in refusal for words in ("--as", "dealt", "amend", "ruling"))


def test_one_person_among_bots_is_not_told_a_bots_card_nor_sent_to_its_seat(cli):
    stored(cli, danger.play(f"{ROUND}; lex run c2"))
    line = TriedLine.of(look(Store(cli.db), "1", ANYONE), 4, 0)
    with pytest.raises(IllegalMove, match=r"^That does not agree with a card that a bot holds\.$"):
        line.game.play("lex sneak4", seat=1)


def _played(title, dealt):
    """The first steps of a game."""
    if not dealt:
        return golden_games(title)[1][0].at(45)
    game, random = Game(title, ["Dee", "Ana"], {"Deal": "played", "Seed": "3"}), Random(1)
    while game.step < 35:
        game.apply(game.deal(game.rules.random_action(game.position, game.awaited[0], random)))
    return game


@pytest.mark.parametrize("dealt", [False, True], ids=["table", "dealt"])
@pytest.mark.parametrize("title", ["parts", "danger"])
def test_every_better_turn_can_be_tried(cli, title, dealt):
    """A choice gets its best rival, whether or not that is better by enough to be reported."""
    stored(cli, _played(title, dealt))
    view = look(Store(cli.db), "1", ANYONE)
    study = Study(view.game)
    with hurried():
        suspects = filter(None, (judging.glance(study, span) for span in study.spans()[0][1::2]))
        verdicts = list(islice(suspects, 4))
        assert len(verdicts) > 1
        for verdict in verdicts:
            at, turn = verdict.span.start, list(map(view.game.notation.format, verdict.better))
            line, remark = TriedLine.beginning(view, at, 12345, "; ".join(turn))
            assert (remark, len(line.lines())) == ("", len(turn))
            assert len(cli.json(f"try 1 --at {at}", "; ".join(turn))["steps"]) == len(turn)
