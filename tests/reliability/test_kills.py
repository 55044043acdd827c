"""SIGKILL at random points of the work: nothing acknowledged is lost, and nothing is half done."""

import time
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from amberlog.replays.store.safety import dated_backups
from amberlog.replays.store.store import Store
from support import killing
from support.cli import Cli
from support.processes import STRESS, child, receive

WORK = (killing.record, killing.amend, killing.import_, killing.rebuild, killing.backup)
WORK += (killing.keep_backup, killing.restore)
ARCHIVES, KILLS_EACH = (36, 28) if STRESS else (1, 7)


class Victim:
    """An archive, with the rounds of each kind of work that it must hold."""

    def __init__(self, cli, seed):
        self.cli, self.random = cli, Random(seed)
        self.rounds = dict.fromkeys(WORK, 0)
        self.events = set()
        self.seen = Counter()
        cli("new Azul Ana Ben --free")
        cli("new Azul Ana Ben --free")
        cli("backup", cli.db.with_name("first.duckdb"))

    def kill_during(self, work):
        """Returns the last round that was acknowledged."""
        first = self.rounds.get(work, 0) + 1
        with child(killing.repeat, work, self.cli.db, first) as (process, pipe):
            receive(pipe)
            began = time.monotonic()
            acknowledged = receive(pipe)  # Whatever the last kill left did not block this round.
            time.sleep((time.monotonic() - began) * self.random.random())
            process.kill()
            process.join()
            assert process.exitcode < 0, "the work failed"
            with suppress(EOFError):
                while True:
                    acknowledged = pipe.recv()
        return acknowledged

    def held(self, cli):
        """The rounds that an archive holds, each checked to be whole, and its events."""
        assert cli("validate").startswith("Valid")
        store = Store(cli.db)
        with store.session() as sql:
            stored = sql.execute("SELECT game_id, seq, id, checksum FROM events")
            events = set(stored.fetchall())
            recorded, amended, *imported = store.records()
            [(players,)] = sql.execute("SELECT count(*) FROM players").fetchall()
        records, amends, imports = recorded.game.step // 3, amended.log.seq - 1, len(imported) // 3
        assert recorded.game.lines() == [
            line for n in range(1, records + 1) for line in (f"Ana +{n}", f"Ben +{n}", "Ana -1")
        ]
        assert amended.game.lines() == [f"Ana +{amends}", "round", f"Ben +{amends}"][: 3 * amends]
        assert [(game.log.details["Minutes"], game.game.step) for game in imported] == [
            (str(n), killing.STEPS) for n in range(1, imports + 1) for _ in range(3)
        ]
        assert players == 2 + imports
        return dict(zip(WORK, (records, amends, imports), strict=False)), events

    def survive(self, work):
        acknowledged = self.kill_during(work)
        folder = self.cli.db.parent
        self.seen["left a write-ahead log"] += any(folder.glob("archive.duckdb.wal"))
        rounds, events = self.held(self.cli)
        assert events >= self.events
        for kind, done in rounds.items():
            assert done in (
                (acknowledged, acknowledged + 1) if kind is work else (self.rounds[kind],)
            )
        self.seen["committed unacknowledged"] += rounds.get(work, 0) > acknowledged
        self.rounds |= rounds
        self.events = events
        if work is killing.backup:
            self.seen["cut a copy short"] += any(folder.glob("copy.duckdb.*draft"))
            if (folder / "copy.duckdb").exists():
                assert self.held(Cli(folder / "copy.duckdb")) == (rounds, events)
        if work is killing.keep_backup:
            for backup in dated_backups.kept(Store(self.cli.db)):
                assert self.held(Cli(backup))[1] <= events
        self.seen["kills"] += 1


@pytest.mark.stress
@pytest.mark.parametrize("seed", range(ARCHIVES))
def test_kills_lose_nothing(cli, seed, record_property):
    victim = Victim(cli, seed)
    order = [*WORK] * (KILLS_EACH // len(WORK))
    victim.random.shuffle(order)
    for work in order:
        victim.survive(work)
    for name, times in victim.seen.items():
        record_property(name, times)


@pytest.mark.stress
def test_an_archive_is_never_half_made(cli):
    victim, fresh = Victim(cli, 0), Cli(cli.db.with_name("fresh.duckdb"))
    for _ in range(100 if STRESS else 3):
        victim.kill_during(killing.create)
        fresh("score Azul Ana=2")
        assert fresh("validate") in ("Valid: 1 game of 1 step.\n", "Valid: 2 games of 2 steps.\n")
        assert not any(cli.db.parent.glob("*draft*"))
