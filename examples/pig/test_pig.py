from amberlog.engine import Game, check_game, check_ruleset


def test_random_games_conform():
    check_ruleset("pig", ["Ana", "Ben"])
    check_ruleset("pig", ["Ana", "Ben", "Cy"], dealt=True)


def test_a_one_loses_the_turn():
    game = Game("pig", ["Ana", "Ben"])
    game.play("roll 6; roll 4; hold; roll 5; roll 1")
    assert game.scores == {"Ana": 10, "Ben": 0}
    check_game(game)
