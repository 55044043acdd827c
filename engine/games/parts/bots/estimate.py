"""Each player's chance as a turn begins, by a network fitted to games between greedy bots.

If `features` changes, make the weights again: `python -m benchmarks.fitting parts`.
"""

from math import sqrt

from ....kit.networks import chances_by, network_of
from ..rules.fixtures import Fixtures
from ..rules.packs import BONES, PLANT
from ..rules.scoring import plant_points, score
from ..rules.sharing import shares
from ..rules.state import Player, State
from .cuts import Cuts
from .memory import remembered
from .worth import hope_on, slab_worths, tile_worths

_CUTS = 3


@remembered
def estimate(fixtures: Fixtures, state: State) -> list[float]:
    network = network_of(__package__)
    return chances_by([network.strength(each) for each in features(fixtures, state)])


def features(fixtures: Fixtures, state: State) -> list[list[float]]:
    """For each seat: its own counts, how they compare with the others', and the table's."""
    seats, left = len(state.players), state.slab.bit_count()
    coming = _coming(fixtures, state)
    counts = [_counts(fixtures, state, seat) + coming[seat] for seat in range(seats)]
    means = [sum(column) / seats for column in zip(*counts, strict=True)]
    outlook = [own[0] + own[1] + 0.7 * own[2] + 0.7 * own[-3] for own in counts]
    # A lead counts for more as the slab runs out.
    weight = 1 / sqrt(left + 3)
    table = [left / 30, weight * 3, seats / 3, float(seats == 2)]
    rows = []
    for seat, own in enumerate(counts):
        leads = [value - mean for value, mean in zip(own, means, strict=True)]
        rival = max(outlook[:seat] + outlook[seat + 1 :])
        wait = (seat - state.active) % seats
        rows.append(
            [
                *[lead * weight / 2 for lead in leads],
                *[lead * left / 300 for lead in leads],
                (outlook[seat] - rival) * weight / 2,
                float(not wait),
                wait / seats,
                *table,
            ]
        )
    return rows


def _counts(fixtures: Fixtures, state: State, seat: int) -> list[float]:
    player, box = state.players[seat], fixtures.box
    plants, worths = player.tiles.count(PLANT), slab_worths(fixtures, state, seat)
    ranked = worths.of(state.slab)
    worth = tile_worths(fixtures, hope_on(state.slab), tuple(player.tiles))
    in_stock = max([worth[tile] for tile in state.leader if tile], default=0.0)
    in_sight = {state.faces.get(cell) for cell in fixtures.slab.names(state.slab)}
    buyable = unfinished = 0.0
    for name, pieces in box.pieces.items():
        missing = [piece for piece in pieces if piece not in player.tiles]
        if len(missing) < len(pieces):
            bonus = box.species[name].points + 1 - len(pieces)
            unfinished += bonus * (1 - len(missing) / len(pieces)) ** 2
            hidden = sum(piece not in in_sight and piece not in state.leader for piece in missing)
            if hidden <= player.tiles.count(BONES):
                buyable += bonus / len(missing)
    return [
        score(fixtures, player),
        _wild_points(fixtures, player),
        unfinished,
        buyable,
        plant_points(fixtures, plants + 2) - plant_points(fixtures, plants),
        3 * player.tiles.count(BONES),
        2 * min(player.amber, 3),
        3 * (player.amber > 0),
        2 * player.sharp,
        player.placed.bit_count(),
        2 * len(player.cards),
        sum(ranked[:1]),
        sum(ranked[:4]) / 2,
        sum(ranked) / 8,
        in_stock,
        in_stock * (player.amber > 0),
    ]


def _coming(fixtures: Fixtures, state: State) -> list[list[float]]:
    """What each seat would get from the best few cuts: the best, if it is near, and the rest."""
    coming = [[0.0, 0.0, 0.0] for _ in state.players]
    active = state.players[state.active]
    ranked = Cuts(fixtures, state).ranked(active.sharp)
    for rank, cut in zip(range(_CUTS), ranked, strict=False):
        chisels = [(player.placed & cut.border).bit_count() for player in state.players]
        chisels[state.active] += cut.missing.bit_count()
        near, taken = cut.cost <= active.sharp + 2 * (active.amber > 0), 0
        for seat, share in shares(state, chisels, cut.tiles):
            worth = sum(slab_worths(fixtures, state, seat).of(cut.part)[taken : taken + share])
            taken += share
            coming[seat][2 if rank else 0 if near else 1] += worth / (2 if rank else 1)
    return coming


def _wild_points(fixtures: Fixtures, player: Player) -> float:
    """What the player's bones could add at once."""
    bones, box = player.tiles.count(BONES), fixtures.box
    gains = [
        box.species[name].points + 1 - len(pieces)
        for name, pieces in (box.pieces.items() if bones else ())
        if sum(piece not in player.tiles for piece in pieces) <= bones
    ]
    return max(gains, default=0)
