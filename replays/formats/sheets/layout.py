"""Which column holds what, and which shape that makes the sheet."""

import re
from collections import Counter
from collections.abc import Iterable
from shlex import quote

from msgspec import Struct

from ....engine.english import listing
from ....engine.errors import BadInput, did_you_mean
from ....engine.scores import score_value
from ....engine.seats import name_key
from ..hints import Hints, Shape
from .grid import Grid
from .vocabulary import (
    BLANK,
    FIELDS,
    LOST,
    OF_A_SEAT,
    OUR_ID,
    TIED,
    WON,
    could_be_name,
    field_of,
    flag_of,
    named_field,
    seat_field,
    words_of,
)

SHAPES: dict[Shape, str] = {
    "scores": "a row for each play, with a column of scores for each player",
    "ranks": "a row for each play, with a column of ranks for each player",
    "rows": "a row for each player of each play",
    "numbered": "a row for each play, with numbered columns for its players",
    "lists": "a row for each play, with its players listed in a cell",
    "winners": "a row for each play, naming only its winners",
}
_LISTS = ("players", "teams", "losers")
_NOT_READ_WITH_SLOTS = (*_LISTS, "player", "score", "rank", "team", "role", "seat")
_NO_PLAYERS = "No column names the players. Say which does with --map player=COLUMN."
_LIST_MARK = re.compile(r"[,;|/&+\n]|\s(?:and|vs?\.?)\s", re.IGNORECASE)
_CLOCK = re.compile(r".*\d:\d\d.*|.*[ap]\.?m\.?", re.IGNORECASE)
_SMALL_HOURS = re.compile(r"0?[0-6]:\d\d(?::\d\d)?|\d+")
_DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?\b|\d\d?([-/.])\d\d?\2\d{4}\b")
_NUMBER = re.compile(r"[-+−(]?\d[\d.,'’\s]*(?:[eE][-+]\d+|\)|st|nd|rd|th)?")


class Slot(Struct):
    """The columns about one player. The header gives either their `name` or a `number`."""

    columns: dict[str, int]
    name: str | None = None
    number: int = 0


class Layout(Struct):
    """`key` are the columns that identify a play. `ours` marks one of our exports."""

    shape: Shape
    columns: dict[str, int]
    key: list[int]
    notes: list[int]
    slots: list[Slot]
    ours: bool

    def unread(self, grid: Grid) -> list[int]:
        used = {*self.columns.values(), *self.key, *self.notes}
        used.update(column for slot in self.slots for column in slot.columns.values())
        return [at for at in range(len(grid.header.cells)) if at not in used and grid.values(at)]


def find_layout(grid: Grid, hints: Hints) -> Layout:
    mapped = _mapped(grid, hints)
    chosen = {at for field, columns in mapped.items() if field != "play" for at in columns}
    found: dict[str, list[int]] = {}
    unknown = []
    for at, header in enumerate(grid.header.cells):
        if at not in chosen and header:
            if field := field_of(header):
                found.setdefault(_by_content(field, grid, at), []).append(at)
            elif at not in mapped.get("play", ()):
                unknown.append(at)
    found |= mapped
    if "date" not in found and (dated := [at for at in unknown if _holds_dates(grid, at)]):
        found["date"], unknown = dated, [at for at in unknown if at not in dated]
    found.pop("ignore", None)
    if "title" not in found and not hints.title and "player" not in mapped:
        named = [at for at in found.get("player", ()) if words_of(grid.header.cells[at]) == "name"]
        if named and hints.shape != "rows" and not found.keys() & {"score", "rank", "won"}:
            found["title"], found["player"] = named, [a for a in found["player"] if a not in named]
    found = {field: columns for field, columns in found.items() if columns}
    shape, slots = _shape(grid, found, unknown, hints.shape, "player" in mapped)
    for field in _NOT_READ_WITH_SLOTS if slots else _LISTS if shape == "rows" else ():
        found.pop(field, None)
    keys, notes = found.pop("play", []), found.pop("notes", [])
    if "play" not in mapped:
        keys = _likely_key(grid, keys, shape)
    columns = {field: _only(grid, field, columns) for field, columns in found.items()}
    if "title" not in columns and not hints.title:
        raise BadInput(
            "No column names the game. Say which does with --map title=COLUMN, or give one game "
            "for the whole sheet with --title."
        )
    return Layout(shape, columns, keys, notes, slots, OUR_ID in grid.header.cells)


