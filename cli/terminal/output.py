"""Printing. All text passes through here, so no control character reaches the terminal raw."""

import re
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

import click
from msgspec import json

from ...replays.render.text import printable
from .table import ruled

_RAW_IN_JSON = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def say(*lines: str) -> None:
    if lines:
        click.echo("\n".join(map(printable, lines)))


def complain(*lines: str) -> None:
    """Print to stderr."""
    if lines:
        click.echo("\n".join(map(printable, lines)), err=True)


def interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def print_json(data: object) -> None:
    encoded = json.Encoder(decimal_format="number", enc_hook=str).encode(data)
    text = json.format(encoded, indent=2 if sys.stdout.isatty() else 0).decode()
    click.echo(re.sub(_RAW_IN_JSON, lambda hit: f"\\u{ord(hit[0]):04x}", text))


def cell_text(value: Any) -> str:
    """A value from SQL as a table shows it."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, list | tuple):
        return ", ".join(map(cell_text, value))
    return str(value)


def table_lines(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> list[str]:
    """Aligned columns, with numbers to the right. Nothing is cut short, however wide."""
    cells = [[printable(cell_text(value)) for value in row] for row in (columns, *rows)]
    numeric = [
        any(type(row[at]) in (int, float, Decimal) for row in rows) for at in range(len(columns))
    ]
    return [line.rstrip() for line in ruled(cells, numeric)]


def print_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    import csv

    from ...replays.service.text import escape_cell

    def cell(value: Any) -> str:
        text = cell_text(value)
        text = text if type(value) in (int, float, Decimal) else escape_cell(text)
        return printable(text) if terminal else text

    terminal = sys.stdout.isatty()
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(cell, columns))
    writer.writerows(map(cell, row) for row in rows)


def print_table(
    columns: Sequence[str], rows: Sequence[Sequence[Any]], as_json: bool, as_csv: bool
) -> None:
    if as_json and as_csv:
        raise click.UsageError("--json and --csv cannot be used together.")
    if as_json:
        print_json([dict(zip(columns, row, strict=True)) for row in rows])
    elif as_csv:
        print_csv(columns, rows)
    else:
        say(*table_lines(columns, rows))
