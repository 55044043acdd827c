import os
import signal
import sys

import pytest
from hypothesis import settings

from amberlog.replays.store.store import Store
from support.cli import Cli
from support.instances import reuse_instances

# Hundreds of tests start the command, and each would compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# `nohup` and `&` leave these ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform != "win32":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

reuse_instances()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _never_the_real_archive(tmp_path, monkeypatch):
    monkeypatch.setenv("AMBERLOG_DB", str(tmp_path / "archive.duckdb"))
    monkeypatch.setenv("AMBERLOG_BACKUPS", "off")


@pytest.fixture
def cli(tmp_path):
    return Cli(tmp_path / "archive.duckdb")


@pytest.fixture
def friend(tmp_path):
    """A second archive."""
    return Cli(tmp_path / "friend.duckdb")


@pytest.fixture
def store(cli):
    """The archive that `cli` works on."""
    return Store(cli.db)
