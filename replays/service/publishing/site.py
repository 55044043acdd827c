"""The static site: every page and play as files that link to each other."""

import os
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ....engine.text.audience import on_page
from ....engine.text.english import day
from ....engine.text.errors import BadInput
from ...model.phrases import Target
from ...model.queries import Filters, GameRow, Progress
from ...model.statistics import Statistics
from ...model.transfers import Published
from ...model.views import ShownPlay
from ...render.page import replay_script, replay_styles
from ...render.pages import frame
from ...render.pages.addresses import address, log_address, replay_address
from ...render.pages.games import games_html, has_replay
from ...render.pages.play import play_html, replay_html, verdict
from ...render.pages.report import article, headline, report_html
from ...render.pages.words import Links
from ...store.store import Store
from .. import asking
from ..pages import every_page
from .browsing import with_running_scores
from .folder import publish

_REPLAY_FILES = ("assets/replay.css", "assets/replay.js")
_INDEXES = ("players", "titles")
_UNDATED = "undated"
_FRONT = Target("front")


def site(
    store: Store,
    folder: Path,
    filters: Filters,
    *,
    heading: str | None = None,
    locations: bool = False,
    notes: bool = False,
    progress: Progress | None = None,
) -> Published:
    """Write the site of the counted plays that pass `filters`, or bring it up to date."""
    if store.path.is_relative_to(os.path.realpath(folder)):
        raise BadInput(
            f"{folder} holds the archive itself, which would be published with all its secrets. "
            "Choose a folder for the site alone."
        )
    counted = {game.id for game in asking.games(store, Filters(), public=True)}
    games = [game for game in asking.games(store, filters, by_date=True) if game.id in counted]
    index = store.index([game.id for game in games])
    with on_page():
        pages = every_page(store, filters, locations=locations, notes=notes)
    if not locations:
        games = [replace(game, location=None) for game in games]
    # The filters in words may name a location, or what was searched for in the notes.
    if (filters.location and not locations) or (filters.search and not (locations and notes)):
        pages = {target: replace(page, scope="") for target, page in pages.items()}
    plan = _Site((heading or "").strip() or "Our games", pages, with_running_scores(store, games))

    def files() -> Iterator[tuple[str, str]]:
        yield from plan.assets.items()
        yield from plan.reports()
        yield from plan.indexes()
        yield from plan.logs()
        for done, record in enumerate(store.records_of(index), 1):
            yield from plan.play(ShownPlay.of(record, locations=locations, notes=notes))
            if progress:
                progress(done, len(index))

    with on_page():
        removed = publish(folder, plan.names(), files())
    kinds = [target.kind for target in pages]
    return Published(
        str(folder / address(_FRONT)),
        players=kinds.count("player"),
        titles=kinds.count("title"),
        years=kinds.count("year"),
        plays=len(games),
        replays=len(plan.replayed),
        removed=removed,
    )


class _Site:
    def __init__(self, name: str, pages: Mapping[Target, Statistics], games: list[GameRow]) -> None:
        self._name, self._pages = name, pages
        plays = (Target("play", str(game.id)) for game in games)
        self._addresses = {target: address(target) for target in (*pages, *plays)}
        self.replayed = {game.id for game in games if has_replay(game)}
        self._logs: dict[str, list[GameRow]] = {}
        for game in games:
            self._logs.setdefault(str(game.date.year) if game.date else _UNDATED, []).append(game)

        self.assets = {frame.STYLES: frame.site_styles()}
        if self.replayed:
            self.assets |= zip(_REPLAY_FILES, (replay_styles(), replay_script()), strict=True)
        # The front page shows the first few players and titles, and these pages show them all.
        self._indexes = [each for each in pages[_FRONT].sections if each.name in _INDEXES]
        latest_first = sorted(self._logs, key=lambda year: (year != _UNDATED, year), reverse=True)
        # Each tab leads to the first of its pages, and those lead to each other.
        self._tabs = {
            **{each.title: {"": f"{each.name}.html"} for each in self._indexes},
            "Plays": {year.capitalize(): log_address(year) for year in latest_first},
            "Years": self._by_year("year"),
            "League": self._by_year("league"),
            "Shelf": self._by_year("shelf"),
        }

    def _by_year(self, kind: str) -> dict[str, str]:
        targets = sorted((target for target in self._pages if target.kind == kind), reverse=True)
        return {target.key or "All time": address(target) for target in targets}

    def names(self) -> list[str]:
        return [
            *self.assets,
            *self._addresses.values(),
            *(f"{each.name}.html" for each in self._indexes),
            *map(log_address, self._logs),
            *map(replay_address, self.replayed),
        ]

    def _links(self, here: str) -> Links:
        top = frame.to_top(here)

        def link(target: Target) -> str | None:
            found = self._addresses.get(target)
            return top + found if found and found != here else None

        return link

    def _document(self, here: str, body: str, title: str, summary: str) -> tuple[str, str]:
        tabs = {}
        for label, pages in self._tabs.items():
            if here in pages.values():
                tabs[label] = here
                body = (frame.links_html("years", pages, here) if len(pages) > 1 else "") + body
            elif pages:
                tabs[label] = next(iter(pages.values()))
        return here, frame.document(
            here, body, site=self._name, title=title, summary=summary, tabs=tabs
        )

    def reports(self) -> Iterator[tuple[str, str]]:
        for target, page in self._pages.items():
            here = self._addresses[target]
            named = replace(page, title=self._name) if target == _FRONT else page
            body = report_html(named, self._links(here))
            yield self._document(here, body, named.title, page.lead)

    def indexes(self) -> Iterator[tuple[str, str]]:
        for section in self._indexes:
            here = f"{section.name}.html"
            whole = replace(section, title="", chart=None, primary=[], shown=len(section.rows))
            page = Statistics(section.name, section.sample, [whole], title=section.title)
            yield self._document(here, report_html(page, self._links(here)), page.title, "")

    def logs(self) -> Iterator[tuple[str, str]]:
        for year, games in self._logs.items():
            here = log_address(year)
            title = "Plays with no date" if year == _UNDATED else f"The plays of {year}"
            listed = games_html(games, self._links(here), partial(_replay_from, here))
            yield self._document(here, article(headline(title, "", ""), listed), title, "")

    def play(self, play: ShownPlay) -> Iterator[tuple[str, str]]:
        here = address(Target("play", str(play.number)))
        actions = {}
        if play.game and play.number in self.replayed:
            replay = replay_address(play.number)
            top, (styles, script) = frame.to_top(replay), _REPLAY_FILES
            yield (
                replay,
                replay_html(play, (top + styles, top + script), (top + here, "The result")),
            )
            actions["Watch the replay"] = _replay_from(here, play.number)
        date = play.details.get("Date")
        title = f"{play.title}, {day(date)}" if date else play.title
        yield self._document(
            here, play_html(play, self._links(here), actions), title, verdict(play)
        )


def _replay_from(here: str, number: int) -> str:
    return frame.to_top(here) + replay_address(number)
