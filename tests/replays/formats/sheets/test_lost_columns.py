"""Sheets whose players or results are in columns that are easy to pass over or to mistake."""

import pytest

from amberlog.engine.text.errors import BadInput
from amberlog.replays.formats.plays import in_words
from amberlog.replays.formats.sheets.reading import read_sheet
from amberlog.replays.formats.text import Undecided
from amberlog.replays.model.questions import answered
from amberlog.replays.model.transfers import SheetHints

PAIRS = "Ana (10, team 1, won), Ben (10, team 1, won), Cy (4, team 2) and Dee (4, team 2)"
SCORED_PAIRS = PAIRS.replace(", won", "")


def seats(plays):
    return [in_words(play).partition(": ")[2].rstrip(".") for play in plays]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Winner,Winner score,Loser,Loser's score\nAna,9,Ben,8", "Ana (9, won) and Ben (8)"),
        ("Winner Name,Loser Name,Loser Score\nAna,Ben,97", "Ana (won) and Ben (97)"),
        ("Winner,Loser,Winning score,Losing score\nAna,Ben,3,50", "Ana (3, won) and Ben (50)"),
        ("Winner 1,Winner 2,Loser 1,Loser 2,Winner score,Loser score\nAna,Ben,Cy,Dee,10,4", PAIRS),
        ("Winning team,Losing team,Score\nAna & Ben,Cy & Dee,10-4", PAIRS),
        ("Winner,Loser 1,Loser 2,Loser 3\nAna,Ben,Cy,", "Ana (won), Ben and Cy"),
        (
            "Winner,Winning score,Runner up,Runner up score\nAna,61,Ben,50",
            "Ana (61, rank 1, won) and Ben (50, rank 2)",
        ),
        ("Player 1,Player 2,Winner\nAna,Ben,2", "Ana and Ben (won)"),
        ("Ana,Ben,Winner\n121,97,A", "Ana (121, won) and Ben (97)"),
        ("Player 1,Player 2,Score player 1,Score player 2\nAna,Ben,6,4", "Ana (6) and Ben (4)"),
        ("Player 1,Player 2,Player 3\nAna 10,Ben 7,", "Ana (10) and Ben (7)"),
        ("P1,P2,P3,Score 1,Score 2,Score 3\nAna,Ben,NA,6,4,NA", "Ana (6) and Ben (4)"),
        ("P1,P2,Winner\nAna,Na,Ana", "Ana (won) and Na"),
        ("Players,Scores\n\"['Ana', 'Ben']\",\"[6, 4]\"", "Ana (6) and Ben (4)"),
        ("Player,Opponent 1,Opponent 2,Won\nAna,Ben,Cy,no", "Ana, Ben and Cy"),
        ("Player,Partner,Opp 1,Opp 2,Our score,Their score,Won\nAna,Ben,Cy,Dee,10,4,y", PAIRS),
        (
            "Date,A & B,C & D\n2025-01-13,10,4",
            "A (10, team A & B), B (10, team A & B), C (4, team C & D) and D (4, team C & D)",
        ),
        ("| Date | Ana | Ben |\n|---|:-:|---|\n| 2025-01-13 | 6 | 4 |", "Ana (6) and Ben (4)"),
        ("Player 1;Player 2;Winner\n=====;=====;=====\nAna;Ben;Ben\n-----", "Ana and Ben (won)"),
        ("Team 1,,Team 2,,Score 1,Score 2\nAna,Ben,Cy,Dee,10,4", SCORED_PAIRS),
        ("Player 1,Player 2,Score 1,Score 2\nAna & Ben,Cy/Dee,10,4", SCORED_PAIRS),
        (
            "Red attack,Red defence,Blue team,Winner\nAna,Ben,Cy & Dee,Blue",
            "Ana (team Red), Ben (team Red), Cy (team Blue, won) and Dee (team Blue, won)",
        ),
        ("White,Black,Winner\nAna,Ben,Black", "Ana (team White) and Ben (team Black, won)"),
        ("Home,Away,Home goals,Away goals\nAna,Ben,3,1", "Ana (3) and Ben (1)"),
        ('Player,Opponents,Result\nAna,"Ben, Cy",Win', "Ana (won), Ben and Cy"),
        ('Player,Opponent,Result\nAna,"Roy, B",Win', "Ana (won) and Roy, B"),
        ("Winner,Player 2,Player 3\nAna,Ben,Cy", "Ana (won), Ben and Cy"),
        ("Player 1,Player 2,P1 win\nAna,Ben,0", "Ana and Ben (won)"),
        ("Player,Opponent,Result\nAna,Ben,0.5", "Ana (won) and Ben (won)"),
        ("Winner,Loser,Winning score\nThe game,Ana & Ben,", "Ana and Ben"),
        ("Ana,Ben,Cy\n$20,-$15,($5)", "Ana (20), Ben (-15) and Cy (-5)"),
        ("名前,点数\n甲,32000\n乙,18000", "甲 (32000) and 乙 (18000)"),
    ],
)
def test_every_seat_is_read(read, text, reading):
    assert seats(read(text + "\n", title="Go")) == [reading]