def _mapped(grid: Grid, hints: Hints) -> dict[str, list[int]]:
    headers = grid.header.cells
    mapped: dict[str, list[int]] = {}
    for name, column in hints.columns:
        field = name.lower() if name.lower() in FIELDS else field_of(name)
        if field is None:
            hint = did_you_mean(name, FIELDS) or f" The fields are {', '.join(FIELDS)}."
            raise BadInput(f"--map has no field {name}.{hint}")
        found = [at for at, header in enumerate(headers) if name_key(header) == name_key(column)]
        if not found and column.isdecimal() and len(column) < 6 and 0 < int(column) <= len(headers):
            found = [int(column) - 1]
        if not found:
            hint = did_you_mean(column, headers) or f" It has {listing(filter(None, headers))}."
            raise BadInput(f"The sheet has no column {column}.{hint}")
        for at in found:
            fits = _by_content(field, grid, at) if field in ("winner", "players") else field
            mapped.setdefault(fits, []).append(at)
    return mapped


def _by_content(field: str, grid: Grid, column: int) -> str:
    """Some headers have two meanings, which the cells tell apart."""
    if field not in ("winner", "won", "players", "player", "time", "rank", "title", "date"):
        return field
    values = {value for value in grid.values(column) if value.lower() not in BLANK}
    header = words_of(grid.header.cells[column])
    numbers = bool(values) and all(_NUMBER.fullmatch(value) for value in values)
    flags = all(flag_of(value) is not None for value in values)
    values = {value for value in values if value.lower() not in TIED}
    match field:
        case "winner" if values and flags and max(map(len, values)) + numbers > 1:
            return "won"
        case "winner" if values and {value.lower() for value in values} <= {
            "x",
            "y",
            "n",
            "w",
            "l",
        }:
            return "won"
        case "won" if not flags and header in ("result", "outcome"):
            return "ignore"
        case "players" | "player" if numbers and header in ("players", "spieler"):
            return "count"
        case "time" if values and not any(map(_CLOCK.fullmatch, values)):
            return "minutes"
        case "time" if header == "time" and values and all(map(_SMALL_HOURS.fullmatch, values)):
            raise BadInput(
                f"Column {grid.label(column)} could be the time of day or the length of the play. "
                f"Say which with --map time={column + 1} or --map minutes={column + 1}."
            )
        case "rank" if header == "place" and values and not any(v[0].isdigit() for v in values):
            return "location"
        case "title" if numbers and sum(field_of(h) == "title" for h in grid.header.cells) > 1:
            return "play" if header == "game" else field
        case "date" if header in ("day", "played") and all(
            len(v) < 3 or v.isalpha() for v in values
        ):
            return "ignore"
    return field


def _only(grid: Grid, field: str, columns: list[int]) -> int:
    filled = [at for at in columns if grid.values(at)] or columns[:1]
    if len(filled) > 1:
        raise BadInput(
            f"Columns {listing(map(grid.label, filled))} could each be the {field}. "
            f"Say which with --map {quote(f'{field}={grid.label(filled[0])}')}."
        )
    return filled[0]


