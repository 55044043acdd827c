"""What events mean: games in memory, the errors, and what a new ruleset is built from."""

from .chance import Chance
from .conformance import check_game, check_ruleset
from .errors import (
    AmberlogError,
    AmbiguousMove,
    ArchiveError,
    BadInput,
    Busy,
    Conflict,
    IllegalMove,
    MalformedMove,
    NotFound,
    Unreadable,
    Unsupported,
)
from .facts import Fact, Roll
from .game import Game, Step
from .moves import Hint, Move
from .outcome import Outcome, Sides
from .ruleset import Header, Opening, Report, Ruleset
from .words import Words

__all__ = [
    "AmberlogError",
    "AmbiguousMove",
    "ArchiveError",
    "BadInput",
    "Busy",
    "Chance",
    "Conflict",
    "Fact",
    "Game",
    "Header",
    "Hint",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "NotFound",
    "Opening",
    "Outcome",
    "Report",
    "Roll",
    "Ruleset",
    "Sides",
    "Step",
    "Unreadable",
    "Unsupported",
    "Words",
    "check_game",
    "check_ruleset",
]
