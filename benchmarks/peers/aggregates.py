"""The eventsourcing library on SQLite: an aggregate for each game, an event for each line."""

import time
from uuid import NAMESPACE_URL, UUID, uuid5

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Game(Aggregate):
    """It keeps its lines, and checks nothing."""

    def __init__(self, number: int, headers: str) -> None:
        self.number, self.headers = number, headers
        self.lines: list[str] = []

    @staticmethod
    def create_id(number: int) -> UUID:
        return uuid5(NAMESPACE_URL, f"/games/{number}")

    @event("Played")
    def play(self, line: str) -> None:
        self.lines.append(line)


def _application(db: str) -> Application[UUID]:
    return Application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": db})


def save(path: str, db: str) -> int:
    """Save every game of an `.amber` file in one transaction. Returns how many there are."""
    with open(path, encoding="utf-8") as file:
        blocks = file.read().strip().split("\n\n")
    games = []
    for number, (headers, lines) in enumerate(zip(blocks[::2], blocks[1::2], strict=True)):
        games.append(game := Game(number, headers))
        for line in lines.split("\n"):
            game.play(line)
    _application(db).save(*games)
    return len(games)


def replay(db: str, games: str) -> float:
    """Lines a second."""
    began = time.perf_counter()
    app = _application(db)
    lines = sum(len(app.repository.get(Game.create_id(n)).lines) for n in range(int(games)))
    return lines / (time.perf_counter() - began)