def _likely_key(grid: Grid, candidates: list[int], shape: Shape) -> list[int]:
    """A row number is no id, since it shifts. Nor is a column that two plays have the same in."""
    for at in candidates:
        counts = words_of(grid.header.cells[at]) in ("no", "nr")
        filled = [row.cells[at] for row in grid.rows if row.cells[at]]
        distinct = len(set(filled)) == len(filled)
        if shape != "rows" and distinct and not counts:
            return [at]
        if shape == "rows" and not distinct:
            return [at]
    named = [at for at in candidates if words_of(grid.header.cells[at]) not in ("no", "nr", "id")]
    return named[:1] if shape == "rows" else []


def _shape(
    grid: Grid, found: dict[str, list[int]], unknown: list[int], stated: Shape | None, mapped: bool
) -> tuple[Shape, list[Slot]]:
    """The shape and its slots, whose columns are taken out of `found`."""
    players = found.get("player", [])
    if mapped and (stated in ("scores", "ranks") or (not stated and _all_results(grid, players))):
        return _per_player(grid, found.pop("player"), stated)
    numbered = stated == "numbered" or not (stated or found.keys() & {"players", "teams"})
    if numbered and (slots := _numbered(grid, found, unknown)):
        return "numbered", slots
    if stated in (None, "rows", "lists") and found.keys() & {
        "player",
        "players",
        "teams",
        "losers",
    }:
        return _listed(grid, found, stated), []
    if stated in ("numbered", "rows", "lists"):
        raise BadInput(_NO_PLAYERS)
    people = [at for at in unknown if could_be_name(_whose(grid, at)[0])]
    candidates = [at for at in people if _holds_results(grid, at) or _of_someone(grid, at)]
    if "winner" in found and not stated:
        winners = name_key(" ".join(grid.values(found["winner"][0])))
        names = [name_key(_whose(grid, at)[0]) for at in candidates]
        if winners and not any(re.search(rf"(?<!\w){re.escape(n)}(?!\w)", winners) for n in names):
            if len(candidates) > 1 and "count" not in found:
                raise _which_shape(grid, candidates, "are not among the winners", "winners")
            return "winners", []
    if stated == "winners" or not (candidates or stated):
        if "winner" not in found and (results := found.keys() & {"score", "rank", "won"}):
            ignore = quote(f"ignore={grid.label(found[min(results)][0])}")
            raise BadInput(f"{_NO_PLAYERS} To import plays without players, add --map {ignore}.")
        return "winners" if "winner" in found else "lists", []
    return _per_player(grid, candidates, stated)


def _listed(grid: Grid, found: dict[str, list[int]], stated: Shape | None) -> Shape:
    """A column of players has either one in each cell, or all those of a play."""
    if found.keys() & {"teams", "losers"} and stated != "rows":
        return "lists"
    if "player" in found and "players" in found:
        del found["player" if stated == "lists" else "players"]
    field = "player" if "player" in found else "players"
    if field not in found:
        raise BadInput(_NO_PLAYERS)
    column = _only(grid, field, found.pop(field))
    names = [row.cells[column] for row in grid.rows if row.cells[column]]
    lists = sum(bool(_LIST_MARK.search(name)) for name in names)
    if stated is None and OUR_ID not in grid.header.cells:
        per_row = found.keys() & {"rank", "won", "seat"} or _one_score_each(grid, found)
        if field == "player" and lists * 2 > len(names) and per_row:
            raise BadInput(
                f"Column {grid.label(column)} could have one player in each cell, or several. "
                "Say which with --shape rows or --shape lists."
            )
        many = lists * 2 > len(names) if field == "player" else lists or not per_row
        stated = "lists" if many else "rows"
    found["players" if stated == "lists" else "player"] = [column]
    return stated or "rows"


def _one_score_each(grid: Grid, found: dict[str, list[int]]) -> bool:
    return "score" in found and all(
        score_value(value) is not None for value in grid.values(found["score"][0])
    )


