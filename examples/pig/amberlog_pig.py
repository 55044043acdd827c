"""Pig: roll as often as you dare, but a 1 loses the turn's points. The first to 100 wins."""

from dataclasses import dataclass

from amberlog.engine import IllegalMove, Move, Outcome, Roll, Ruleset
from amberlog.events import Action

GOAL = 100


class Throw(Action, frozen=True):
    TYPE = "pig.roll"
    face: int | None = None


class Hold(Action, frozen=True):
    TYPE = "pig.hold"


@dataclass
class State:
    banked: list[int]
    at_risk: int = 0
    turns: int = 0
    throws: int = 0


class Pig(Ruleset):
    name = "pig"
    title = "Pig"
    players = range(2, 7)
    actions = (Throw, Hold)

    def start(self):
        return State([0] * len(self.seats))

    @classmethod
    def parse(cls, words):
        if words.verb({"roll": "roll FACE", "hold": "hold"}) == "hold":
            return Hold()
        return Throw(None if words.done else words.integer(1, 6, "a face"))

    def format(self, action):
        return "hold" if isinstance(action, Hold) else f"roll {action.face or ''}".strip()

    def apply(self, state, action):
        seat = self.actor(state, action)
        if self.result(state):
            raise IllegalMove("The game is over.")
        if isinstance(action, Hold):
            if not state.at_risk:
                raise IllegalMove(f"{self.seats[seat]} has nothing to hold yet. Roll first.")
            state.banked[seat] += state.at_risk
            state.at_risk, state.turns = 0, state.turns + 1
            return []
        if action.face not in range(1, 7):
            raise IllegalMove("Say what the die showed, as in `roll 4`.")
        state.throws += 1
        state.at_risk += action.face
        if action.face == 1:
            state.at_risk, state.turns = 0, state.turns + 1
        return [Roll(seat, sides=6, face=action.face)]

    def result(self, state):
        return Outcome.by_score(state.banked) if max(state.banked) >= GOAL else None

    def actor(self, state, action):
        return state.turns % len(self.seats)

    # The rest is optional: first for `show`, `moves` and `undo --turn`, then for dealt games.

    def turn(self, state, action):
        return state.turns + 1

    def scores(self, state):
        return state.banked

    def waiting(self, state):
        return f"{self.seats[self.actor(state, None)]} to roll, with {state.at_risk} at risk."

    def moves(self, state):
        rolls = ["roll"] if self.dealt else [f"roll {face}" for face in range(1, 7)]
        lines = [*rolls, "hold"] if state.at_risk else rolls
        return [] if self.result(state) else [Move(line) for line in lines]

    def awaited(self, state):
        return [self.actor(state, None)]

    def deal(self, state, action, chance):
        rolled = isinstance(action, Throw)
        return Throw(1 + chance.below(6, "die", state.throws)) if rolled else action

    def has_outcome(self, action):
        return isinstance(action, Throw) and action.face is not None
