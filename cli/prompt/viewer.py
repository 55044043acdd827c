"""What the full-screen replay shows. It works on a game that was read once, and holds no lock."""

import asyncio
from collections.abc import Iterable

from ...engine.play.game import Game
from ...replays.model.bots.analyses import TurningPoint
from ...replays.model.views import Caller, View
from ...replays.render.chances import findings
from ...replays.render.spans import FAINT, Line
from ...replays.render.terminal import scene as terminal
from ...replays.render.terminal.chances import draw_chances, in_brief
from ...replays.render.text import printable
from ..terminal.wording import heading
from . import screen
from .reviewing import BETTER, Review

SECONDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
_STORY_ROWS = 3
_PRESS_A = "Press a to find the turning points."
_FOOTER = "←→ step  ↑↓ {turn}  n p key moment  space play  v view  ? help  q quit"
_REVIEW_FOOTER = "←→ step  ↑↓ {turn}  c chart  {review}  t try a line  ? help  q quit"
_KEYS = (
    ("→ ←  or  l h", "one step on or back"),
    ("↓ ↑  or  j k", "one {turn} on or back"),
    ("n p", "the next or previous key moment or note"),
    ("Home End  or  g G", "the set-up, or the last step"),
    ("a number, Enter", "go to that step"),
    ("Space", "play or pause; + and - change the speed"),
    ("v", "the next player's view; it asks before it shows a secret of a game in play"),
    ("a", "find the turning points, which takes some seconds; then ] and [ go to each"),
    ("c", "the chart of chances, and all the turning points"),
    ("b", "at a mistake, the better turn on the board"),
    ("t", "try a line from here, or from the better turn; the game is not touched"),
    ("PgDn PgUp", "scroll, if the board or the notes do not fit"),
    ("q", "quit"),
)


