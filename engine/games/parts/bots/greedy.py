"""Hints: the legal moves, ranked by a look at the splits within reach. Values are about points."""

from collections.abc import Iterator

from .....events import parts
from .....events.envelope import Action
from ....rules.moves import Hint
from ....text.english import count, listing
from ..notation.actions import GRAMMAR
from ..rules import leader
from ..rules.chisels import holds_slab_together
from ..rules.effects import card_outcome
from ..rules.fixtures import Fixtures
from ..rules.fossils import wild_pieces
from ..rules.restating import fault
from ..rules.slab import Gap, Slab, write_cells
from ..rules.state import State
from ..rules.turns import SHARPENED, awaited, halves, on_offer
from ..views.moves import playable_cards
from .cuts import SLIGHT, Cut, Cuts
from .memory import remembered
from .worth import best_share, hope_on, slab_worths, tile_worths

Rated = tuple[Action, float, str]
"""An action, its value, and why."""

_AMBER = 1.3
"""An amber scores 1, and might buy something better later."""
_FIRST = 100
"""Added to what costs nothing and should be done before the turn's chisels."""
# Chisels are ranked down to this share of the best one's value. Only `_ALL` get their reasons.
_BEST, _LIKELY, _ALL = 1.0, 0.6, 0.0


def hints(fixtures: Fixtures, state: State, seat: int) -> list[Hint]:
    rated = [
        Hint(GRAMMAR.write(action, fixtures.names), round(value, 2), why)
        for action, value, why in _rated(fixtures, state, seat, _ALL)
    ]
    return sorted(rated, key=lambda hint: -hint.value)


@remembered
def ranked_actions(
    fixtures: Fixtures, state: State, seat: int, every: bool
) -> list[tuple[Action, float]]:
    rated = _rated(fixtures, state, seat, _LIKELY if every else _BEST)
    return [(action, round(value, 2)) for action, value, _ in rated]


def _rated(fixtures: Fixtures, state: State, seat: int, down_to: float) -> Iterator[Rated]:
    if state.restating and fault(fixtures, state):
        return
    yield from _wilds(fixtures, state, seat)
    if seat != awaited(state) or state.owed == "over":
        return
    if state.owed:
        yield from {"recall": _recalls, "half": _halves}.get(state.owed, _takes)(fixtures, state)
        return
    cuts = Cuts(fixtures, state)
    yield (parts.End(), 0, "spends nothing more")
    yield from _chisels(fixtures, state, cuts, down_to)
    yield from _cards(fixtures, state, cuts)
    if leader.can_pay(state):
        yield from _purchases(fixtures, state, cuts, down_to != _BEST)


def _wilds(fixtures: Fixtures, state: State, seat: int) -> Iterator[Rated]:
    player = state.players[seat]
    late = state.slab.bit_count() <= 8
    for piece in wild_pieces(fixtures, player):
        species = fixtures.box.species_of[piece]
        others = (other for other in fixtures.box.pieces[species.name] if other != piece)
        gain = species.points + 1 - species.pieces
        worthwhile = late or 2 * species.points >= max(
            s.points for s in fixtures.config.pack.species
        )
        if (
            species.pieces > 1
            and gain > 0
            and worthwhile
            and all(p in player.tiles for p in others)
        ):
            action = parts.Wild(seat, piece)
            yield (action, _FIRST + gain, f"completes a {species.name}")


def _chisels(fixtures: Fixtures, state: State, cuts: Cuts, down_to: float) -> Iterator[Rated]:
    sharp, slab = state.players[state.active].sharp, fixtures.slab
    unranked, top = cuts.affordable(), 0.0
    for cut in cuts.ranked(sharp) if unranked else ():
        promise = SLIGHT + cut.promise(sharp)
        if round(promise, 2) < down_to * top:
            if down_to == _BEST:
                return
            break
        if not (wanted := cut.missing & unranked):
            continue
        unranked ^= wanted
        # A last sharp chisel is better kept for the best cut than spent on another.
        kept = sharp <= state.keep and cut is not cuts.best and cut.cost > sharp
        value = -SLIGHT if kept else promise
        top = max(top, round(value, 2))
        for gap in slab.gaps_in(wanted):
            why = _why_chisel(slab, cut, gap) if down_to == _ALL else ""
            yield (parts.Chisel(gap.name), value, why)
    for gap in slab.gaps_in(unranked):
        yield (parts.Chisel(gap.name), -1 if cuts.best else SLIGHT, "is far from any split")


def _why_chisel(slab: Slab, cut: Cut, gap: Gap) -> str:
    tiles = "the tile" if cut.tiles == 1 else f"{cut.share} of the {cut.tiles} tiles"
    share = f"{tiles} at {write_cells(slab.names(cut.part))}"
    crack = [each.name for each in slab.gaps_in(cut.missing)]
    place = crack.index(gap.name)
    rest = crack[place + 1 :] + crack[:place]
    if not rest:
        return f"splits, for {share}"
    more = rest if len(rest) <= 3 else [*rest[:2], f"{len(rest) - 2} more"]
    return f"with {listing(more)}, wins {share}"


