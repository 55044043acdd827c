"""Generated BG Stats exports of any size, and the parts to build small ones from."""

import json
import random
from datetime import datetime, timedelta
from uuid import UUID

_FIRST_PLAY = datetime(2015, 1, 1, 18)
_LONG_AGO = "2014-12-31 12:00:00"


def uuid(kind, number):
    return str(
        UUID(int=("player", "game", "play", "location").index(kind) + 1 << 96 | number)
    ).upper()


def player(number, name, **more):
    listed = {"id": number, "uuid": uuid("player", number), "name": name}
    return listed | {"isAnonymous": False, "modificationDate": _LONG_AGO} | more


def game(number, name, **more):
    listed = {"id": number, "uuid": uuid("game", number), "name": name, "bggId": 0}
    rules = {"highestWins": True, "cooperative": False, "noPoints": False}
    return listed | rules | {"modificationDate": _LONG_AGO} | more


def seat(player, score="", winner=False, **more):
    row = {"playerRefId": player, "score": score, "winner": winner, "rank": 0, "seatOrder": 0}
    return row | {"startPlayer": False, "newPlayer": False, "team": "0"} | more


def play(number, game, seats, **more):
    when = f"{_FIRST_PLAY + timedelta(minutes=50 * number)}"
    return {
        "uuid": uuid("play", number),
        "gameRefId": game,
        "playDate": when,
        "entryDate": when,
        "modificationDate": when,
        "durationMin": 0,
        "ignored": False,
        "manualWinner": False,
        "usesTeams": False,
        "rounds": 0,
        "rating": 0,
        "bggId": 0,
        "scoringSetting": 0,
        "playImages": "[]",
        "playerScores": seats,
    } | more


def bgstats_export(plays, seed=0, players=40, titles=150):
    """An export of `plays` plays for 1 to 5 players. One title in ten is co-op, one lowest-wins."""
    chance = random.Random(seed)
    games = [
        game(n, f"Game {n}", bggId=1000 + n, cooperative=n % 10 == 0, highestWins=n % 10 != 5)
        for n in range(1, titles + 1)
    ]
    return {
        "players": [player(n, f"Player {n}") for n in range(1, players + 1)],
        "games": games,
        "locations": [{"id": n, "uuid": uuid("location", n), "name": f"Table {n}"} for n in (1, 2)],
        "plays": [_random_play(chance, n, chance.choice(games), players) for n in range(plays)],
        "userInfo": {"meRefId": 1},
    }


def _random_play(chance, number, title, players):
    table = chance.sample(range(1, players + 1), min(players, chance.choice((1, 2, 2, 2, 3, 4, 5))))
    if title["cooperative"]:
        won = chance.random() < 0.5
        seats = [seat(who, "", won) for who in table]
    else:
        scores = [chance.randrange(120) for _ in table]
        best = max(scores) if title["highestWins"] else min(scores)
        seats = [seat(who, str(n), n == best) for who, n in zip(table, scores, strict=True)]
    more = {"durationMin": chance.randrange(120), "locationRefId": chance.choice((1, 2))}
    if number % 8 == 0:
        more["comments"] = f"Generated play {number}."
    return play(number, title["id"], seats, **more)


def write_bgstats(path, plays, seed=0):
    """Write `bgstats_export(plays, seed)` to `path`, and return that."""
    path.write_text(json.dumps(bgstats_export(plays, seed)))
    return path
