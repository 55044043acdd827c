"""Commands in processes of their own, which can be limited or killed.

They are forked from a server that has done the imports and has opened no database, so they cost
little, and a kill lands in the work rather than in Python's start-up.
"""

import ctypes
import multiprocessing
import os
import pkgutil
import signal
import sys
from contextlib import contextmanager
from typing import NamedTuple

import duckdb

import amberlog.cli
import amberlog.engine
import amberlog.replays
from support.cli import Cli

STRESS = os.environ.get("AMBERLOG_STRESS") == "1"
PATIENCE = 300
"""Seconds after which a child is taken to hang. No test waits this long when all is well."""

if "forkserver" in multiprocessing.get_all_start_methods():
    CONTEXT = multiprocessing.get_context("forkserver")
    CONTEXT.set_forkserver_preload(
        ["pytest", "click.testing"]
        + [
            module.name
            for package in (amberlog.cli, amberlog.engine, amberlog.replays)
            for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
            if not module.name.endswith("__main__")
        ]
    )
else:
    CONTEXT = multiprocessing.get_context("spawn")


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@contextmanager
def child(function, *arguments):
    """Run `function(pipe, *arguments)`. Gives the process and our end of the pipe."""
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=function, args=(theirs, *arguments))
    process.start()
    theirs.close()
    try:
        yield process, ours
    finally:
        process.kill()
        process.join()
        ours.close()


def receive(pipe):
    assert pipe.poll(PATIENCE), "the child hangs"
    return pipe.recv()


def run_commands(db, commands, **conditions):
    """Run the commands in one new process. A traceback there fails the test."""
    with child(_run, db, commands, conditions) as (_, pipe):
        return [receive(pipe) for _ in commands]


def _run(pipe, db, commands, conditions):
    # The environment is otherwise that of whichever test first started the server.
    os.environ["AMBERLOG_BACKUPS"] = "on" if conditions.pop("backups", False) else "off"
    _impose(**conditions)
    for command in commands:
        result = Cli(db).run(command)
        pipe.send(Ran(result.exit_code, result.stdout, result.stderr))


def _impose(site=None, file_size=None, more_memory=None, unprivileged=False, interrupted_after=0):
    if interrupted_after:  # Seconds of CPU time, which a crowded machine does not stretch.
        signal.signal(signal.SIGVTALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_VIRTUAL, interrupted_after)
    if site:
        sys.path.append(str(site))
    if file_size is not None:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
    if more_memory is not None:
        import resource

        with open("/proc/self/statm", encoding="ascii") as sizes:
            most = int(sizes.read().split()[5]) * resource.getpagesize() + more_memory
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    if unprivileged and os.geteuid() == 0:
        # Without its capabilities root obeys file modes, and can still read its own Python.
        version_3, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(version_3, none) == 0


def other_client(pipe, db, statements=(), read_only=False):
    """Another DuckDB program, which keeps the file open until it is killed."""
    sql = duckdb.connect(str(db), read_only=read_only)
    for statement in statements:
        sql.execute(statement)
    pipe.send("open")
    pipe.recv()
