"""Making a whole position out of what is known, and reading a recorded action as a choice."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from .....events import parts
from .....events.envelope import Action
from ....rules.chance import Chance
from ....text.errors import Unsupported
from ..rules.dealing import UNCOVERING, deal_rocks
from ..rules.fixtures import Fixtures
from ..rules.restating import fault
from ..rules.state import LAST_TILES, State
from ..rules.turns import on_offer


def sample(fixtures: Fixtures, known: State, chance: Chance) -> State:
    """Unknown tiles of the slab lie face down. Any others, rocks and cards get a value."""
    if known.restating and (problem := fault(fixtures, known)):
        raise Unsupported(f"Play cannot go on from this position. {problem}")
    state, slab = known.copy(), fixtures.slab
    state.restating = False
    unseen = _unseen_tiles(fixtures, state)
    cells = tuple(cell for cell in slab.names(state.slab) if cell not in state.faces)
    unnamed = (*state.leader, *state.pool).count(None)
    if len(unseen) < len(cells) + unnamed:
        raise Unsupported(
            f"The {fixtures.config.pack.name} pack has too few tiles left for those that are "
            "still unknown, so bots cannot play on from here."
        )
    last = state.slab.bit_count() <= LAST_TILES
    if unnamed or (cells and last):
        unseen = chance.shuffled(unseen, "unnamed")

        def drawn() -> str:
            state.seen[unseen[-1]] = state.seen.get(unseen[-1], 0) + 1
            return unseen.pop()

        state.leader = [tile or drawn() for tile in state.leader]
        state.pool = tuple(tile or drawn() for tile in state.pool)
        if last:
            state.faces.update((cell, drawn()) for cell in cells)
            cells = ()
    state.undealt = cells, tuple(sorted(unseen))
    if not fixtures.dealt:
        state.rocks = dict(deal_rocks(slab, fixtures.config.pack.rocks, chance)) | state.rocks
    _deal_cards(fixtures, state, chance)
    return state


def _unseen_tiles(fixtures: Fixtures, state: State) -> list[str]:
    seen = Counter(state.seen)
    unknown = [*map(state.faces.get, fixtures.slab.names(state.slab)), *state.leader, *state.pool]
    # After a gap, the pieces of finished skeletons are missing from the count.
    uncounted = len(fixtures.slab.cells) - unknown.count(None) - seen.total()
    skeletons = (name for player in state.players for name in player.skeletons)
    seen.update([p for name in skeletons for p in fixtures.box.pieces[name]][: max(uncounted, 0)])
    return list((Counter(fixtures.box.copies) - seen).elements())


def _deal_cards(fixtures: Fixtures, state: State, chance: Chance) -> None:
    held = [card for player in state.players for card in player.cards]
    if None in held:
        listed = fixtures.config.pack.cards or fixtures.config.stand_in_cards
        copies = Counter({card.name: card.copies for card in listed})
        left = copies - Counter(filter(None, (*held, *state.spent)))
        # A `Hands` header may have given out more than the deck holds.
        deck = iter(chance.shuffled(left.elements(), "cards") + [listed[0].name] * len(held))
        for player in state.players:
            player.cards = [card or next(deck) for card in player.cards]


def foresee(fixtures: Fixtures, state: State, action: Action) -> bool:
    """At a table, rocks and a broken-off part are in plain sight whether recorded or not."""
    if fixtures.dealt:
        return True
    if isinstance(action, parts.Chisel):
        state.rocks.setdefault(action.edge, action.rocks or 0)
    if isinstance(action, parts.Take):
        return state.owed not in ("take", "last") or None not in on_offer(fixtures, state)[0]
    if isinstance(action, parts.BuyLeader):
        return action.tile in state.leader
    return not isinstance(action, parts.Card)


def look_back(fixtures: Fixtures, state: State, later: Sequence[Action]) -> None:
    """Rocks never move, and the part that is being shared lies face up."""
    if fixtures.dealt:
        return
    ignored = state.norocks
    for action in later:
        for each in (action, *getattr(action, "effects", ())):
            match each:
                case parts.BuyNoRocks() | parts.NoRocks():
                    ignored = True
                case parts.End():
                    ignored = False
                case parts.Chisel(edge, rocks) if rocks is not None or not ignored:
                    state.rocks.setdefault(edge, rocks or 0)
                case parts.Rocks(edge, rocks):
                    state.rocks.setdefault(edge, rocks)
    takes = [action for action in later if isinstance(action, parts.Take)][: len(state.shares)]
    taken = Counter(tile for take in takes for tile in take.tiles)
    for tile in (taken - Counter(filter(None, state.pool))).elements():
        if None in state.pool and state.seen.get(tile, 0) < fixtures.box.copies[tile]:
            place = state.pool.index(None)
            state.pool = (*state.pool[:place], tile, *state.pool[place + 1 :])
            state.seen[tile] = state.seen.get(tile, 0) + 1


def intent(action: Action) -> Action:
    if isinstance(action, parts.BuySlab):
        return parts.BuySlab(action.cell)
    if isinstance(action, parts.Chisel):
        return parts.Chisel(action.edge)
    return replace(action, shows=()) if type(action) in UNCOVERING else action
