"""Running the user's SQL, which can change nothing and read no other file."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

import duckdb
from msgspec import Struct

from ...engine.errors import BadInput
from ...engine.quoting import check_text
from .file import connect
from .store import Store

# READ_ONLY alone would still let SQL read and write other files.
_SANDBOX = """
    SET autoload_known_extensions = false;
    SET allow_community_extensions = false;
    SET python_enable_replacements = false;
    SET temp_directory = '';
    SET enable_external_access = false;
    SET disabled_filesystems = 'LocalFileSystem';
    SET lock_configuration = true;
"""
_READING = (duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN)


class Table(Struct):
    columns: list[str]
    rows: list[tuple[Any, ...]]

    def as_dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def fetch(cursor: duckdb.DuckDBPyConnection) -> Table:
    """The result of the last statement. Columns of one name are told apart by a number."""
    names: list[str] = []
    for column in cursor.description or ():
        name, number = column[0], 0
        while name in names:
            number += 1
            name = f"{column[0]}_{number}"
        names.append(name)
    return Table(names, cursor.fetchall())


def query(store: Store, text: str, parameters: Sequence[object] = ()) -> Table:
    check_text(text, "query")
    store.require()
    with store.file.locked(), closing(connect()) as sql:
        store.attach_to(sql)
        sql.execute(_SANDBOX)
        try:
            return _run(sql, text, parameters)
        except duckdb.PermissionException:
            raise BadInput("A query can read the archive and no other file.") from None
        except (duckdb.IOException, duckdb.FatalException):
            raise
        except duckdb.Error as error:
            raise BadInput(_explained(error)) from None


def _run(sql: duckdb.DuckDBPyConnection, text: str, parameters: Sequence[object]) -> Table:
    statements = sql.extract_statements(text)
    # DuckDB expands one PIVOT into statements that first make a temporary type.
    pivot = ";" not in text.strip().rstrip(";")
    if not statements or (len(statements) > 1 and not pivot):
        raise BadInput("Give one query at a time, such as: SELECT * FROM results")
    if statements[-1].type not in _READING:
        raise BadInput("A query can only read. To change a game, use `record`, `undo` or `amend`.")
    cursor = sql.execute(text, parameters)
    zoned = ["WITH TIME ZONE" in str(column[1]) for column in cursor.description or ()]
    if any(zoned):  # Python could only be given these through a package that we do not need.
        relation = sql.sql(text, params=parameters)
        shown = (f"#{n}{'::VARCHAR' * cast}" for n, cast in enumerate(zoned, 1))
        return Table(relation.columns, relation.project(", ".join(shown)).fetchall())
    return fetch(cursor)


def _explained(error: duckdb.Error) -> str:
    cause = " ".join(str(error).split("\n\n")[0].split())
    relations = "`amberlog query 'SHOW TABLES'` lists the relations."
    hint = f" {relations}" if isinstance(error, duckdb.CatalogException) else ""
    return f"The query failed. {cause}{'' if cause.endswith(('.', '?', '!')) else '.'}{hint}"
