"""Timing whole processes, in turns, so that a slow spell of the machine falls on both sides."""

import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from . import ROOT

K = TypeVar("K")

AMBERLOG = Path(sys.executable).with_name("amberlog")
_FLOOR = "import sys, click, msgspec, duckdb; duckdb.connect(sys.argv[1]).close()"


class Run(NamedTuple):
    seconds: float
    peak: float
    output: str


def run(*command: object) -> Run:
    """A process from start to exit. One that fails stops the benchmark."""
    words = [sys.executable, "-S", "-m", "benchmarks.stopwatch", *map(str, command)]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, encoding="utf-8", input="")
    if done.returncode:
        raise RuntimeError(f"{' '.join(words[4:])} failed:\n{done.stderr[-2000:]}")
    output, _, figures = done.stdout.rstrip().rpartition("\n")
    seconds, peak = map(float, figures.split())
    return Run(seconds, peak, output.strip())


def amberlog(*arguments: object, db: Path) -> Run:
    return run(AMBERLOG, "--db", db, *arguments)


def floor(db: Path) -> Run:
    """What any command must cost: importing click, msgspec and duckdb, and opening the file."""
    return run(sys.executable, "-c", _FLOOR, db)


def call(function: Callable[..., object], *arguments: object) -> Run:
    """`function` in a new process, with nothing cached. It is given strings, and is printed."""
    name = function.__name__
    code = f"import sys; from {function.__module__} import {name}; print({name}(*sys.argv[1:]))"
    return run(sys.executable, "-c", code, *arguments)


def in_turns(rounds: int, sides: Mapping[K, Callable[[], float]]) -> dict[K, float]:
    """The median figure of each side, after a round that only warms the caches."""
    figures = [[side() for side in sides.values()] for _ in range(rounds + 1)]
    return dict(zip(sides, map(median, zip(*figures[1:], strict=True)), strict=True))
