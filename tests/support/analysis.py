"""Analysis with little effort, for tests of anything but how good its figures are."""

from contextlib import contextmanager
from unittest.mock import patch

from amberlog.engine.analysis import judging
from amberlog.engine.play import chances

_EFFORTS = ("_GLANCE", "_SECOND_LOOK", "_LUCK", "_MORE_LUCK")


@contextmanager
def hurried():
    """It holds only in this process, so use one worker."""
    little = dict.fromkeys(_EFFORTS, 1) | {"_FAR": 4, "_LEAST_WORLDS": 4}
    little |= dict.fromkeys(("_THOROUGH", "_BRIEF", "_ENDING"), judging._Test(1, 4, 0.05))
    with patch.multiple(judging, **little), patch.object(chances, "ROLLOUTS", 2):
        yield


def missed_win(cli):
    """Game 1. After step 7 Ana can break off the rex4 that wins, but she leaves it to Ben."""
    cli("new parts Ana Ben --set Slab=a1..a11 --set", "Rocks=a1-a2 0 a2-a3 0 a3-a4 0 a4-a5 0")
    cli("record 1", "gap; set without a6..a11; set tiles Ana rex1 rex2 rex3")
    cli("record 1", "set tiles Ben rex1 rex2 rex3; set sharp Ana 1")
    cli("record 1", "tile a1 plant a2 plant a3 plant a4 plant; tile a5 rex4")
    cli("record 1", "end; chisel a4-a5; take rex4; result")


def in_this_process():
    """The replay's analyses use one worker, which is quicker than starting several."""
    return patch("amberlog.replays.service.reviewing.charting.cores", lambda: 1)
