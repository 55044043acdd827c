"""The overview, the H-index, streaks and scores, against figures worked out on paper."""

from support.history import add_plays, notes, table


def test_the_overview_sums_quantity_and_leaves_out_the_discarded_game(history):
    found = history.json("stats")
    assert found["sample"] == 15
    assert table(found, "totals", "plays titles players days hours first last") == [
        (15, 7, 3, 8, 2.5, "2025-01-01", "2026-02-03")
    ]
    assert table(found, "titles", "title plays")[:4] == [
        ("Azul", 5), ("Golf", 3), ("Chess", 2), ("Pandemic", 2)
    ]  # fmt: skip
    assert table(found, "players", "player plays titles") == [
        ("Ana", 13, 6), ("Ben", 10, 5), ("Cy", 7, 4)
    ]  # fmt: skip
    assert table(found, "years", "year plays titles") == [("2026", 4, 3), ("2025", 8, 3)]
    assert table(found, "locations", "location plays") == [("Home", 2), ("Club", 1)]
    assert "3 plays with no date" in notes(found)
    assert "2 plays with no players" in notes(found)


def test_months_and_weekdays_with_no_play_are_zero(history):
    found = history.json("stats")
    assert [n for (n,) in table(found, "months", "plays")] == [4, 0, 4, *[0] * 10, 4]
    # 2025-01-01 was a Wednesday, 2025-03-10 a Monday and 2026-02-01 a Sunday.
    assert table(found, "weekdays", "weekday plays") == [
        ("Monday", 4), ("Tuesday", 2), ("Wednesday", 1), ("Thursday", 1), ("Friday", 2),
        ("Saturday", 0), ("Sunday", 2),
    ]  # fmt: skip


def test_a_placeholder_date_does_not_bring_centuries_of_months(cli):
    add_plays(
        cli, [("Go", "Ana", f"Date: {day}", "result") for day in ("1111-12-01", "2026-01-05")]
    )
    assert table(cli.json("stats"), "months", "month plays") == [("1111-12", 1), ("2026-01", 1)]


def test_a_title_is_new_only_in_the_year_of_its_first_play_whatever_the_filter(cli):
    days = [("Go", "2025-05-01"), ("Go", "2026-05-01"), ("Hex", "2026-05-01")]
    add_plays(cli, [(title, "Ana", f"Date: {day}", "result") for title, day in days])
    assert table(cli.json("stats --since 2026"), "years", "titles new_titles") == [(2, 1)]


def test_filters_narrow_the_plays(history):
    assert history.json("stats --player cy")["sample"] == 7
    assert history.json("stats --player Ben --player Cy")["sample"] == 6
    assert history.json("stats --title AZUL --until 2025-01-02")["sample"] == 2
    assert history.json("stats --since 2025-03 --until 2025")["sample"] == 4


def test_forks_are_not_counted(cli):
    cli("score Azul Ana=1 Ben=2")
    cli("fork 1 --at 1")
    assert cli.json("stats")["sample"] == cli.json("stats wins")["sample"] == 1


def test_the_h_index(history):
    found = history.json("stats hindex")
    assert table(found, "index", "h_index fives dimes") == [(2, 1, 0)]
    assert table(found, "next", "title needed") == [("Pandemic", 1)]
    assert table(found, "players", "player h_index") == [("Ana", 2), ("Ben", 2), ("Cy", 2)]


def test_the_h_index_is_over_summed_quantity(cli):
    add_plays(cli, [(title, "", "Quantity: 3", "result") for title in ("Go", "Hex", "Y")])
    found = cli.json("stats hindex")
    assert table(found, "index", "h_index") == [(3,)]
    assert table(found, "next", "needed") == [(1,)] * 3
    assert "4 plays of a new title" in notes(found)


def test_streaks_go_by_date_then_time_and_keep_co_op_apart(history):
    found = history.json("stats streaks")
    # Game 4 came an hour before game 3, so Ana has WWWLWLW; Ben has LWWLLL and Cy LLLW.
    assert table(found, "players", "player wins first last losses current") == [
        ("Ana", 3, "2025-01-01", "2025-01-03", 1, 1),
        ("Ben", 2, "2025-01-02", "2025-01-03", 3, -3),
        ("Cy", 1, "2025-03-11", "2025-03-11", 3, 1),
    ]
    assert table(found, "coop", "player current") == [("Ana", -1), ("Ben", 1), ("Cy", -1)]
    assert table(found, "days", "first days plays") == [
        ("2026-02-01", 3, 4), ("2025-01-01", 3, 4), ("2025-03-10", 2, 4)
    ]  # fmt: skip
    assert "2 plays with no date" in notes(found)


def test_scores_follow_lowest_wins_and_include_an_unrated_play(history):
    found = history.json("stats scores")
    # Azul's 12 scores come to 509, and its 6 winning scores to 369.
    assert table(found, "titles", "title plays mean winners_mean best worst") == [
        ("Azul", 5, 42.4, 61.5, 99, 5),
        ("Golf", 1, 15.7, 12, 12, 20),
        ("Wingspan", 1, 7, 10, 10, 4),
    ]
    assert table(found, "records", "title record player game") == [
        ("Azul", 99, "Ben", 10), ("Golf", 12, "Ana", 5), ("Wingspan", 10, "Ana", 13)
    ]  # fmt: skip
    assert table(found, "categories", "category mean winners_mean best") == [
        ("birds", 5.5, 7, 7), ("eggs", 1.5, 3, 3)
    ]  # fmt: skip


def test_scores_at_one_title_compare_players_but_no_guest(history):
    azul, golf = (history.json("stats scores --title", title) for title in ("Azul", "Golf"))
    assert table(azul, "players", "player mean") == [("Ben", 61), ("Ana", 36), ("Cy", 25)]
    assert table(azul, "sizes", "players plays mean") == [(2, 3, 46.5), (3, 2, 38.3)]
    assert table(golf, "players", "player") == [("Ana",), ("Cy",), ("Ben",)]
    own = history.json("stats scores --player Cy")
    assert table(own, "records", "title record") == [("Azul", 30), ("Golf", 15)]


def test_a_game_with_a_gap_counts_for_scores_but_not_for_categories(cli):
    add_plays(cli, [("Wingspan", "Ana, Ben", "Rated: yes", "Ana +7 birds|gap|result Ana=70 Ben=9")])
    assert [each["name"] for each in cli.json("stats scores")["sections"]] == ["titles", "records"]