class Viewer:
    """Where the replay stands, and whose view of the game it shows."""

    def __init__(self, view: View, step: int) -> None:
        self.record, self.step, self._reveal = view.record, step, view.caller.reveal
        self.number = ""
        """The digits typed so far of a step to go to."""
        self.asking = self.helping = self.charting = False
        self.better: TurningPoint | None = None
        """The mistake whose better turn is on the board."""
        self.heading_for: bool | None = None
        """Whether `]` or `[` is waiting for the analysis to end."""
        self.message, self._noted = "", False
        self._reviews: dict[int | None, Review] = {}
        self.scroll, self.speed = 0, SECONDS.index(1.0)
        self.playing: asyncio.Task[None] | None = None
        self._secrets_wanted = self._reveal or not view.record.has_live_secrets
        self._look(view.seat)

    def _look(self, seat: int | None) -> None:
        self.seat = seat
        name = None if seat is None else self.record.seats[seat]
        view = View.of(self.record, Caller(name, self._reveal and seat is None))
        self.seen, self.story = view.game, {step.step: step for step in view.story()}
        self._shown = self.seen.at(self.step)
        # Once no secret is left, every view has the review of the whole game.
        whose = seat if self.record.has_live_secrets else None
        reviewed = view if whose == seat else View.of(self.record)
        self.review = self._reviews.setdefault(whose, Review(reviewed))

    def stop_reviews(self, wait: bool = False) -> None:
        for review in self._reviews.values():
            review.stop(wait)

    def analyse(self) -> None:
        if self.review.analysed:
            self.charting = True
        else:
            self.review.analyse()

    def announce(self) -> None:
        """The review has more to show. What the figures rest on is said only with the first."""
        if analysis := self.review.analysis:
            said = [findings(analysis)] if self.review.analysed else []
            self.message = " ".join(said if self._noted else [*said, analysis.note])
            self._noted = True
        if self.review.analysed and self.heading_for is not None:
            forward, self.heading_for = self.heading_for, None
            self.to_turning_point(forward)

    def show_better(self) -> None:
        self.better = self.review.mistake_at(self.step)
        if self.better:
            return
        if not self.review.analysed:
            self.message = "No mistake is marked yet." if self.review.running else _PRESS_A
        elif any(point.better for point in self.review.points):
            self.message = "No mistake is marked here. ] and [ go to the turning points."
        else:
            self.message = "No mistake was found in this game."

    @property
    def game(self) -> Game:
        """The position on show. Going on is cheaper than folding again."""
        if self._shown.step > self.step:
            self._shown = self.seen.at(self.step)
        for step in self.seen.steps[self._shown.step : self.step]:
            self._shown.apply(step.action)
        return self._shown

    def go(self, step: int) -> None:
        self.step, self.scroll = max(0, min(step, self.seen.step)), 0

    def jump(self, stops: Iterable[int], forward: bool) -> None:
        """To the nearest of `stops` in that direction, or else all the way."""
        if forward:
            self.go(min((stop for stop in stops if stop > self.step), default=self.seen.step))
        else:
            self.go(max((stop for stop in stops if stop < self.step), default=0))

    def turn_ends(self) -> list[int]:
        steps = self.seen.steps
        return [a.number for a, b in zip(steps, steps[1:], strict=False) if a.turn != b.turn]  # noqa: RUF007

    def key_moments(self) -> list[int]:
        noted = [number for number, step in self.story.items() if step.key or step.notes]
        return noted + self.turning_points()

    def turning_points(self) -> list[int]:
        return [point.step for point in self.review.points]

    def to_turning_point(self, forward: bool) -> None:
        if any(at > self.step if forward else at < self.step for at in self.turning_points()):
            self.jump(self.turning_points(), forward)
        elif self.review.analysed:
            self.message = f"There is no {'later' if forward else 'earlier'} turning point."
        elif self.review.running:
            self.message, self.heading_for = "It will go there once they are found.", forward
        else:
            self.message = _PRESS_A

    def _next_seat(self) -> int | None:
        seat = 0 if self.seat is None else self.seat + 1
        return seat if seat < len(self.record.seats) else None

    def switch_view(self, confirmed: bool = False) -> None:
        self._secrets_wanted |= confirmed
        self.asking = not self._secrets_wanted and self._next_seat() is not None
        if not self.asking:
            self._look(self._next_seat())

    def draw(self, width: int, height: int) -> list[Line]:
        game, turn, rows = self.game, self.seen.turn_word, height - 2
        title, whereabouts = heading(self.record), self._whereabouts(game)
        if self.helping:
            upper = screen.table([(key, does.format(turn=turn)) for key, does in _KEYS], width)
            lower: list[Line] = []
        elif self.charting and (analysis := self.review.analysis):
            upper, lower = [*draw_chances(analysis, self.step, width), []], []
            upper += self.review.listed(width)
        else:
            chart = self._chart(width, rows)
            upper, lower = self._position(game, width, rows - len(chart))
            upper = chart + upper
            if (analysis := self.review.analysis) and not chart:
                room = width - len(f" Chance:   {whereabouts} ")
                title = f"Chance: {in_brief(analysis, self.step, room)}"
        hidden = max(len(upper) + len(lower) - rows, 0)
        self.scroll = min(self.scroll, hidden)
        if not self.scroll:
            # The step matters more than the last panels do.
            upper = upper[: max(rows - len(lower), rows * 2 // 3)]
        top = screen.bar(title, whereabouts, width)
        footer = screen.clipped(self._footer(turn, hidden > self.scroll), width)
        return [top, *screen.padded([*upper, *lower][self.scroll :], rows), footer]

    def _position(self, game: Game, width: int, height: int) -> tuple[list[Line], list[Line]]:
        """The board; and this step, after as many earlier ones as there is room for."""
        step, spots = self.story.get(self.step), game.spots()
        now = screen.told(step, width, "bold") if step else [[("bold", "0. Set-up.")]]
        if (point := self.better) and point.better:
            game, spots = self.seen.at(point.step - 1), tuple(point.better.spots)
            told = f"Instead of step {point.step}: {point.better.text}"
            now = screen.wrapped(told, width, BETTER, 4)
        elif not (points := self.review.told(self.step, width, in_full=True)):
            now += screen.wrapped(game.waiting, width, FAINT)
        else:
            now += points
        now += screen.wrapped(self.message, width, screen.CAUTION) if self.message else []
        board = terminal.draw(
            game.scene(), width=width, highlight=spots, height=height - _STORY_ROWS
        )
        room = max(height - len(board) - len(now), 0)
        before = range(max(self.step - room, 0), self.step)
        earlier = [
            line
            for number in before
            if number in self.story
            for line in (
                *screen.told(self.story[number], width, FAINT),
                *self.review.told(number, width, in_full=False),
            )
        ]
        lines = screen.padded([], room) + earlier
        return board, [*lines[len(lines) - room :], *now]

    def _chart(self, width: int, height: int) -> list[Line]:
        """Nothing if the board needs the room: that of the set-up, so that it does not flicker."""
        if not (analysis := self.review.analysis):
            return []
        chart = draw_chances(analysis, self.step, width)
        least = terminal.draw(self.seen.at(0).scene(), width=width, height=1)
        return chart if len(chart) + len(least) + _STORY_ROWS <= height else []

    def _whereabouts(self, game: Game) -> str:
        turn = game.steps[-1].turn if game.steps else None
        parts = [f"step {self.step} of {self.seen.step}"]
        parts += [f"{game.turn_word} {turn}"] if turn else []
        if self.seat is not None:
            parts.append(f"as {self.record.seats[self.seat]}")
        elif self.record.has_live_secrets:
            parts.append("all secrets" if self._reveal else "public view")
        return " · ".join(parts)

    def _footer(self, turn: str, more: bool) -> Line:
        if self.asking:
            return [(screen.BAD, "This game is not over. Show players' secrets? y or n")]
        if self.number:
            return [("bold", f"Go to step {self.number}"), (FAINT, "  Enter goes, Esc cancels")]
        if self.playing:
            return [("", f"Playing, {SECONDS[self.speed]:g} s a step.  + - speed  space pause")]
        if progress := self.review.progress:
            return [(screen.CAUTION, printable(progress))]
        keys = _REVIEW_FOOTER if self.seen.has_chances else _FOOTER
        review = "] [ turning point" if self.review.points else "a analyse"
        if self.better:
            keys = "The better turn is starred.  t tries it  any other key goes back"
        elif self.charting:
            keys = "{review}  c or Esc the board"
        elif self.review.mistake_at(self.step):
            review = "b better turn"
        keys = keys.format(turn=turn, review=review)
        return [(screen.CAUTION, "PgDn more " if more else ""), (FAINT, keys)]
