"""How good the chances, the search bot and the analysis are."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp, sqrt
from statistics import fmean

from .games import TITLES
from .table import Row, at_least, at_most
from .trials import Forecast, forecast, planted_rank, wins
from .workloads import Workloads

_WITHIN = 0.07
# Chance alone takes one of ten tenths this many standard errors out in 1 run of 20.
_STANDARD_ERRORS = 2.8


def rows(work: Workloads) -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:

        def each(trial: Callable[..., object], one_in: int, *arguments: object) -> list:
            numbers = range(1, max(work.lines // one_in, 2) + 1)
            return list(pool.map(partial(trial, *arguments), numbers))

        for title in TITLES:
            for players in range(2, 6):
                main = (title, players) == ("parts", 2)
                forecasts = each(forecast, 100 if main else 400, title, players)
                if main:
                    ours, theirs = brier(forecasts), brier_of_the_score(forecasts)
                    what = "Brier score, parts for 2"
                    yield Row(what, ours, "the running score", theirs, _figure, at_most(0.9))
                miss, allowed = worst_tenth(forecasts)
                what = f"Worst tenth of chances, {title} for {players}"
                yield Row(what, miss, "allowed", allowed, _percent, at_most(1))

        won = each(wins, 2500, "parts", ("search", "greedy"), 0)
        won += each(wins, 2500, "parts", ("greedy", "search"), 1)
        yield Row("Wins of `search`, parts", fmean(won), "all games", 1, _percent, at_least(0.65))
        for seat, side in enumerate(("dinosaurs", "humans")):
            bots = ("search", "greedy") if side == "dinosaurs" else ("greedy", "search")
            ours = fmean(each(wins, 1250, "danger", bots, seat))
            usual = fmean(each(wins, 250, "danger", ("greedy", "greedy"), seat))
            what = f"Wins that `search` adds to greedy's {usual:.0%}, {side}"
            yield Row(what, ours - usual, "wanted", 0.1, _percent, at_least(1))

        for title in TITLES:
            ranks = each(planted_rank, 1000 if title == "parts" else 2500, title)
            found, top = fmean(map(bool, ranks)), fmean(rank in (1, 2, 3) for rank in ranks)
            what = f"Planted turns among the three largest mistakes, {title} ({found:.0%} found)"
            yield Row(what, top, "all", 1, _percent, at_least(0.8))


def brier(forecasts: Sequence[Forecast]) -> float:
    return fmean((each.chances[0] - each.won[0]) ** 2 for each in forecasts)


def brier_of_the_score(forecasts: Sequence[Forecast]) -> float:
    """By the lead alone, on the logistic curve that suits these very games best."""
    leads = [(each.scores[0] - each.scores[1], each.won[0]) for each in forecasts]
    return min(
        fmean((1 / (1 + exp(-slope / 100 * lead - shift / 20)) - won) ** 2 for lead, won in leads)
        for slope in range(1, 40)
        for shift in range(-8, 9)
    )


def worst_tenth(forecasts: Sequence[Forecast]) -> tuple[float, float]:
    """How far it is from what happened, and how far it may be. Team-mates count once."""
    tenths: dict[int, list[tuple[float, bool]]] = {}
    for each in forecasts:
        seats = len(each.chances) if each.scores and len(each.chances) > 2 else 1
        for chance, won in zip(each.chances[:seats], each.won, strict=False):
            tenths.setdefault(min(int(10 * chance), 9), []).append((chance, won))
    misses = []
    for pairs in tenths.values():
        error = sqrt(sum(chance * (1 - chance) for chance, _ in pairs)) / len(pairs)
        miss = abs(fmean(chance - won for chance, won in pairs))
        misses.append((miss, max(_WITHIN, _STANDARD_ERRORS * error)))
    return max(misses, key=lambda pair: pair[0] / pair[1])


def _figure(value: float) -> str:
    return f"{value:.3f}"


def _percent(share: float) -> str:
    return f"{share:.1%}"
