"""Trying a line: playing on from any step in memory, and keeping that as a fork if it is wanted."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from random import Random

from msgspec.structs import replace

from ....engine.analysis import bots
from ....engine.play.game import Game
from ....engine.play.guarding import contained
from ....engine.play.setup import BOTS, opening_headers, set_up
from ....engine.text.english import excerpt, listing
from ....engine.text.errors import BadInput, IllegalMove, MalformedMove, MoveError
from ....engine.text.quoting import quote, split_actions
from ....engine.text.seats import name_key
from ....engine.text.shells import shell_line
from ...editing.start import add_game, opening_events
from ...formats.amber import GameText
from ...model.bots.lines import Tried
from ...model.queries import GameRef
from ...model.record import Record
from ...model.stamps import new_id
from ...model.views import Caller, Receipt, View, step_rows
from ...store.store import Store
from .. import WrongUsage
from ..analysing import note_on
from ..looking import look
from .line_game import LineGame

_DEALS_TRIED = 60
_ONE_DRAW = "They hold for this draw of what the record leaves unknown. Another may differ widely."


class TriedLine:
    """Play after step `at` of `parent`. It never changes, so undo is going back to an earlier one.

    `game` is a dealt copy, whose steps after `start` are the line's own.
    """

    def __init__(self, parent: Record, at: int, seed: int, game: Game, start: int) -> None:
        self.parent, self.at, self.seed, self.game, self.start = parent, at, seed, game, start

    @classmethod
    def of(cls, view: View, at: int | None, seed: int) -> "TriedLine":
        """All that `view` does not hold is drawn by `seed`, so the line has none of its secrets."""
        at = view.game.step if at is None else at
        # The game itself may have been dealt by the same small number.
        own_seed = Random(f"line/{seed}").getrandbits(63)
        with contained("The rules fail with {}."):
            dealt = view.game.dealt_copy(own_seed, at)
            game = LineGame.from_setup(dealt.setup, dealt.players, dealt.actions)
        if game.finished:
            raise IllegalMove(f"The game is over after step {at}. Try a line from an earlier step.")
        return cls(view.record, at, seed, game, game.step).seated({})

    @classmethod
    def allowing(cls, view: View, at: int | None, seed: int, text: str) -> "TriedLine":
        """The first from `seed` on in which `text` can be played as far as its first outcome.

        If none allows that, it is the one that allows the most, whose refusal is the most telling.
        """
        lines, best = split_actions(text), cls.of(view, at, seed)
        most = best._allowed(lines)
        for other in range(seed + 1, seed + _DEALS_TRIED):
            if most == len(lines) or not best.drawn:
                break
            line = cls.of(view, at, other)
            if (allowed := line._allowed(lines)) > most:
                best, most = line, allowed
        return best

    def _allowed(self, lines: Sequence[str]) -> int:
        """Whatever follows an outcome counts, so that no deal is chosen for its luck."""
        game = self.game.copy()
        for index, line in enumerate(lines):
            try:
                stated = game.notation.parse(line)
                if game.rules.has_outcome(game.offer(stated).action):
                    break
            except MalformedMove:
                break
            except MoveError:
                return index
        return len(lines)

    @classmethod
    def beginning(cls, view: View, at: int, seed: int, text: str) -> tuple["TriedLine", str]:
        """A line that is dealt so that it can begin with `text`; or an empty one, and why."""
        line = cls.allowing(view, at, seed, text)
        try:
            return line.played(text), ""
        except MoveError as error:
            return line, f"That turn cannot be played here. {error}"

    @property
    def drawn(self) -> bool:
        """Whether it starts from a position that was partly made up."""
        return self.start == 0 and self.game.setup.config != self.parent.game.setup.config

    def note(self, chances: Mapping[str, float]) -> str:
        """What its `chances` rest on. A dealt game draws only secrets, which they ignore."""
        note = note_on(self.game, [chances])
        return f"{note} {_ONE_DRAW}" if self.drawn and not self.parent.game.dealt else note

    @property
    def bots(self) -> dict[int, str]:
        return bots.seated_bots(self.game)

    def _with(self, game: Game) -> "TriedLine":
        return TriedLine(self.parent, self.at, self.seed, game, self.start)

    def seated(self, kinds: Mapping[int, str]) -> "TriedLine":
        """With bots in these seats and no others. They play until a person is next."""
        if unknown := [kind for kind in kinds.values() if kind not in BOTS]:
            raise BadInput(f"There is no bot {excerpt(unknown[0])}, only {listing(BOTS)}.")
        game = self.game.copy()
        seats = (replace(seat, bot=kinds.get(n)) for n, seat in enumerate(game.setup.seats))
        game.setup = replace(game.setup, seats=tuple(seats))
        bots.answer(game)
        return self._with(game)

    def bots_named(self, named: Sequence[str], command: str) -> dict[int, str]:
        """Each is `PLAYER` or `PLAYER=KIND`, as typed after `command`."""
        players, kinds = self.game.players, {}
        for text in named:
            who, _, kind = (part.strip() for part in text.partition("="))
            if who.lower() in BOTS and name_key(who) not in players.by_key:
                example = shell_line(command, f"{players[-1]}={who.lower()}")
                raise BadInput(f"{who} is a kind of bot. Say whose seat it takes: {example}")
            kinds[players.seat_of(who)] = kind.lower() or BOTS[0]
        return kinds

    def played(self, text: str) -> "TriedLine":
        """After each of the actions in `text`, the bots answer."""
        game, lines = self.game.copy(), split_actions(text) or [text]
        for index, line in enumerate(lines, 1):
            try:
                game.play(line, seat=self.seat)
            except MoveError as error:
                if len(lines) == 1:
                    raise
                where = f"Action {index} of {len(lines)}, `{excerpt(line)}`"
                raise type(error)(f"{where}: {error}") from None
            bots.answer(game)
        return self._with(game)

    def lines(self) -> list[str]:
        """Its own steps in the notation, with their outcomes and the bots' secrets."""
        return [self.game.notation.format(step.action) for step in self.game.steps[self.start :]]

    def resumed(self, lines: Sequence[str]) -> "TriedLine":
        """With what `lines` gave put back, which spares the bots thinking it all out again."""
        game = self.game.copy()
        for line in lines:
            game.apply(game.deal(game.notation.parse(line)))
        return self._with(game)

    @property
    def seat(self) -> int | None:
        """The one person among bots, who sees only their own secrets. Otherwise all is shown."""
        people = [seat for seat in range(len(self.game.players)) if seat not in self.bots]
        return people[0] if len(people) == 1 and not self.game.finished else None

    @cached_property
    def view(self) -> View:
        """As if it were a stored game."""
        parent, game = self.parent, self.game
        events = opening_events(GameText(game, {}, fork=parent.uuid), game.setup, new_id())
        caller = Caller(reveal=True) if self.seat is None else Caller(game.players[self.seat])
        return View.of(Record(parent.number, events, parent.roster, game), caller)

    def summary(self, kept: Receipt | None = None) -> Tried:
        game = self.view.game
        chances = game.chances()
        return Tried(
            id=self.parent.number,
            at=self.at,
            seed=self.seed,
            steps=step_rows(game, self.start),
            status=self.view.status,
            waiting=game.waiting,
            winners=game.winners,
            scores=game.scores,
            state=game.state,
            chances=chances,
            note=self.note(chances),
            kept=kept.record.number if kept else None,
        )