@pytest.fixture
def first_answer(save):
    """The flags of the first choice that a sheet is asked, and the plays that they give."""

    def answer(text):
        path, hints = save(text + "\n"), SheetHints(title="Go")
        with pytest.raises(Undecided) as raised:
            read_sheet(path, hints)
        choice = raised.value.question.choices[0]
        return choice.flags, list(read_sheet(path, answered(hints, choice)).plays)

    return answer


@pytest.mark.parametrize(
    ("text", "flags", "reading"),
    [
        (
            "Player 1,Player 2,Hits 1,Hits 2,Fouls 1,Fouls 2\nAna,Ben,10,4,1,0",
            "--map 'score=Hits 1' --map 'score=Hits 2'",
            "Ana (10) and Ben (4)",
        ),
        (
            "t1_p1,t1_p2,t2_p1,t2_p2,t1_hits,t2_hits\nAna,Ben,Cy,Dee,10,4",
            "--map score=t1_hits --map score=t2_hits",
            SCORED_PAIRS,
        ),
        ("Winner,Beaten\nAna,Ben\nBen,Cy", "--map losers=Beaten", "Ana (won) and Ben"),
        (
            "Winner,Second,Last\nAna,Ben,Cy\nCy,Ana,Ben",
            "--map losers=Last",
            "Ana (rank 1, won), Ben (rank 2) and Cy",
        ),
        (
            "Winner,Caller,Called\nAna,Ana,Ben\nBen,Ben,Cy",
            "--map player=Caller --map player=Called",
            "Ana (won) and Ben",
        ),
        ("P1,P2,Result\nAna,Ben,2\nAna,Cy,1", "--map winner=3", "Ana and Ben (won)"),
        ("Players,Winner\nAna Ben,Ben\nAna Cy,Cy", "--list-separator ' '", "Ana and Ben (won)"),
        (
            "Up,Down,US,DS\nAna,Ben,10,6\nBen,Ana,10,8",
            "--map player=Up --map player=Down --map score=US --map score=DS",
            "Ana (10) and Ben (6)",
        ),
        (
            "Winner,Ana,Ben,Cy\nAna,Moss,Tides,\nCy,Rock,,Moss",
            "--map player=Ana --map player=Ben --map player=Cy",
            "Ana (won) and Ben",
        ),
        (
            "Play,Player,Rank,Winner\n1,Ana,2,Ana\n1,Ben,1,Ana\n2,Ana,1,Ben\n2,Ben,2,Ben",
            "--map seat=Rank",
            "Ben and Ana (won)",
        ),
        (
            "Play,Player,Position,Score\n1,Ana,1,5\n1,Ben,2,9\n1,Cy,3,2\n"
            "2,Ana,1,7\n2,Ben,2,3\n2,Cy,3,8",
            "--map seat=Position",
            "Ana (5), Ben (9) and Cy (2)",
        ),
        (
            "P1,P2,P3,P4,Score 1,Score 2\nAna,Ben,Cy,Dee,10,4",
            "--map 'score=Score 1' --map 'score=Score 2'",
            SCORED_PAIRS,
        ),
        ("P1,P2,Result\nAna,Ben,L", "--map 'player=#1' --map 'opponents=#2'", "Ana and Ben (won)"),
        ("Attendees,Winner\nAna & Ben,Ben", "--map players=Attendees", "Ana and Ben (won)"),
    ],
)
def test_it_asks_and_the_answer_works(first_answer, text, flags, reading):
    offered, plays = first_answer(text)
    assert (offered, seats(plays)[0]) == (flags, reading)