def _numbered(grid: Grid, found: dict[str, list[int]], unknown: list[int]) -> list[Slot]:
    """`Player 1`, `Score 1` and so on, or `Player`, `Score` several times over."""
    slots: dict[int, Slot] = {}
    for at in unknown:
        if seat := seat_field(grid.header.cells[at]):
            slots.setdefault(seat[0], Slot({}, number=seat[0])).columns[seat[1]] = at
    repeats = len(found.get("player", ()))
    if repeats > 1:
        for field in OF_A_SEAT:
            if len(found.get(field, ())) == repeats:
                for number, at in enumerate(found.pop(field), 1):
                    slots.setdefault(number, Slot({}, number=number)).columns[field] = at
    seated = [slot for slot in slots.values() if slot.columns.keys() & {"player", "placed", "team"}]
    if seated and all("player" not in slot.columns for slot in seated) and "player" in found:
        return []
    if _all_results(grid, [slot.columns["player"] for slot in seated if "player" in slot.columns]):
        return []
    return sorted(seated, key=lambda slot: slot.number)


def _holds_dates(grid: Grid, column: int) -> bool:
    values = grid.values(column)
    return bool(values) and all(map(_DATE.match, values))


def _holds_results(grid: Grid, column: int) -> bool:
    """Whether a column is mostly scores, or marks of who played and won."""
    cells = [cell for row in grid.rows if (cell := row.cells[column].lower()) not in BLANK]
    fitting = sum(
        times
        for cell, times in Counter(cells).items()
        if _NUMBER.fullmatch(cell) or score_value(cell) is not None or cell in {*WON, *LOST, "x"}
    )
    return fitting * 2 >= len(cells) > 0


def _all_results(grid: Grid, columns: list[int]) -> bool:
    filled = [at for at in columns if grid.values(at)]
    return bool(filled) and all(_holds_results(grid, at) for at in filled)


def _of_someone(grid: Grid, column: int) -> bool:
    return named_field(grid.header.cells[column]) is not None and bool(grid.values(column))


def _whose(grid: Grid, column: int) -> tuple[str, str | None]:
    header = grid.header.cells[column]
    return named_field(header) or (header, None)


def _per_player(
    grid: Grid,
    columns: list[int],
    stated: Shape | None,
) -> tuple[Shape, list[Slot]]:
    if not columns:
        raise BadInput("No column has a player's results. Name each with --map player=COLUMN.")
    bare = [at for at in columns if _whose(grid, at)[1] is None]
    if not stated and bare and _could_be_ranks([row.cells[at] for at in bare] for row in grid.rows):
        raise _which_shape(grid, bare, "could hold scores or finishing places", "ranks")
    slots: list[Slot] = []
    for at in columns:
        name, field = _whose(grid, at)
        field = field or ("rank" if stated == "ranks" else "score")
        same = (s for s in slots if name_key(s.name or "") == name_key(name))
        slot = next((slot for slot in same if field not in slot.columns), None)
        if slot is None:
            slots.append(slot := Slot({}, name))
        slot.columns[field] = at
    return stated or "scores", [s for s in slots if s.columns.keys() & {"score", "rank", "won"}]


def _could_be_ranks(rows: Iterable[list[str]]) -> bool:
    """Whether nearly every row goes up from 1 (or 0) to no more than its number of players."""
    fits = []
    for cells in rows:
        numbers = [re.fullmatch(r"(\d{1,3})(?:[.,]0+|st|nd|rd|th)?", cell) for cell in cells]
        places = [int(number[1]) for number in numbers if number]
        if places:
            fits.append(min(places) <= 1 <= max(places) <= len(places))
    return sum(fits) * 5 >= len(fits) * 4 > 0


def _which_shape(grid: Grid, columns: list[int], doubt: str, other: Shape) -> BadInput:
    return BadInput(
        f"The shape is unclear: the columns {listing(map(grid.label, columns))} {doubt}. Add "
        f"--shape scores if they are players' scores, or --shape {other} for {SHAPES[other]}."
    )
