"""`query` reads the archive, and can do nothing else."""

import pytest


@pytest.fixture
def archive(cli):
    cli("score Azul Ana=-2 @Ben=3")
    return cli


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM events",
        "UPDATE events SET v = 2",
        "DROP TABLE plays",
        "CREATE TABLE t AS SELECT 1",
        "SELECT 1; DELETE FROM events",
        "EXPLAIN ANALYZE DELETE FROM events",
        "COPY events TO '{other}'",
        "COPY (SELECT 1) TO '{new}'",
        "EXPORT DATABASE '{new}'",
        "ATTACH '{new}'",
        "SET enable_external_access = true",
        "SELECT * FROM read_text('{other}')",
        "SELECT * FROM read_csv('{other}')",
        "SELECT * FROM '{other}'",
        "SELECT * FROM glob('{folder}/*')",
        "SELECT * FROM read_blob('{db}')",
        "LOAD '{other}'",
    ],
)
def test_sql_changes_nothing_and_reads_no_file(archive, tmp_path, sql):
    other = tmp_path / "other.csv"
    other.write_text("a\nprivate\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    sql = sql.format(other=other, new=tmp_path / "new", folder=tmp_path, db=archive.db)
    assert "private" not in archive.refused("query", sql)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("SELEC 1", "syntax error"),
        ("FROM resluts", "SHOW TABLES"),
        ("SELECT 'a'::INT", "'a'"),
        ("", "one"),
    ],
)
def test_bad_sql_gets_a_sentence(archive, sql, message):
    error = archive.refused("query", sql)
    assert message in error
    assert error.count("\n") == 1


def test_every_kind_of_value_prints(archive):
    sql = """SELECT now() AS a, 1.5 AS a, DATE '2026-12-25' AS d, [1, 2] AS l, {x: 1} AS s,
        INTERVAL 1 DAY AS i, 'a'::BLOB AS b, 2::HUGEINT ** 70 AS h, uuid() AS u, 'nan'::DOUBLE AS n,
        MAP {1: 2} AS m, TIME '10:00' AS t"""
    [row] = archive.json("query", sql)
    assert list(row.values())[1:5] == [1.5, "2026-12-25", [1, 2], {"x": 1}]
    assert "2026-12-25" in archive("query", sql)


def test_pivot_and_describe(archive):
    assert archive.rows("PIVOT (SELECT player, score FROM results) ON player USING sum(score)") == [
        (3, -2)
    ]
    assert "notation" in archive("query", "DESCRIBE actions")


def test_csv_keeps_text_from_being_a_formula(archive):
    out = archive("query", "SELECT player, score FROM results ORDER BY seat", "--csv")
    assert out == "player,score\nAna,-2\n'@Ben,3\n"
