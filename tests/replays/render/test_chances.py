import pytest

from amberlog.replays.model.bots.analyses import Analysis, Chances
from amberlog.replays.render.chances import favourite


@pytest.mark.parametrize(
    ("anas", "said"),
    [
        ([0.5, 0.7, 0.4, 0.6, 1], ["Ana went ahead for good in turn 3."]),
        ([0.5, 0.9, 0.9, 0], ["Ben went ahead for good in turn 3."]),
        ([0.4, 0.6, 1], ["Ana had the best chance throughout."]),
        ([0.4, 0.7, 0.5], []),
        ([0.6], []),
        ([0.5, 0.5], []),
    ],
)
def test_the_favourite_is_told_with_the_turn_that_made_them_so(anas, said):
    rows = [Chances(3 * n, n or None, {"Ana": p, "Ben": 1 - p}) for n, p in enumerate(anas)]
    assert favourite(Analysis(1, "Go", ["Ana", "Ben"], "turn", rows, [], [], "")) == said
