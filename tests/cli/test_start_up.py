"""Most of a command's time goes on imports, so those at the table load only what they use."""

import subprocess
import sys

import pytest

NEEDLESS = (
    *("rich", "prompt_toolkit", "starlette", "wcwidth", "click.shell_completion"),
    *("amberlog.replays.model.transfers", "amberlog.replays.formats", "amberlog.replays.stats"),
    *("amberlog.engine.games.danger", "amberlog.engine.games.free", "amberlog.engine.kit.networks"),
    "amberlog.engine.games.parts.bots.greedy",
)


@pytest.mark.parametrize("command", ["record 1 chisel a2-b2", "undo 1", "show 1"])
def test_a_command_at_the_table_loads_nothing_needless(cli, command):
    cli("new parts Ana Ben")
    cli("record 1 chisel a2-a3")
    script = (
        "import sys; from amberlog.cli.main import amberlog;"
        "amberlog(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    words = [sys.executable, "-c", script, "--db", cli.db, *command.split()]
    loaded = subprocess.check_output(words, encoding="utf-8").split()
    assert "amberlog.engine.games.parts" in loaded
    assert [name for name in NEEDLESS if name in loaded] == []
