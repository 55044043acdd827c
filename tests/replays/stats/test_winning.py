"""Wins, head to head, ratings and seats, against figures worked out on paper."""

from math import sqrt

import pytest

from support.history import add_plays, notes, table


def beat(winner, loser, times=1, headers="Seated: no"):
    return [("Go", f"{winner}, {loser}", headers, f"result winners {winner}")] * times


def test_wins_beside_chance_with_shared_wins_teams_and_a_guest(history):
    found = history.json("stats wins")
    assert found["sample"] == 10
    # Chance in games 1 to 6 and 13 is 1/3, 2/3, 1/2, 1/2, 1/3, 1/2 and 1/2.
    assert table(found, "players", "player plays wins shared win_pct chance_pct small") == [
        ("Ana", 7, 5, 1, 71.4, 47.6, True),
        ("Ben", 6, 2, 1, 33.3, 47.2, True),
        ("Cy", 4, 1, 0, 25, 45.8, True),
    ]
    assert table(found, "leaders", "title player wins")[0] == ("Azul", "Ana", 3)
    assert "Left out: 2 plays" in notes(found)


def test_co_op_and_solo_are_apart(history):
    found = history.json("stats wins")
    assert table(found, "coop", "title plays wins") == [("Pandemic", 2, 1)]
    assert table(found, "coop-players", "player plays wins") == [
        ("Ana", 2, 1), ("Ben", 1, 1), ("Cy", 1, 0)
    ]  # fmt: skip
    assert table(found, "solo", "title plays wins") == [("Friday", 1, 1)]


def test_one_player_by_table_size_and_title(history):
    found = history.json("stats wins --player Ben")
    assert table(found, "players", "player") == [("Ben",)]
    assert table(found, "sizes", "players plays wins chance_pct") == [
        (2, 2, 1, 50),
        (3, 4, 1, 45.8),
    ]
    assert table(found, "titles", "title plays wins")[0] == ("Azul", 3, 2)


def test_a_long_good_record_ranks_above_a_short_perfect_one(cli):
    add_plays(cli, beat("Ana", "Ben", 15) + beat("Ben", "Ana", 5) + beat("Cy", "Dee", 2))
    found = cli.json("stats wins")
    assert table(found, "players", "player small") == [
        ("Ana", False), ("Ben", False), ("Cy", True), ("Dee", True)
    ]  # fmt: skip
    assert table(found, "players", "low_pct high_pct")[0] == (53.1, 88.8)
    assert [name for (name,) in table(cli.json("stats ratings"), "players", "player")][2:] == [
        "Cy", "Dee"
    ]  # fmt: skip


def test_plays_that_would_mislead_are_pointed_out(cli):
    add_plays(cli, [*beat("Ana", "?", 2), ("Go", "Ana, Ben", "Rated: yes", "result Ana=1 Ben=1")])
    said = notes(cli.json("stats wins"))
    assert "In 2 plays only guests lost" in said
    assert "Everyone won 1 play, most often at Go." in said


def test_head_to_head_counts_opponents_only(history):
    found = history.json("stats versus")
    assert table(found, "pairs", "player opponent plays wins losses ahead behind") == [
        ("Ana", "Ben", 5, 3, 1, 3, 1),
        ("Ana", "Cy", 4, 3, 1, 3, 1),
        ("Ben", "Cy", 4, 1, 1, 2, 2),
    ]
    assert table(found, "nemeses", "player nemesis losses") == [
        ("Ben", "Ana", 3), ("Cy", "Ana", 3), ("Ana", "Cy", 1), ("Ana", "Ben", 1)
    ]  # fmt: skip
    assert table(found, "partners", "player partner plays wins") == [("Ana", "Ben", 1, 0)]
    own = history.json("stats versus --player Cy")
    assert table(own, "pairs", "opponent wins losses") == [("Ana", 1, 3), ("Ben", 1, 1)]


def test_a_nemesis_is_never_a_team_mate_or_a_guest(cli):
    teams = ("Bridge", "Ana, Ben, ?", "Teams: Ana + Ben", 'result winners "Guest 1"')
    add_plays(cli, [teams] * 3 + beat("Cy", "Ana"))
    assert table(cli.json("stats versus"), "nemeses", "player nemesis") == [("Ana", "Cy")]


def test_a_rating_after_one_game_follows_weng_and_lin(cli):
    add_plays(cli, beat("Ana", "Ben"))
    variance, beta = (25 / 3) ** 2 + (25 / 300) ** 2, 25 / 6
    c = sqrt(2 * (variance + beta**2))
    gain, doubt = variance / c / 2, sqrt(variance * (1 - variance**1.5 / c**3 / 4))
    assert table(cli.json("stats ratings"), "players", "player skill doubt rating") == [
        (name, *(pytest.approx(x, abs=0.05) for x in (skill, doubt, skill - 3 * doubt)))
        for name, skill in (("Ana", 25 + gain), ("Ben", 25 - gain))
    ]


def test_ratings_go_by_date_and_the_later_win_weighs_more(cli):
    add_plays(
        cli, beat("Ben", "Ana", 1, "Date: 2026-02-01") + beat("Ana", "Ben", 1, "Date: 2026-01-01")
    )
    assert table(cli.json("stats ratings"), "players", "player") == [("Ben",), ("Ana",)]
    (_, january), (_, february) = table(
        cli.json("stats ratings --player Ana"), "course-Ana", "month rating"
    )
    assert january > february


def test_one_against_three_is_an_even_game(cli, friend):
    for archive, winner in ((cli, "Ana"), (friend, "Ben")):
        game = ("Hunt", "Ana, Ben, Cy, Dee", "Teams: Ben + Cy + Dee", f"result winners {winner}")
        add_plays(archive, [game])
    won, lost = (
        dict(table(a.json("stats ratings"), "players", "player skill")) for a in (cli, friend)
    )
    assert won["Ana"] - 25 == pytest.approx(25 - lost["Ana"])
    assert won["Ana"] > 25 > won["Ben"]


def test_ratings_leave_out_co_op_solo_and_guests(history):
    found = history.json("stats ratings")
    assert sorted(table(found, "players", "player plays")) == [("Ana", 7), ("Ben", 6), ("Cy", 4)]


def test_seats_count_only_where_the_order_is_known(history):
    found = history.json("stats seats")
    assert table(found, "seats", "players seat plays wins chance_pct") == [
        (3, 1, 2, 2, 50), (3, 2, 2, 1, 50), (3, 3, 2, 0, 50), (2, 1, 1, 0, 50), (2, 2, 1, 1, 50)
    ]  # fmt: skip
    assert table(found, "roles", "role plays wins") == [("Agent", 1, 0), ("Spy", 2, 1)]
    assert table(found, "teams", "team plays wins") == [("Blue", 1, 1), ("Red", 1, 0)]
    assert "too few plays to tell whether the seat matters" in notes(found)
    assert "unknown in 4 plays" in notes(found)


@pytest.mark.parametrize(("first", "verdict"), [(12, "No seat differs"), (18, "seat 1 wins more")])
def test_an_advantage_is_claimed_only_beyond_luck(cli, first, verdict):
    second = ("Go", "Ana, Ben", "Seated: yes", "result winners Ben")
    add_plays(cli, beat("Ana", "Ben", first, "Seated: yes") + [second] * (20 - first))
    assert verdict in notes(cli.json("stats seats"))
