"""The routes that only read."""

import segno
from starlette.responses import HTMLResponse, Response

from ...engine.analysis.bots import seated_bots
from ...engine.text.errors import Unsupported
from ..model.results import NotedStep, Position
from ..model.statistics import Statistics
from ..model.views import ANYONE, View
from ..render.page import Served, content_policy, record_page
from ..render.pages.play import replay_html
from ..service import asking
from ..service.publishing.browsing import shown_play
from . import choices
from .access.gate import NO_FRAMES
from .access.keys import Place
from .call import Call
from .reviewing.analyses import Analyses, charted, replayed
from .screen import screen


def status(call: Call) -> dict[str, object]:
    holder = {"place": call.place, "guest": call.guest}
    return {"revision": call.store.revision(), "lan": call.site.lan, **holder}


def games(call: Call) -> list[asking.GameRow]:
    discarded, limit = bool(call.whole("discarded")), call.whole("limit")
    return asking.games(call.store, call.filters, discarded=discarded, limit=limit, by_date=True)


def report(call: Call) -> Statistics:
    return asking.stats(call.store, call.path["report"], call.filters, **call.report_options)


def position(call: Call) -> Position:
    return call.view(call.whole("at")).position()


def log(call: Call) -> list[NotedStep]:
    return call.view().story()


def game_screen(call: Call) -> dict[str, object]:
    return screen(call.view(), call.place is not None, call.whole("at"), call.whole("since"))


def moves(call: Call) -> dict[str, object]:
    view, seq = call.view(), call.whole("seq")
    if seq is not None and seq != view.record.log.seq:
        raise call.stale(seq, "The game has moved on. Choose again.")
    listed = choices.listed(view, call.place is not None)
    return choices.listing(view.game, choices.answers(listed, call.query.getlist("via")))


def seats(call: Call) -> list[dict[str, str]]:
    game = call.record.game
    if not game.dealt:
        raise Unsupported("Only a dealt game has a link for each seat.")
    return [
        {"player": name, **_invitation(call, call.site.keys.of(Place(call.number, seat)))}
        for seat, name in enumerate(game.players)
        if seat not in seated_bots(game)
    ]


def guests(call: Call) -> dict[str, str]:
    return _invitation(call, call.site.keys.guest)


def _invitation(call: Call, key: str) -> dict[str, str]:
    link = call.site.link(key)
    return {"link": link, "qr": segno.make_qr(link).svg_data_uri(light="#fff")}


def replay(call: Call) -> Response:
    """In the host's browser it can start work and try a line. Any other copy stands alone."""
    served = None
    if call.guest:
        play = shown_play(call.store, call.number, public=True)
        chart = charted(call, View(call.record, ANYONE, play.game)) if play.game else None
        page = replay_html(play, analysis=chart)
    else:
        view, number = replayed(call), call.number
        if view.game.has_chances and call.browsing and not (call.place or call.whole("saved")):
            asks, tries = f"../../api/games/{number}/analysis", f"../../#/games/{number}/try"
            served = Served(asks, tries, call.player, call.held(Analyses).begun(view))
        page = record_page(view.record, view.game, charted(call, view), served)
    policy = content_policy(served is not None) + NO_FRAMES
    return HTMLResponse(page, headers={"content-security-policy": policy})
