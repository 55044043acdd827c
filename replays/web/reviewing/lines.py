"""A line that is being tried. The page holds it, and sends all of it with each request."""

from msgspec import DecodeError, Struct, json

from ....engine.text.english import excerpt
from ....engine.text.errors import Conflict
from ...model.views import Caller, View
from ...service.reviewing import trying
from ...service.reviewing.trying import TriedLine
from .. import pads
from ..call import Call
from ..refusals import BadRequest
from ..screen import screen
from ..writing import Data, Request, Whole
from .analyses import replayed


class Held(Struct, forbid_unknown_fields=True):
    """`bots` has a kind or null for each seat.

    The line rests on the game's first `known` steps, and `basis` tells if those have changed.
    """

    at: Whole
    seed: Whole
    bots: list[str | None] = []
    steps: list[str] = []
    basis: str = ""
    known: Whole = 0


class Keeping(Request):
    line: Held
    name: str | None = None


def _asked(call: Call) -> Held:
    try:
        return json.decode(call.query.get("line", ""), type=Held)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise BadRequest(f"`line` cannot be read: {excerpt(str(error))}") from None


def _known(call: Call, held: Held) -> View:
    """The game as it was when the line was begun, so that playing on does not draw it anew."""
    view, known = replayed(call), max(held.at, held.known)
    if not held.basis:
        return view
    if known <= view.game.step:
        view = View(view.record, view.caller, view.game.at(known))
        if view.fingerprint == held.basis:
            return view
    raise Conflict("The game has changed since this line was begun. Start it again.")


def _resumed(view: View, held: Held) -> TriedLine:
    kinds = {seat: kind for seat, kind in enumerate(held.bots) if kind}
    return TriedLine.of(view, held.at, held.seed).resumed(held.steps).seated(kinds)


def _line(call: Call) -> TriedLine:
    held = _asked(call)
    return _resumed(_known(call, held), held)


def show(call: Call) -> Data:
    """The line after `play`. One that is to `begin` with some actions is dealt to allow them."""
    held = _asked(call)
    view, remark = _known(call, held), ""
    if text := call.query.get("begin"):
        line, remark = TriedLine.beginning(view, held.at, held.seed, text)
    else:
        line = _resumed(view, held)
    if text := call.query.get("play"):
        line = line.played(text)
    game = line.view.game
    bots = [line.bots.get(seat) for seat in range(len(game.players))]
    return screen(line.view, False, None, None) | {
        "held": Held(line.at, line.seed, bots, line.lines(), view.fingerprint, view.game.step),
        "start": line.start,
        "remark": remark,
    }


def level(call: Call) -> Data:
    return pads.level_in(call, _line(call).view)


def why_not(call: Call) -> dict[str, str]:
    return pads.why_not_in(call, _line(call).view)


def chances(call: Call) -> Data:
    line = _line(call)
    found = line.view.game.chances()
    return {"chances": found, "note": line.note(found)}


def keep(call: Call) -> Data:
    body = call.body(Keeping)
    line = _resumed(_known(call, body.line), body.line)
    receipt = trying.keep(call.store, line, Caller(event_id=body.id, remote=True), body.name)
    return {"id": receipt.record.number, "messages": receipt.messages}
