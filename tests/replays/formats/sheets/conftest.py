import pytest

from amberlog.replays.formats.plays import ForeignPlay
from amberlog.replays.formats.sheets.reading import read_sheet
from amberlog.replays.formats.text import Undecided
from amberlog.replays.model.transfers import SheetHints


@pytest.fixture
def read(save):
    def plays(text, **hints):
        # With a game in the archive, each row is also read as the first release read it.
        found = list(read_sheet(save(text), SheetHints(**hints), {"another game"}).plays)
        for play in found:
            if not isinstance(play, ForeignPlay):
                raise play
        return found

    return plays


@pytest.fixture
def offered(read):
    """The flags of each choice in the question that a sheet raises."""

    def flags(text, **hints):
        with pytest.raises(Undecided) as raised:
            read(text, **hints)
        return [choice.flags for choice in raised.value.question.choices]

    return flags
