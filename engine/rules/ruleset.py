"""What a game must offer, and what more it may."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from ...events.common import Result
from ...events.envelope import Action
from ..text.limits import PLAYERS
from ..text.scores import Number, score_text
from ..text.seats import Seats
from ..text.words import Words
from .capabilities import NEEDS, Capability, lacking
from .chance import Chance
from .controls import Control
from .facts import Fact
from .moves import Hint, Move
from .outcome import Outcome, Sides, stated_outcome
from .scene import Panel, Scene
from .score_grid import ScoreGrid

C = TypeVar("C")
S = TypeVar("S")


class Header(Struct, frozen=True):
    """A set-up header of one game. A `required` one must be given unless the game is dealt.

    `examples` takes the place of `example` for the numbers of players that it has.

    A form asks for it by its `control`, or else in a text box, under its `label` or else its name.
    `asked` says where: `first` has a default that nobody should get unasked, `more` is among the
    further options (as are `table` and `dealt`, for such games alone), and `never` is left out.
    """

    name: str
    help: str
    example: str
    required: bool = False
    examples: Mapping[int, str] = {}
    control: Control | None = None
    label: str = ""
    asked: Literal["first", "more", "table", "dealt", "never"] = "more"


class Opening(Struct, frozen=True):
    """What a game is set up from.

    `headers` holds those of the ruleset's own that were given, under their declared names.
    `chance` is there if the game is dealt. `read` gives the text of a file that a header names.
    """

    seats: Seats
    headers: Mapping[str, str]
    chance: Chance | None
    read: Callable[[str], str]


class Report(Struct, frozen=True):
    """One table of `amberlog stats GAME`.

    `sql` reads the documented relations, and two more that hold what the filters let through:
    `chosen` (rows of `plays`) and `chosen_results` (rows of `results`). A column named `n` is a
    row's sample size, and the column named by `bar` is also drawn.
    """

    title: str
    sql: str
    bar: str = ""


class NoConfig(Struct, frozen=True):
    """The configuration of a game that has no headers."""


class Ruleset(ABC, Generic[C, S]):
    """The rules of one title, bound to one table. `C` is its configuration and `S` its state.

    Only the abstract methods are needed. All methods are pure, except that `apply` and `gap`
    change the state they are given. Seats count from 0, in the order of the `Players` header.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int] = 1
    earlier: ClassVar[tuple[type["Ruleset[Any, Any]"], ...]] = ()
    """Released versions of these rules, which old logs are still folded by."""
    capabilities: ClassVar[Collection[Capability] | None] = None
    """What it can do. Left out, that is whatever it has the methods for."""
    players: ClassVar[range] = range(1, PLAYERS + 1)
    seat_labels: ClassVar[tuple[str, ...]] = ()
    """What is special about the first seats, for one who is choosing where to sit."""
    actions: ClassVar[tuple[type[Action], ...]]
    facts: ClassVar[tuple[type[Fact], ...]] = ()
    headers: ClassVar[tuple[Header, ...]] = ()
    layout_headers: ClassVar[Collection[str]] = ()
    """Those that tell how one game was laid out or dealt, and so do not hold for the next."""
    config_type: ClassVar[type] = NoConfig
    views: ClassVar[Mapping[str, str]] = {}
    """More SQL views, by name, beside those that `facts` give."""
    reports: ClassVar[tuple[Report, ...]] = ()
    usage: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The notation at a glance: each form of line, and what it means."""
    turn_word: ClassVar[str] = "turn"
    course_label: ClassVar[str] = "Score"
    has_secrets: ClassVar[bool] = False

    def __init__(self, config: C, seats: Seats, dealt: bool) -> None:
        self.config = config
        self.seats = seats
        self.dealt = dealt

    # Set-up

    @classmethod
    def configure(cls, opening: Opening) -> C:
        """Resolve the headers, packs included, into a `config_type`, or raise `BadInput`."""
        return cls.config_type()  # type: ignore[no-any-return]

    def written_headers(self) -> dict[str, str]:
        """Headers from which `configure` makes this configuration again, with no file or seed."""
        return {}

    def changed_headers(self, state: S) -> dict[str, str]:
        """Those of the `written_headers` that play has changed, for the next game."""
        return {}

    def about(self) -> Sequence[str]:
        """Sentences to print when the game starts: the pack in use, and any stand-ins."""
        return ()

    @abstractmethod
    def start(self) -> S: ...

    def copy_state(self, state: S) -> S:
        """A state that shares nothing changeable with `state`. Without it, a copy refolds."""
        raise lacking(self.title, "copying")

    # Notation

    @classmethod
    @abstractmethod
    def parse(cls, words: Words) -> Action:
        """Read one action, from the words alone. The caller refuses any that are left over."""

    @abstractmethod
    def format(self, action: Any) -> str:
        """The line that `parse` reads back as `action`, leaving out `action.by`."""

    def narrate(self, action: Any, seat: int | None) -> str:
        """The action in plain words, as a sentence. `seat` is its actor."""
        line = self.format(action)
        return line if seat is None else f"{self.seats[seat]}: {line}"

    # Play

    @abstractmethod
    def apply(self, state: S, action: Any) -> Sequence[Fact]:
        """Change `state` and say what followed, or raise `IllegalMove` with `state` untouched."""

    @abstractmethod
    def result(self, state: S) -> Outcome | None:
        """None until the game is over."""

    def stated_result(self, state: S, result: Result) -> Outcome:
        """What a `result` line comes to in this position."""
        return stated_outcome(result, self.sides(), self.scores(state), self.score_remarks(state))

    def actor(self, state: S, action: Any) -> int | None:
        """Whose action this would be, legal or not. None if it is nobody's in particular."""
        return None

    def may_act(self, state: S, action: Any, seat: int) -> bool:
        return self.actor(state, action) in (None, seat)

    def independent(self, action: Any, unseen: Any) -> bool:
        """Whether `action` means the same if `unseen` was played, or taken back, just before it.

        If so, it still counts when it comes from a phone that had not heard of `unseen`.
        """
        return False

    def waits_for(self, state: S, action: Any, seat: int) -> Sequence[int]:
        """The other seats that would lose their say if `seat` played this legal action now."""
        return ()

    def turn(self, state: S, action: Any) -> int | None:
        """The number of the turn that this action would belong to."""
        return None

    def gap(self, state: S) -> Sequence[Fact]:
        """Play went on unrecorded: clear what is owed."""
        return ()

    def check(self, state: S) -> None:
        """Raise `IllegalMove` unless the position is a possible one. Judges `set` lines."""

    # What there is to see

    def scores(self, state: S) -> Sequence[Number] | None:
        """Each seat's score as it stands, if the game has scores."""
        return None

    def score_remarks(self, state: S) -> Sequence[str]:
        """What a result that uses `scores` must say about them, such as that it used stand-ins."""
        return ()

    def score_details(self, state: S, seat: int) -> Sequence[str]:
        """How a seat's score is made up, and what could still add to it, for the end screen."""
        return ()

    def course(self, state: S) -> Mapping[str, Number]:
        """The figures that a chart of the game follows, under `course_label`."""
        return dict(zip(self.seats, self.scores(state) or (), strict=False))

    def sides(self) -> Sides:
        nobody = (None,) * len(self.seats)
        return Sides(nobody, nobody)

    def waiting(self, state: S) -> str:
        """What is still to come, as a sentence."""
        return "Waiting for the next action."

    def view(self, state: S) -> dict[str, Any]:
        """The `state` of `show --json`."""
        return {}

    def scene(self, state: S) -> Scene:
        scores = self.scores(state)
        return Scene(
            panels=tuple(
                Panel(name, (("score", score_text(scores[seat])),) if scores else (), seat)
                for seat, name in enumerate(self.seats)
            )
        )

    def score_grid(self, state: S) -> ScoreGrid | None:
        """The game's scorecard as it stands, if it keeps one."""
        return None

    def spots(self, action: Any) -> tuple[str, ...]:
        """The cells and edges to highlight for this action."""
        return ()

    def moves(self, state: S) -> Sequence[Move]:
        """The legal moves. In a dealt game they leave outcomes out."""
        raise lacking(self.title, "moves")

    # Secrets. A seat sees the fold of the concealed log, so nothing else needs to hide them.

    def conceal(self, state: S, action: Any, seat: int | None) -> Action:
        """`action` without what `seat` (None: an onlooker) may not see. It must still apply."""
        return action  # type: ignore[no-any-return]

    def conceal_config(self, seat: int | None) -> C:
        return self.config

    def reveals(self, action: Any) -> bool:
        """Whether the action showed something that taking it back cannot hide again."""
        return self.dealt and self.has_outcome(action)

    # Dealt games and bots

    def deal(self, state: S, action: Any, chance: Chance) -> Action:
        """`action` with what chance makes of it written in; the same object if nothing is."""
        return action  # type: ignore[no-any-return]

    def has_outcome(self, action: Any) -> bool:
        """Whether `action` states something that `deal` decides."""
        return False

    def awaited(self, state: S) -> Sequence[int]:
        """The seats that can move the game on, the first in line first."""
        return ()

    def random_action(self, state: S, seat: int, random: Random) -> Action:
        """Any legal action for an awaited `seat`, chosen by what that seat may see."""
        options = [
            move for move in self.moves(state) if move.seat in (None, seat) and not move.aside
        ]
        move = random.choice(options)
        while not move.complete and move.answers:
            move = random.choice(move.answers())
        return self.parse(Words(move.text, self.seats))

    def hints(self, state: S, seat: int) -> Sequence[Hint]:
        """Moves for `seat` with their worth to it. The greedy bot plays the best."""
        raise lacking(self.title, "hints")

    def rated_actions(self, state: S, seat: int, every: bool) -> Sequence[tuple[Action, float]]:
        """The `hints` as actions and values, with no text. Unless `every`, the best are enough."""
        if "hints" not in capabilities_of(type(self)):
            return ()
        hints = self.hints(state, seat)
        return [(h.action or self.parse(Words(h.text, self.seats)), h.value) for h in hints]

    # Looking ahead. `config_from` and those that play or rate get what `sample_position` gave.

    def sample_position(self, state: S, chance: Chance) -> tuple["Ruleset[C, S]", S]:
        """Dealt rules and a whole position, with all that `state` leaves unknown drawn anew."""
        if self.has_secrets:
            raise lacking(self.title, "sampling")
        return type(self)(self.config, self.seats, True), copied(self, state)

    def sampled_stand_ins(self) -> Sequence[str]:
        """What the sampled positions make up, such as `the cards`."""
        return ()

    def config_from(self, state: S) -> C | None:
        """The configuration of a dealt game that starts in this sampled position, if any can."""
        return None

    def rollout_step(self, state: S, action: Any, chance: Chance) -> bool:
        """One move of a rollout: deal it and play it. True if it turned something up."""
        dealt = self.deal(state, action, chance)
        self.apply(state, dealt)
        return dealt is not action and self.has_outcome(dealt)

    def estimate_chances(self, state: S) -> Sequence[float] | None:
        """Each seat's chance as a turn begins. Without it, a rollout goes on to the end."""
        return None

    def note_foreknown(self, state: S, action: Any) -> bool:
        """Note in `state` what a recorded action shows that its player knew all along.

        False if they chose by something that the record lacks, so that it cannot be judged.
        """
        return True

    def note_hindsight(self, state: S, later: Sequence[Any], seat: int | None) -> None:
        """Note in `state` what the `later` actions show to have been fixed already.

        With a `seat`, note only what that seat could see at the time.
        """
        if later and seat in (None, self.actor(state, later[0])):
            self.note_foreknown(state, later[0])

    def is_pass(self, action: Any) -> bool:
        """Whether it says only that its player has no more to do, which a table does not record."""
        return False

    def intended_action(self, state: S, action: Any) -> Action:
        """What the player of a recorded action chose, without its outcome."""
        if self.has_outcome(action):
            line = f"{self.format(action)} "
            for text in (text for move in self.moves(state) for text in move.lines()):
                if line.startswith(f"{text} "):
                    return self.parse(Words(text, self.seats))
        return action  # type: ignore[no-any-return]


AnyRuleset = Ruleset[Any, Any]


def implemented(rules: type[AnyRuleset]) -> frozenset[Capability]:
    """The capabilities that `rules` has the methods for."""

    def has(methods: Sequence[str]) -> bool:
        return all(getattr(rules, name) is not getattr(Ruleset, name) for name in methods)

    return frozenset(name for name, groups in NEEDS.items() if any(map(has, groups)))


@cache
def capabilities_of(rules: type[AnyRuleset]) -> frozenset[Capability]:
    return implemented(rules) if rules.capabilities is None else frozenset(rules.capabilities)


def can_be_dealt(rules: type[AnyRuleset]) -> bool:
    """Whether it can be played without the box. A game with no chance needs only its bots."""
    return not capabilities_of(rules).isdisjoint(("dealing", "bots"))


def copied(rules: Ruleset[Any, S], state: S) -> S:
    """By `copy_state`, or else a deep copy."""
    if "copying" in capabilities_of(type(rules)):
        return rules.copy_state(state)
    from copy import deepcopy

    return deepcopy(state)
