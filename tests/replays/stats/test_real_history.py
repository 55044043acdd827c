"""Reports on a real BG Stats export, against figures counted straight from the file."""

import json
from collections import Counter

from support.history import table
from support.samples import sample


def test_wins_and_the_h_index(cli):
    path = sample("bgstats-export.json")
    export = json.loads(path.read_text("utf-8"))
    names = {p["id"]: p["name"].strip() for p in export["players"] if not p.get("isAnonymous")}
    coop = {game["id"] for game in export["games"] if game["cooperative"]}
    seats = [
        (names[seat["playerRefId"]], seat["winner"])
        for play in export["plays"]
        if not play["ignored"] and play["gameRefId"] not in coop and len(play["playerScores"]) > 1
        if any(seat["winner"] for seat in play["playerScores"])
        and len({seat.get("team") for seat in play["playerScores"]}) > play["usesTeams"]
        for seat in play["playerScores"]
        if seat["playerRefId"] in names
    ]
    plays, wins = Counter(name for name, _ in seats), Counter(name for name, won in seats if won)
    shelf = sorted(Counter(play["gameRefId"] for play in export["plays"]).values(), reverse=True)

    cli("import", path)
    assert sorted(table(cli.json("stats wins"), "players", "player plays wins")) == sorted(
        (name, plays[name], wins[name]) for name in plays
    )
    h = sum(times >= place for place, times in enumerate(shelf, 1))
    assert table(cli.json("stats hindex"), "index", "h_index") == [(h,)]
