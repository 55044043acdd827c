"""What events mean: games in memory, the errors, and what a new ruleset is built from."""

from .kit.forms import Form
from .kit.grammar import Grammar
from .kit.grids import Squares
from .kit.headers import header_choice, read_header
from .kit.packs import PackPart, choose_pack, write_pack
from .kit.refusals import Fix, Refusal
from .kit.ruleset import FormRuleset, Position
from .kit.slots import Slot
from .play.conformance import check_game, check_ruleset
from .play.fold import Step
from .play.game import Game
from .rules.chance import Chance
from .rules.controls import Numbers, OneOf, Option, Picks, Places, Spots
from .rules.facts import Fact, Roll
from .rules.moves import Button, Hint, Move
from .rules.outcome import Outcome, Sides
from .rules.ruleset import Header, Opening, Report, Ruleset
from .rules.scene import Cell, Edge, Panel, Piece, Scene
from .text.errors import (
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
from .text.words import Words

__all__ = [
    "AmberlogError",
    "AmbiguousMove",
    "ArchiveError",
    "BadInput",
    "Busy",
    "Button",
    "Cell",
    "Chance",
    "Conflict",
    "Edge",
    "Fact",
    "Fix",
    "Form",
    "FormRuleset",
    "Game",
    "Grammar",
    "Header",
    "Hint",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "NotFound",
    "Numbers",
    "OneOf",
    "Opening",
    "Option",
    "Outcome",
    "PackPart",
    "Panel",
    "Picks",
    "Piece",
    "Places",
    "Position",
    "Refusal",
    "Report",
    "Roll",
    "Ruleset",
    "Scene",
    "Sides",
    "Slot",
    "Spots",
    "Squares",
    "Step",
    "Unreadable",
    "Unsupported",
    "Words",
    "check_game",
    "check_ruleset",
    "choose_pack",
    "header_choice",
    "read_header",
    "write_pack",
]
