"""How the first release read a sheet that is now read better.

A row without an id is known by what was read from it, so reading more of it changes its id. This
layout gives the old id again, and a game that has it is then amended instead of added twice.
"""

from msgspec.structs import replace

from ....model.transfers import SheetHints
from ..table.table import Column, Table
from ..words.headers import NOT_IN_NAMES, field_of, is_later, named_field, seat_field
from ..words.vocabulary import words_of
from .model import Layout, Slot
from .sides import of_side


def released_layout(table: Table, layout: Layout, hints: SheetHints) -> Layout | None:
    """There is none if it is the same, or has nothing in common with this one."""
    columns = table.columns()
    mapped = {label for _, label in hints.columns}

    def was_read(field: str, at: int) -> bool:
        column = columns[at]
        if column.label in mapped or column.header in mapped:
            return True
        if field == "date" and not column.added:
            return True
        return not (column.added or is_later(column.header) or field == "scoreline")

    def was_key(column: Column) -> bool:
        return layout.shape == "rows" or len(column.counts) == column.counts.total()

    def known(places: dict[str, int]) -> dict[str, int]:
        return {field: at for field, at in places.items() if was_read(field, at)}

    old = replace(
        layout,
        columns=known(layout.columns),
        slots=[replace(slot, columns=known(slot.columns), parts=[]) for slot in layout.slots],
        key=[at for at in layout.key if was_read("play", at) and was_key(columns[at])],
        parts=[],
        remarks=False,
    )
    number = layout.columns.get("number")
    if number is not None and field_of(columns[number].header) == "title":
        old.columns.setdefault("title", number)
    if any(slot.won for slot in layout.slots):
        sides = {field_of(columns[at].header) or "": at for at in layout.places("side")}
        old.columns |= known({field: at for field, at in sides.items() if field})
        old.shape, old.slots = "lists", []
    old.slots = [
        s for s in old.slots if "team" not in s.columns or columns[s.columns["team"]].header
    ]
    for slot in old.slots:
        if not slot.opposes:
            slot.columns.pop("lost", None)
        if "side" in slot.columns:
            slot.columns["player"], slot.team = slot.columns.pop("side"), None
        if "score" in slot.columns and of_side(columns[slot.columns["score"]]):
            del slot.columns["score"]
    old.slots = [s for s in old.slots if s.name or s.columns.keys() & {"player", "placed", "team"}]
    if layout.shape in ("scores", "ranks") or hints.whose:
        slots = _every_column_a_player(columns, "rank" if hints.shape == "ranks" else "score")
        if not layout.places("present") and slots:
            old.slots = slots
        elif all(slot.columns.keys() == {"role"} for slot in layout.slots):
            old.shape, old.slots = "winners", []
    same = (old.columns, old.slots, old.key) == (layout.columns, layout.slots, layout.key)
    return None if same and not layout.remarks else old


def _every_column_a_player(columns: list[Column], usual: str) -> list[Slot]:
    slots: dict[str, Slot] = {}
    for column in columns:
        name, field = named_field(column.header) or (column.header, None)
        words = words_of(name).split()
        unknown = field_of(column.header) is None and not seat_field(column.header)
        fits = column.holds_results or (field and column.values and not is_later(column.header))
        if unknown and fits and words and not column.added and NOT_IN_NAMES.isdisjoint(words):
            slots.setdefault(name, Slot({}, name)).columns[field or usual] = column.at
    return [slot for slot in slots.values() if slot.columns.keys() & {"score", "rank", "won"}]
