"""Eight writers on one game, by command and through the server, with readers and backups."""

from contextlib import ExitStack

import pytest

from support import writers
from support.processes import STRESS, child, receive

ROUNDS = 60 if STRESS else 2


@pytest.mark.stress
def test_nothing_is_lost_doubled_or_starved(cli, store):
    cli("new Azul Ana Ben --free")
    with ExitStack() as children:

        def start(*call):
            return children.enter_context(child(*call))[1]

        origin = receive(start(writers.serve, cli.db))
        writing = [start(writers.by_command, cli.db, n, ROUNDS) for n in range(5)]
        writing += [start(writers.by_server, origin, n, ROUNDS) for n in range(5, 8)]
        reading = [start(job, cli.db) for job in (writers.read, writers.read, writers.back_up)]
        for pipe in writing + reading:
            pipe.send("begin")
        # A starved writer gives up as busy, and fails.
        assert [receive(pipe) for pipe in writing] == ["done"] * 8
        for pipe in reading:
            pipe.send("stop")
            assert receive(pipe) == "done"

    lines = store.load(1).game.lines()
    batches = [lines[at : at + 2] for at in range(0, len(lines), 2)]
    for writer in range(8):
        own = [batch for batch in batches if batch[0].endswith(f"w{writer}")]
        assert own == [writers.batch(writer, n) for n in range(1, ROUNDS + 1)]
    assert cli("validate") == f"Valid: 6 games of {16 * ROUNDS + 5} steps.\n"
    assert cli.rows("SELECT player FROM players ORDER BY 1") == [("Ana",), ("Ben",), ("Newcomer",)]