def keep(store: Store, line: TriedLine, caller: Caller, name: str | None = None) -> Receipt:
    """Store the line as a dealt fork, with its bots in their seats."""
    headers = {"Date": date.today().isoformat()} | ({} if name is None else {"Name": quote(name)})
    _, details = set_up(opening_headers("fork", [], free=True) | headers)
    notes = [(line.start, f"A line tried after step {line.at} of the game that this forks.")]
    receipt = add_game(store, caller, GameText(line.game, details, notes, fork=line.parent.uuid))
    receipt.messages = [
        f"Kept as game {receipt.record.number}, "
        f"a fork of game {line.parent.number} after step {line.at}."
    ]
    return receipt


def try_line(
    store: Store,
    game: GameRef,
    caller: Caller,
    action: str = "",
    *,
    at: int | None = None,
    bots: Sequence[str] = (),
    seed: int | None = None,
    keeping: bool = False,
    name: str | None = None,
) -> tuple[TriedLine, Receipt | None]:
    """A whole line at once. If bots have every seat, they take over after `action`.

    With no `seed`, it takes the first that allows `action`.
    """
    if name is not None and not keeping:
        raise WrongUsage("`name` is for the fork that `keep` makes.")
    view = look(store, game, caller)
    line = TriedLine.allowing(view, at, 0, action) if seed is None else TriedLine.of(view, at, seed)
    kinds = line.bots_named(bots, "--bot")
    if action and len(kinds) == len(line.game.players):
        line = line.played(action).seated(kinds)
    else:
        line = line.seated(kinds).played(action) if action else line.seated(kinds)
    return line, keep(store, line, Caller(), name) if keeping else None