def test_ranks_that_follow_low_scores_and_hosts_raise_no_question(read):
    text = "Play,Player,Rank,Score\n1,Ana,1,2\n1,Ben,2,9\n2,Ana,2,7\n2,Ben,1,3\n"
    assert seats(read(text, title="Go"))[0] == "Ana (2, rank 1, won) and Ben (9, rank 2)"
    assert len(read("Winner,Host\nAna,Ben\nBen,Ana\n", title="Go")) == 2


FOUR_SIDES = """Name,Partner,Opponent 1,Opponent 2,Round,Hand 1,Hand 2,Total
A,B,C,D,1,4,2,6
B,A,D,C,1,4,2,6
A,C,B,D,2,0,1,1
C,A,B,D,2,0,1,1
C,D,A,B,1,0,3,3
D,C,B,A,1,0,3,3
B,D,A,C,2,2,2,4
D,B,C,A,2,2,2,4
"""


def test_a_row_from_each_of_four_sides_is_one_play(read):
    plays = read(FOUR_SIDES, title="Go")
    assert seats(plays) == [
        "A (6, team A & B), B (6, team A & B), C (3, team C & D) and D (3, team C & D)",
        "A (1, team A & C), C (1, team A & C), B (4, team B & D) and D (4, team B & D)",
    ]
    assert [(c.round, c.text) for c in plays[0].cells if c.seat == 0] == [(1, "4"), (2, "2")]
    with pytest.raises(BadInput, match=":10: B, C and D should each have a row"):
        read(FOUR_SIDES + "A,D,B,C,3,1,1,2\n", title="Go")


def test_headers_that_win_may_be_sides(read, offered):
    text = 'Spies,Guards,Winner\n"Ana, Ben",Cy,Spies\nCy,Ana,Guards\n'
    assert "--map teams=Spies --map teams=Guards" in offered(text, title="Go")
    plays = read(text, title="Go", columns=[("teams", "Spies"), ("teams", "Guards")])
    assert seats(plays)[1] == "Cy (team Spies) and Ana (team Guards, won)"


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("Ana,Ben,Map,Ages\n81,78,2,11\n91,68,1,10\n71,88,3,12", "--map ignore=Map"),
        ("Game,Ana,Ben\nGo,61 (1),48 (2)", "--map ignore=Ana --map ignore=Ben"),
        ("Date,Name,Game 1,Game 2\n2025-01-13,Ana,150,170", "--map 'score=Game 1'"),
    ],
)
def test_columns_in_doubt(offered, text, flags):
    assert flags in offered(text + "\n", title="Go")


def test_a_date_in_three_columns(read):
    [play] = read("Year,Month,Day,Ana,Ben\n2025,1,2,61,48\n", title="Go")
    assert play.details == {"Date": "2025-01-02"}


def test_each_side_has_its_role(read):
    [play] = read("winner,loser,winner_deck,loser_deck\nAna,Ben,Moss,Tides\n", title="Go")
    assert [each.role for each in play.entrants] == ["Moss", "Tides"]


def test_one_persons_matches(read, offered):
    text = "Deck,Opponent deck,Result,Play/Draw\nMoss,Tides,2-1,Play\nMoss,Rock,0-2,Draw\n"
    assert "--whose NAME" in offered(text, title="Go")
    assert seats(read(text, title="Go", whose="Ana"))[1] == "Ana (0) and a guest (2)"


def test_rounds_stay_together_where_a_title_is_spelt_two_ways(read):
    text = "Play,Game,Round,Ana,Ben\n1,Go,1,12,8\n1,GO,2,3,14\n"
    assert seats(read(text)) == ["Ana (15) and Ben (22)"]
    with pytest.raises(BadInput, match="differ in their title: Go and Og"):
        read(text + "2,Go,1,5,6\n2,Og,2,7,1\n")