def _finishes(cut: Cut | None, sharp: int, more: int) -> float:
    """The gain of the cut, if `more` sharp chisels are what it lacks this turn."""
    return cut.gain if cut and sharp < cut.cost <= sharp + more else 0


def _purchases(fixtures: Fixtures, state: State, cuts: Cuts, every: bool) -> Iterator[Rated]:
    player, price = state.players[state.active], leader.price(state) * _AMBER
    best = cuts.best
    if leader.can_sharpen(state):
        more = min(player.dull, leader.SHARPENED_BY_PURCHASE)
        value = _finishes(best, player.sharp, more) / 2
        if not value and (later := next(cuts.ranked(0), None)):
            value = more * later.promise(0)
        yield (parts.BuySharpen(), value - price, f"gives {count(more, 'more chisel')}")
    if not state.norocks and best:
        saved = best.cost - best.missing.bit_count()
        value = _finishes(best, player.sharp, saved) / 2
        yield (parts.BuyNoRocks(), value - price, f"saves {count(saved, 'chisel')} on the best cut")
    worth = tile_worths(fixtures, hope_on(state.slab), tuple(player.tiles))
    for tile in sorted(set(filter(None, state.leader))):
        if (gain := worth[tile] - price - 1) > -SLIGHT or every:
            yield (parts.BuyLeader(tile), gain, f"gets {tile}, worth about {worth[tile]:.0f}")
    bits = fixtures.slab.cells
    wanted = sum([bits[cell] for cell, tile in state.faces.items() if worth[tile] - price - 1 > 0])
    for cell in fixtures.slab.names(wanted & state.slab):
        if not holds_slab_together(fixtures, state, bits[cell]):
            gain = worth[tile := state.faces[cell]] - price - 1
            # It beats the same tile from the Field Leader, by keeping it from the others.
            why = f"gets the {tile} at {cell}, worth about {worth[tile]:.0f}"
            yield (parts.BuySlab(cell), gain + 0.1, why)


def _cards(fixtures: Fixtures, state: State, cuts: Cuts) -> Iterator[Rated]:
    seat = state.active
    before = state.players[seat]
    for name in playable_cards(fixtures, state, seat) if before.cards else ():
        trial = card_outcome(fixtures, state, seat, name)
        after = trial.players[seat]
        gain = float(after.amber - before.amber + after.sharp - before.sharp)
        gain += min(trial.discount - state.discount, leader.price(state))
        if trial.norocks and not state.norocks and (best := cuts.best):
            gain += min(before.sharp, best.cost - best.missing.bit_count())
        action = parts.Card(seat, name)
        why = f"gains about {gain:.0f} in amber and chisels" if gain > 0 else "is better kept"
        yield (action, _FIRST + gain if gain > 0 else -SLIGHT, why)


def _recalls(fixtures: Fixtures, state: State) -> Iterator[Rated]:
    placed = unranked = state.players[state.active].placed
    losses = {}
    for cut in Cuts(fixtures, state).ranked(SHARPENED):
        for gap in fixtures.slab.gaps_in(cut.border & unranked):
            losses[gap.name] = (
                cut.promise(SHARPENED),
                f"gives up a cut for {cut.share} of {cut.tiles}",
            )
        if not (unranked := unranked & ~cut.border):
            break
    for gap in fixtures.slab.gaps_in(placed):
        loss, why = losses.get(gap.name, (0.0, "is idle"))
        yield (parts.Recall(gap.name), -loss, why)


def _halves(fixtures: Fixtures, state: State) -> Iterator[Rated]:
    worths = slab_worths(fixtures, state, state.active)
    for part in halves(fixtures, state):
        worth = sum(worths.of(part))
        yield (parts.Half(fixtures.slab.names(part)[0]), worth, f"holds about {worth:.0f} points")


def _takes(fixtures: Fixtures, state: State) -> Iterator[Rated]:
    """The best share of the known tiles, and the best without each of its tiles."""
    offered, share = on_offer(fixtures, state)
    known, seat = [tile for tile in offered if tile], awaited(state)
    if len(known) < share:
        return
    best = best_share(fixtures, state, seat, known, share)
    lines = {}
    for spurned in (None, *dict(best)):
        left = [tile for tile in known if tile != spurned]
        if len(left) >= share:
            picks = best_share(fixtures, state, seat, left, share)
            lines[tuple(sorted(tile for tile, _ in picks))] = sum(worth for _, worth in picks)
    for tiles, worth in lines.items():
        yield (parts.Take(tiles), worth, f"adds about {worth:.1f} points")
