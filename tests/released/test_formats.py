"""Files that each released format wrote, which every later release must open whole.

They hold generated games with every event type. Never regenerate them: add new ones beside them.
"""

import gzip
import json
from pathlib import Path

import pytest

from support.event_types import event_types

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def frozen(request):
    return request.param


def check_games(cli, frozen):
    expected = (frozen / "expected.jsonl").read_text("utf-8").splitlines()
    assert len(cli.json("list --all")) == len(expected)
    for number, game in enumerate(map(json.loads, expected), 1):
        story = cli.json("log --reveal", number)
        assert [[step["notation"], *step["notes"]] for step in story] == game.pop("log")
        assert game.items() <= cli.json("show --reveal", number).items()
    cli("validate")


def events(text):
    return [json.loads(line) for line in text.splitlines()[1:]]


def test_the_archive(cli, frozen):
    cli.db.write_bytes(gzip.decompress((frozen / "archive.duckdb.gz").read_bytes()))
    check_games(cli, frozen)
    stored = events((frozen / "games.jsonl").read_text("utf-8"))
    assert events(cli("export --all --format jsonl")) == stored
    assert cli.json("redo 1")["status"] == "finished"


def test_the_jsonl_file(cli, frozen):
    cli("import", frozen / "games.jsonl")
    check_games(cli, frozen)


def test_the_amber_file(cli, frozen):
    cli("import", frozen / "games.amber")
    check_games(cli, frozen)


def test_a_game_without_an_id_gets_the_same_one(cli, frozen):
    cli.db.write_bytes(gzip.decompress((frozen / "archive.duckdb.gz").read_bytes()))
    assert ": 0 added, 0 updated" in cli("import", frozen / "typed.amber")


def test_every_event_type_is_frozen():
    lines = (events((folder / "games.jsonl").read_text("utf-8")) for folder in FORMATS)
    stored = {(event["type"], event["v"]) for some in lines for event in some}
    assert {(kind.TYPE, kind.V) for kind in event_types()} - stored == set()
