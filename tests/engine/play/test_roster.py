import pytest

from amberlog.engine.play.roster import Roster
from amberlog.events.envelope import ROSTER
from amberlog.events.roster import Created, Merged, Renamed
from amberlog.replays.model.stamps import stamp


@pytest.mark.parametrize("change", [Renamed("player", "2", "Kim"), Merged("player", "2", "3")])
def test_a_numbered_name_outlives_a_change_that_the_first_release_stored(change):
    names = {"1": "Sam", "2": "Sam", "3": "Sam K"}
    created = [Created("player", identity, name) for identity, name in names.items()]
    players = Roster(stamp(ROSTER, 0, [*created, change])).players
    assert players.find("Sam (2)") is players.get("2")
    assert players.find("Sam").id == "1"
