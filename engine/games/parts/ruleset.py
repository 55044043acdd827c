"""The ruleset of Jurassic Parts, which hands each job to the file that knows it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any

from msgspec.structs import replace

from ....events import parts
from ....events.envelope import Action
from ...kit.refusals import Refusal
from ...kit.ruleset import FormRuleset
from ...rules.chance import Chance
from ...rules.facts import Fact
from ...rules.moves import Hint, Move
from ...rules.outcome import Outcome
from ...rules.ruleset import Opening
from ...rules.scene import Scene
from ...text.audience import worded
from ...text.errors import IllegalMove
from ...text.seats import Seats
from .bots import random_play
from .notation import headers, standing
from .notation.actions import GRAMMAR, TURN
from .rules import dealing, restating, scoring, turns
from .rules.dealing import UNCOVERING
from .rules.facts import FACTS
from .rules.fixtures import Config
from .rules.packs import BUILT_IN
from .rules.state import State, lay_out
from .views import board, moves, narration
from .views.reports import REPORTS, VIEWS

_OF_THE_ACTIVE_PLAYER = {form.kind for form in TURN} - {parts.Take}
_OF_NO_TURN = {parts.Observe, parts.Wild}


class Parts(FormRuleset[Config, State]):
    name = "parts"
    title = "Jurassic Parts"
    capabilities = (
        "moves",
        "turns",
        "dealing",
        "bots",
        "hints",
        "copying",
        "sampling",
        "estimates",
    )
    players = range(2, 6)
    grammar = GRAMMAR
    facts = FACTS
    seat_labels = ("starts",)
    headers = headers.HEADERS
    layout_headers = ("Faces", "Rocks", "Hands", "Position")
    config_type = Config
    views = VIEWS
    reports = REPORTS

    def __init__(self, config: Config, seats: Seats, dealt: bool) -> None:
        super().__init__(config, seats, dealt)
        self.fixtures = headers.fixtures_of(config, seats, dealt)

    # Set-up

    @classmethod
    def configure(cls, opening: Opening) -> Config:
        return headers.configure(opening)

    def written_headers(self) -> dict[str, str]:
        return headers.written_headers(self.fixtures)

    def about(self) -> Sequence[str]:
        return headers.about(self.fixtures)

    def start(self) -> State:
        if self.config.position is not None:
            return standing.restored(self.fixtures, self.config.position)
        state = lay_out(self.fixtures)
        turns.open_turn(state, 0)
        return state

    # Play

    def play(self, state: State, action: Any) -> Sequence[Fact]:
        kind = type(action)
        rule = self.rule_of[kind]
        if kind in UNCOVERING and (self.dealt or action.shows):
            return dealing.play_and_turn_up(self.fixtures, state, action, rule)
        return rule(self.fixtures, state, action)  # type: ignore[no-any-return]

    def advise(self, state: State, action: Action, refusal: Refusal) -> Iterator[str]:
        if action.ORDINARY:
            yield moves.instead(self.fixtures, state)
        for fix in refusal.fixes:
            if fix.effects:
                yield worded(f'{fix.when}: ruling "WHY" {fix.effects}', page=str(fix))

    def result(self, state: State) -> Outcome | None:
        if state.owed != "over" or (state.restating and restating.fault(self.fixtures, state)):
            return None
        return scoring.outcome(self.fixtures, state)

    def actor(self, state: State, action: Any) -> int | None:
        kind = type(action)
        if kind in _OF_THE_ACTIVE_PLAYER:
            return state.active
        if kind is parts.Take:
            return turns.awaited(state)
        named = kind is parts.Wild or kind is parts.Card
        return action.seat if named and 0 <= action.seat < len(self.seats) else None

    def independent(self, action: Action, unseen: Action) -> bool:
        """Naming tiles and using bones belong to no turn."""
        if isinstance(action, parts.Wild) and isinstance(unseen, parts.Wild):
            return action.seat != unseen.seat
        return action != unseen and not {type(action), type(unseen)}.isdisjoint(_OF_NO_TURN)

    def turn(self, state: State, action: Action) -> int:
        return state.turn

    def gap(self, state: State) -> Sequence[Fact]:
        super().gap(state)
        return restating.gap(self.fixtures, state)

    def check(self, state: State) -> None:
        if fault := restating.fault(self.fixtures, state):
            raise IllegalMove(f"Play cannot go on from this position. {fault}")

    # What there is to see

    def scores(self, state: State) -> Sequence[int]:
        return [scoring.score(self.fixtures, player) for player in state.players]

    def score_remarks(self, state: State) -> Sequence[str]:
        return scoring.stand_in_remarks(self.fixtures, state)

    def score_details(self, state: State, seat: int) -> Sequence[str]:
        player = state.players[seat]
        bones = scoring.bones_worth(self.fixtures, state, seat)
        said = scoring.breakdown(self.fixtures, player), bones and f"Bones can still score {bones}."
        return [text for text in said if text]

    def waiting(self, state: State) -> str:
        if state.restating and (fault := restating.fault(self.fixtures, state)):
            more = worded("more `set` lines", page="the rest of the position")
            return f"Waiting for {more}. {fault}"
        return turns.waiting(self.fixtures, state)

    def view(self, state: State) -> dict[str, Any]:
        return board.view(self.fixtures, state)

    def scene(self, state: State) -> Scene:
        return board.scene(self.fixtures, state)

    def narrate(self, action: Action, seat: int | None) -> str:
        return narration.narrate(self.fixtures, action, seat)

    def moves(self, state: State) -> Sequence[Move]:
        return moves.moves(self.fixtures, state)

    def tap_moves(self, state: State) -> Sequence[Move]:
        from .views.buttons import tap_moves

        return tap_moves(self.fixtures, state)

    def line_at(self, state: State, spot: str) -> str:
        return self.format(parts.Chisel(spot) if "-" in spot else parts.BuySlab(spot))

    # Dealt games and bots. A card is public once played, so no action holds a secret.

    def conceal_config(self, seat: int | None) -> Config:
        hands = tuple(
            hand if holder == seat else (None,) * len(hand)
            for holder, hand in enumerate(self.config.hands)
        )
        position = self.config.position and standing.without_cards(self.config.position, seat)
        return replace(self.config, hands=hands, position=position)

    def deal(self, state: State, action: Any, chance: Chance) -> Action:
        if type(action) not in UNCOVERING:
            return action  # type: ignore[no-any-return]
        if type(action) is parts.Ruling:
            self.grammar.check(action, self.seats)
        return dealing.deal(self.fixtures, state, action, chance)

    def has_outcome(self, action: Any) -> bool:
        kind = type(action)
        return bool(action.shows) if kind in UNCOVERING else kind is parts.Observe

    def reveals(self, action: Any) -> bool:
        return self.dealt and (type(action) is parts.Card or self.has_outcome(action))

    def awaited(self, state: State) -> Sequence[int]:
        return () if state.owed == "over" else (turns.awaited(state),)

    def random_action(self, state: State, seat: int, random: Random) -> Action:
        return random_play.random_action(self.fixtures, state, seat, random)

    def hints(self, state: State, seat: int) -> Sequence[Hint]:
        from .bots.greedy import hints

        return hints(self.fixtures, state, seat)

    def rated_actions(self, state: State, seat: int, every: bool) -> Sequence[tuple[Action, float]]:
        from .bots.greedy import ranked_actions

        return ranked_actions(self.fixtures, state, seat, every)

    # Looking ahead

    def sample_position(self, state: State, chance: Chance) -> tuple["Parts", State]:
        from .bots.sampling import sample

        return self._as_dealt, sample(self.fixtures, state, chance)

    @cached_property
    def _as_dealt(self) -> "Parts":
        return self if self.dealt else Parts(self.config, self.seats, True)

    def sampled_stand_ins(self) -> Sequence[str]:
        return ("the tile counts", "the rocks") if self.config.pack in BUILT_IN else ()

    def config_from(self, state: State) -> Config:
        cards = self.config.stand_in_cards if any(each.cards for each in state.players) else ()
        position = standing.standing_of(self.fixtures, state)
        return replace(self.config, hands=(), stand_in_cards=cards, position=position)

    def estimate_chances(self, state: State) -> Sequence[float]:
        from .bots.estimate import estimate

        return estimate(self.fixtures, state)

    def note_foreknown(self, state: State, action: Action) -> bool:
        from .bots.sampling import foresee

        return foresee(self.fixtures, state, action)

    def note_hindsight(self, state: State, later: Sequence[Action], seat: int | None) -> None:
        from .bots.sampling import look_back

        look_back(self.fixtures, state, later)

    def intended_action(self, state: State, action: Action) -> Action:
        from .bots.sampling import intent

        return intent(action)
