"""The answers to docs/queries.md."""

import re
from pathlib import Path

import pytest

from support.golden import GOLDEN, golden_games

PAGE = (Path(__file__).parents[3] / "docs/queries.md").read_text("utf-8")
QUERIES = dict(re.findall(r"^## ([^\n]+).*?```sql\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))

ANSWERS = {
    "Who beats me at two players?": [("Ben", 2, 1, 1)],
    "What have I never won?": [("Codenames", 1)],
    "What is gathering dust?": [("Azul", 5, "2025-01-03"), ("Golf", 3, "2025-03-10")],
    "What has Ben not tried?": [("Chess", 2), ("Friday", 1)],
    "What fits into 45 minutes?": [("Azul", 3, 40, 2)],
    "Which finishes were closest?": [
        (5, "Golf", 3), (13, "Wingspan", 6), (1, "Azul", 10), (2, "Azul", 25), (4, "Azul", 35)
    ],
    "Am I getting better?": [
        ("2025-01-01", 50, 50), ("2025-01-02", 45, 47.5), ("2025-01-03", 70, 55),
        ("2025-01-03", 10, 43.8),
    ],
    # Games 1, 5, 6 and 13 were new to all 11 seats, and 4 won. In games 2 to 4, 4 of 6 won.
    "Is there beginner's luck?": [(False, 6, 66.7), (True, 11, 36.4)],
    "Do I win more at home?": [("Home", 2, 2), ("Club", 1, 0)],
    "Which groups meet most?": [("Ana, Ben, Cy", 6), ("Ana, Ben", 4), ("Ana, Cy", 1)],
}  # fmt: skip
DANGER = "Who wins Danger, the dinosaurs or the humans?"
PARTS = "Does the first split decide Parts?"


def test_every_query_has_an_answer():
    assert [*ANSWERS, DANGER, PARTS] == list(QUERIES)


@pytest.mark.parametrize("question", ANSWERS)
def test_on_the_small_history(history, question):
    assert history.rows(QUERIES[question]) == ANSWERS[question]


def test_who_wins_danger(cli):
    cli("import", GOLDEN / "danger.amber")
    games = golden_games("danger")
    dinosaurs = sum(expected["winners"] == [game.players[0]] for game, expected in games)
    assert cli.rows(QUERIES[DANGER]) == [("dinosaurs", 8, dinosaurs), ("humans", 8, 8 - dinosaurs)]


def test_the_first_split(cli):
    cli("import", GOLDEN / "parts.amber")
    wins, even = 0, 0
    for game, expected in golden_games("parts"):
        facts = (fact for step in game.steps for fact in step.facts)
        first = next(fact for fact in facts if fact.VIEW == "parts_shares")
        wins += game.players[first.seat] in expected["winners"]
        even += 100 / len(game.players) / 8
    assert cli.rows(QUERIES[PARTS]) == [(8, wins, 100 * wins / 8, round(even, 1))]
