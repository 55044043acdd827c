import pytest

from support.cli import Cli
from support.history import add_history


@pytest.fixture(scope="session")
def history(tmp_path_factory):
    """The command, on an archive that holds `support.history` and must not be changed."""
    return add_history(Cli(tmp_path_factory.mktemp("history") / "archive.duckdb"))
