"""The prompt, for a line that is being tried. It is held in memory until `keep`."""

import re
import shlex
from contextlib import ExitStack
from functools import partial

from ...engine.play.setup import BOTS
from ...engine.text.english import count, listing
from ...engine.text.errors import BadInput, IllegalMove
from ...engine.text.quoting import unquote
from ...replays.model.views import ANYONE, View
from ...replays.service.looking import Store
from ...replays.service.reviewing.trying import TriedLine, keep
from ..terminal.wording import chances_line
from .app import Prompt
from .commands import COMMANDS, HELP, Command, Reply, alone, show_help
from .session import PromptSession

_WELCOME = "Nothing is stored. `bots` gives you opponents, `keep` makes a fork, and q leaves."
_HELP = (
    ("bots [KIND]", f"bots take every seat but the one to play; the kinds are {listing(BOTS)}"),
    ("bots PLAYER[=KIND]…", "they take these seats; `bots all` plays it out, `bots none` stops"),
    ("undo [N]", "take back your last line and the bots' answer, or more; u for short"),
    ("redo", "restore what the last undo took back"),
    ("keep [NAME]", "store the line as a fork, and leave"),
    *(row for row in HELP if row[0].split()[0] in ("show", "moves", "hint", "log")),
    ("quit", "leave, and forget the line; also q or Ctrl-D"),
)


class LineSession(PromptSession):
    """Its `history` has the line as it stood after each thing that the user did."""

    def __init__(self, store: Store, history: list[TriedLine]) -> None:
        self.store, self._opened = store, ExitStack()
        self.history = history
        self.undone: list[TriedLine] = []
        self.parting = "The line was not kept."
        self.seat = None
        self.show(self.line.start)

    @property
    def line(self) -> TriedLine:
        return self.history[-1]

    def show(self, fresh: int) -> None:
        view, self.fresh = self.line.view, fresh
        self._asked = view.caller
        self._show(view.record, view)
        self.chances = self.seen.chances()

    def _viewer(self, whole: View) -> tuple[int | None, int | None]:
        return self.line.seat, None

    @property
    def heading(self) -> str:
        return f"Trying a line after step {self.line.at} of game {self.line.parent.number}"

    @property
    def status(self) -> str:
        return f"{super().status} {'' if self.seen.finished else chances_line(self.chances)}"

    def go_on(self, line: TriedLine) -> None:
        before = self.line.game.step
        self.history.append(line)
        self.undone.clear()
        self.show(before)

    def play(self, text: str) -> None:
        self.go_on(self.line.played(text))

    def watch(self) -> None:
        """Nobody else can write to it."""


def run_line(store: Store, *history: TriedLine, remark: str = "") -> str:
    """Play on from the last of `history` until the user leaves. It says what became of the line."""
    session = LineSession(store, list(history))
    Prompt(session, _COMMANDS).run(remark or f"{_WELCOME} {session.line.note(session.chances)}")
    return session.parting


def _bots(session: LineSession, text: str) -> Reply:
    line, word = session.line, text.lower()
    seats = range(len(line.game.players))
    if line.game.finished:
        raise IllegalMove("This line is over. `undo` goes back.")
    if word == "none":
        kinds = {}
    elif word in ("", *BOTS):
        yours = line.game.awaited[:1] if line.seat is None else [line.seat]
        kinds = {seat: word or BOTS[0] for seat in seats if seat not in yours}
    elif hit := re.fullmatch(r"all(?:[\s=]+(\w+))?", word):
        kinds = dict.fromkeys(seats, hit[1] or BOTS[0])
    else:
        try:
            kinds = line.bots_named([each.rstrip(",") for each in shlex.split(text)], "bots")
        except ValueError:
            raise BadInput("A quote is not closed.") from None
    session.go_on(line.seated(kinds))
    if session.line.game.step > line.game.step:
        return Reply()  # Their moves need the room.
    names = listing(line.game.players[seat] for seat in kinds)
    return Reply(f"Bots play for {names}." if kinds else "You play every seat.")


def _undo(session: LineSession, text: str) -> Reply:
    if not re.fullmatch("([1-9][0-9]{0,5})?", text):
        raise BadInput("In a line, write: undo [N]")
    if len(session.history) == 1:
        return Reply("This is where the line begins.")
    before = session.line.game.step
    for _ in range(min(int(text or 1), len(session.history) - 1)):
        session.undone.append(session.history.pop())
    session.show(session.line.game.step)
    taken = before - session.line.game.step
    return Reply(f"Undid {count(taken, 'step') if taken else 'the change of bots'}.")


def _redo(session: LineSession, text: str) -> Reply:
    alone("redo", text)
    if not session.undone:
        raise IllegalMove("There is nothing to redo.")
    before = session.line.game.step
    session.history.append(session.undone.pop())
    session.show(before)
    return Reply()


def _keep(session: LineSession, text: str) -> Reply:
    receipt = keep(session.store, session.line, ANYONE, unquote(text) or None)
    session.parting = " ".join(receipt.messages)
    return Reply(quit=True)


def _stored_only(session: LineSession, text: str) -> Reply:
    raise BadInput("That is for a stored game. `keep` makes one of this line.")


_COMMANDS: dict[str, Command] = {
    **COMMANDS,
    **dict.fromkeys(("amend", "revert", "note"), _stored_only),
    "bots": _bots,
    "undo": _undo,
    "redo": _redo,
    "keep": _keep,
    "help": partial(show_help, rows=_HELP),
}
