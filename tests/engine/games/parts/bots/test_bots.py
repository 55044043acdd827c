import os
from random import Random

import pytest

from amberlog.engine.analysis.bots import play_out
from amberlog.engine.play.rollouts import greedy_action
from support.golden import golden_games
from support.parts import ROW, play

STRESS = os.environ.get("AMBERLOG_STRESS") == "1"


def simulated(bots, seed, **headers):
    game = play(players=len(bots), Deal="simulated", Seed=str(seed), **headers)
    play_out(game, dict(enumerate(bots)), Random(seed))
    return game


def best(game, seat=0):
    return game.rules.hints(game.position, seat)[0].text


def test_greedy_beats_random_from_either_seat():
    bots = ["greedy", "random"]
    wins = sum(simulated(bots, seed).winners == ["Ana"] for seed in range(10))
    wins += sum(simulated(bots[::-1], seed).winners == ["Ben"] for seed in range(10, 20))
    assert wins >= 18


@pytest.mark.stress
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_greedy_bots_finish_together(players):
    for seed in range(100 if STRESS else 2):
        game = simulated(["greedy"] * players, seed, Cards=str(seed % 3))
        assert game.finished
        assert game.step < 400


def test_hints_in_a_table_game_are_legal():
    for game in golden_games("parts")[0][0].unfold():
        if game.step % 5 == 0 and not game.finished:
            [seat] = game.rules.awaited(game.position)
            hints = game.rules.hints(game.position, seat)
            for hint in hints[:3] + hints[-1:]:
                game.copy().play(hint.text)


def test_hints_finish_skeletons():
    holding = "gap; set without a1..a4; set tiles Ana rex1 rex2 rex3"
    assert best(play(f"{holding} bones", Slab=ROW)) == "wild Ana rex4"
    game = play(f"{holding}; tile a5 ptero a6 rex4; chisel a6-a7", Slab=ROW)
    assert best(game) == "take rex4"


def test_rollouts_play_what_the_hints_rank_first_from_memory_too():
    game, random = play(players=2, Deal="played", Seed="5"), Random(5)
    while awaited := game.awaited:
        rules, state, seat = game.rules, game.position, awaited[0]
        best = game.hints(seat)[0].value
        for every in (False, True, False, True):
            rated = rules.rated_actions(state, seat, every)
            assert max(value for _, value in rated) == best
        game.apply(game.deal(greedy_action(rules, state, seat, random)))
