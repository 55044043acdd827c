"""The ruleset: Danger as the engine sees it.

What only shows or plays a game is imported on first use, since most commands only fold one.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from ....events import danger as a
from ....events.common import Restatement
from ....events.envelope import Action
from ...kit.refusals import Fix, Refusal
from ...kit.ruleset import FormRuleset
from ...rules.chance import Chance
from ...rules.moves import Hint, Move
from ...rules.outcome import Outcome, Sides
from ...rules.ruleset import Opening
from ...rules.scene import Scene
from ...text.audience import worded
from ...text.errors import IllegalMove, Unreadable
from ...text.seats import Seats
from . import concealment, dealing
from .box.contents import DECK_SIZE, DINO_SEAT
from .box.island import edges_in
from .choices import whose_turn
from .notation.lines import LINES
from .position.facts import FACTS, Facts
from .position.state import STEP_3, State
from .rules import dinosaurs, fates, restating
from .rules.follow_ups import owed_kinds, settle
from .setup import headers, standing
from .setup.config import Config, fixtures_of, start
from .views import reports, still_to_come

_DINOSAURS_ONLY = frozenset((a.DinoCommit, a.DinoCard, a.DinoMove, a.DinoAppear, a.Dash))


class Danger(FormRuleset[Config, State]):
    name = "danger"
    title = "Jurassic Park: Danger!"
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
    grammar = LINES
    facts = FACTS
    seat_labels = ("plays the dinosaurs",)
    headers = headers.HEADERS
    layout_headers = ("Characters", "Dinosaurs", "Cliffs", "Fences", "Landmarks", "Position")
    config_type = Config
    views = reports.VIEWS
    reports = reports.REPORTS
    turn_word = "round"
    course_label = "Cards left"
    has_secrets = True

    actor = staticmethod(whose_turn.actor)
    may_act = staticmethod(whose_turn.may_act)
    independent = staticmethod(whose_turn.independent)
    waits_for = staticmethod(whose_turn.waits_for)
    awaited = staticmethod(whose_turn.awaited)
    check = staticmethod(restating.check)
    waiting = staticmethod(still_to_come.waiting)
    conceal = staticmethod(concealment.conceal)
    deal = staticmethod(dealing.deal)
    has_outcome = staticmethod(dealing.has_outcome)

    def __init__(self, config: Config, seats: Seats, dealt: bool) -> None:
        super().__init__(config, seats, dealt)
        if not headers.is_sound(config, len(seats)):
            raise Unreadable("The set-up of this game names pieces or cells that do not exist.")
        self._fixtures = fixtures_of(config, tuple(seats), dealt)

    @classmethod
    def configure(cls, opening: Opening) -> Config:
        return headers.configure(opening)

    def written_headers(self) -> dict[str, str]:
        return headers.written_headers(self.config, len(self.seats), self.dealt)

    def about(self) -> Sequence[str]:
        pack = self.config.pack
        if pack.stand_in:
            known = "its decks and goals are stand-ins, not those in the box"
        elif pack.dinosaur_cards or any(mat.cards for mat in pack.characters.values()):
            known = "cards are checked against its deck lists"
        else:
            known = "cards are counted, and taken as they are seen"
        about = worded(f"Pack {pack.name}: {known}.", page=f"With the {pack.name} pack, {known}.")
        return f"{self.seats[DINO_SEAT]} plays the dinosaurs.", about

    def start(self) -> State:
        return start(self.config, self._fixtures)

    def narrate(self, action: Action, seat: int | None) -> str:
        from .views.narration import narrate

        return narrate(action, self.seats)

    def play(self, state: State, action: Action) -> Facts:
        kind = type(action)
        if state.winner and not (state.restating and isinstance(action, Restatement)):
            raise IllegalMove(f"{still_to_come.waiting(state)} Undo to play on.")
        if state.owing and action.ORDINARY and kind not in owed_kinds(state):
            raise Refusal(
                f"Something is owed first. {still_to_come.waiting(state)}",
                Fix("If the table passed over it", "skip"),
            )
        if (state.failed or state.unused) and not self.dealt:
            facts: Facts = self._at_table(state, action)
        else:
            facts = self.rule_of[kind](state, action)
        # Most lines only move a dinosaur, which brings no character to a token or the pad.
        if kind in _DINOSAURS_ONLY and not (state.attacks or state.restating):
            return facts
        followed = settle(state, state.restating and not action.ORDINARY)
        return (*facts, *followed) if followed else facts

    def _at_table(self, state: State, action: Action) -> Facts:
        """Play a line, close the chance to boost an earlier roll, and warn of a lapsed move."""
        failed = state.failed
        unused = () if state.card_closed or state.patchy else state.unused
        facts: Facts = self.rule_of[type(action)](state, action)
        if failed and failed is state.failed and not isinstance(action, a.Barriers | a.Token):
            state.failed = None
        if unused and action.ORDINARY and (state.phase != STEP_3 or state.card_closed):
            return dinosaurs.lapsed(list(unused)), *facts
        return facts

    def advise(self, state: State, action: Action, refusal: Refusal) -> list[str]:
        from .views.remedies import advice

        return advice(state, action, refusal)

    def result(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        humans = range(1, len(self.seats))
        remarks = [still_to_come.ending(state)]
        if self.config.pack.stand_in:
            remarks.append(f"The {self.config.pack.name} pack's decks and goals are stand-ins.")
        winners = (DINO_SEAT,) if state.winner == fates.DINOSAURS_WIN else humans
        return Outcome.won_by(winners, len(self.seats), remarks)

    def turn(self, state: State, action: Action) -> int:
        return state.round + 1 if type(action) is a.Round else state.round

    def gap(self, state: State) -> Facts:
        super().gap(state)
        return restating.gap(state)

    def course(self, state: State) -> Mapping[str, int]:
        left = dict.fromkeys(self.seats[1:], 0)
        for character in state.party:
            left[self.seats[character.seat]] += DECK_SIZE - character.burned
        return left

    def sides(self) -> Sides:
        names = self.config.characters
        roles = (", ".join(names),) if len(self.seats) == 2 else names
        return Sides(("dinosaurs", *("humans",) * len(roles)), (None, *roles))

    def view(self, state: State) -> dict[str, Any]:
        from .views.scene import view

        return view(state)

    def scene(self, state: State) -> Scene:
        from .views.scene import scene

        return scene(state)

    def moves(self, state: State) -> Sequence[Move]:
        from .choices.move_tree import legal_moves

        return legal_moves(state)

    def tap_moves(self, state: State) -> Sequence[Move]:
        from .choices.tap_tree import tap_moves

        return tap_moves(state)

    def conceal_config(self, seat: int | None) -> Config:
        position = self.config.position and standing.seen_by(self.config.position, seat)
        return replace(self.config, viewer=seat, position=position) if self.dealt else self.config

    def reveals(self, action: Action) -> bool:
        return concealment.turns_up(action) or super().reveals(action)

    def random_action(self, state: State, seat: int, random: Random) -> Action:
        if not self.dealt:
            return super().random_action(state, seat, random)
        return whose_turn.any_choice(state, seat, random)

    def hints(self, state: State, seat: int) -> Sequence[Hint]:
        from .bots.hints import hints

        return hints(state, seat)

    def rated_actions(self, state: State, seat: int, every: bool) -> Sequence[tuple[Action, float]]:
        from .bots.hints import rated

        return rated(state, seat)

    # Looking ahead

    def sample_position(self, state: State, chance: Chance) -> tuple["Danger", State]:
        from .bots import sampling

        rules = Danger(sampling.dealable(self.config, state, chance), self.seats, True)
        return rules, sampling.sample(state, rules._fixtures, chance)

    def sampled_stand_ins(self) -> Sequence[str]:
        from .bots.sampling import completed

        made_up = completed(self.config.pack, len(self.seats)).stand_in
        return ("the cards", "the goals") if made_up else ()

    def config_from(self, state: State) -> Config:
        cliffs, fences = (tuple(sorted(edges_in(bits))) for bits in (state.cliffs, state.fences))
        position = standing.standing_of(state)
        return replace(self.config, cliffs=cliffs, fences=fences, position=position)

    def rollout_step(self, state: State, action: Action, chance: Chance) -> bool:
        from .bots.sampling import align_dice

        align_dice(state, action)
        return super().rollout_step(state, action, chance)

    def estimate_chances(self, state: State) -> Sequence[float]:
        from .bots.estimate import estimate

        return estimate(state)

    def note_foreknown(self, state: State, action: Action) -> bool:
        from .bots.sampling import foresee

        return foresee(state, action)

    def note_hindsight(self, state: State, later: Sequence[Action], seat: int | None) -> None:
        from .bots.sampling import look_back

        look_back(state, later, seat)

    def is_pass(self, action: Action) -> bool:
        return type(action) is a.DinoDone or (type(action) is a.Done and not action.replenish)

    def intended_action(self, state: State, action: Action) -> Action:
        from .bots.sampling import intent

        return intent(state, action)