def test_a_winner_who_has_a_seat_is_not_seated_again(read):
    with pytest.raises(BadInput, match="Ana is not among the players"):
        read("Winner,Player 2\nAna,Ben\nBen,Ben\n", title="Go")


def test_details_in_other_spellings(read):
    text = "Date,time_in_min,bgg,Ana,Ben\n2025-01-13_22-24-26,45,1,6,4\n2025-??-??,,0,7,9\n"
    first, second = read(text, title="Go")
    assert (first.details, second.details) == ({"Date": "2025-01-13 22:24:26", "Minutes": "45"}, {})
    assert first.title.bgg_id is None


def test_zeros_that_may_be_blanks_are_pointed_out(save):
    def messages(rows):
        return read_sheet(save(f"Game,Ana,Ben,Cy\n{rows}\n"), SheetHints()).messages

    assert "Scores of 0" in messages("Go,61,48,0")[0]
    assert messages("Go,10,4,0") == []


def test_json_in_a_fence_is_no_sheet(read):
    with pytest.raises(BadInput, match=":2: JSON or XML begins here"):
        read('```json\n{"plays": [], "players": [], "games": []}\n```\n')


def test_our_own_export_has_no_unread_column(cli, save, tmp_path):
    cli("import", save("Date,Game,Ana,Ben\n2025-01-13,Go,61,48\n"))
    cli("export -o", tmp_path / "ours.csv")
    assert "not read" not in cli("import", tmp_path / "ours.csv")


@pytest.mark.parametrize(
    ("text", "released_id"),
    [
        ("Game,Winner Name,Loser Name\nGo,Ana,Ben", "89b62803-0ca5-5a20-a33f-db7ab9f6dd9f"),
        (
            "Game,Winner,Loser,Loser score,Winner deck\nGo,Ana,Ben,97,Moss",
            "c8128c1a-0754-5792-aa71-d880b6228d2e",
        ),
        ("Game,Player 1,Player 2\nGo,Ana 10,Ben 7", "5a06c11a-6f02-5d2d-9a8b-739e10b47d4f"),
        (
            "Game,Player 1,Player 2,Score 1,Score 2\nGo,A & B,C & D,10,4",
            "414a010a-6506-53fa-9950-53de76ca02a3",
        ),
        ("Game,Year,Month,Day,Ana,Ben\nGo,2025,1,2,61,48", "8a3b71f6-c02c-5c6b-aa4e-4b52ef8f3ed9"),
        ("Game,Player 1,Player 2,Won 1\nGo,Ana,Ben,no", "203924f1-6d73-50c8-9893-0c3add0582af"),
        (
            "Game,Team 1,,Team 2,,Score 1,Score 2\nGo,A,B,C,D,10,4",
            "88860c65-20ca-5089-8b93-60bae7fde359",
        ),
        ("Game,A & B,C & D\nGo,10,4", "414a010a-6506-53fa-9950-53de76ca02a3"),
        (
            "Game,Winner,Winning score,Runner up\nGo,Ana,61,Ben",
            "5ea82fb5-d8a1-5b81-b0f6-ef809b72d5db",
        ),
        (
            "Game,Winner,Ana,Ben\nGo,Ana,Moss,Embers\nGo,Ben,Rock,Tides",
            "89b62803-0ca5-5a20-a33f-db7ab9f6dd9f",
        ),
    ],
)
def test_a_row_that_is_now_read_more_fully_keeps_its_id(save, text, released_id):
    """Each id is what the first release gave the first row."""
    assert read_sheet(save(text + "\n"), SheetHints(), {released_id}).plays[0].id == released_id


def test_a_seat_that_the_first_release_did_not_know_is_read_into_an_archive_with_games(read):
    [play] = read("Game,Player Player1,Score 1,Player 2,Score 2\nGo,Ana,50,Ben,40\n")
    assert [each.player.name for each in play.entrants] == ["Ana", "Ben"]
