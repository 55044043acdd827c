"""The game in a line, whose refusals suit someone who asked for no dealt game and has no seat."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ....engine.play.fold import Step, is_common
from ....engine.play.game import Game
from ....engine.text.audience import worded
from ....engine.text.errors import IllegalMove, MoveError
from ....events.envelope import Action


@contextmanager
def _reworded() -> Iterator[None]:
    try:
        yield
    except MoveError as error:
        raise type(error)(re.sub(r"\b([Aa]) dealt game\b", r"\1 line", str(error))) from None


class LineGame(Game):
    def deal(self, action: Action) -> Action:
        with _reworded():
            return super().deal(action)

    def apply(self, action: Action) -> Step:
        with _reworded():
            return super().apply(action)

    def offer(self, stated: Action, seat: int | None = None) -> Step:
        """With no `seat` every card is on show, so a refusal has nothing to hide."""
        if not is_common(stated) and self.rules.has_outcome(stated):
            meant = self.rules.intended_action(self.position, stated)
            instead = "" if meant == stated else worded(f": `{self.notation.format(meant)}`")
            raise IllegalMove(
                f"Amberlog rolls and draws in a line, so leave the outcome out{instead}."
            )
        return self.apply(self.deal(stated)) if seat is None else super().offer(stated, seat)

    def _secret_refusal(self) -> MoveError:
        return IllegalMove("That does not agree with a card that a bot holds.")
