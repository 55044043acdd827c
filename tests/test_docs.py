"""The manual's examples run, its links lead somewhere, and it leaves no command out.

On each page, in order, on one scratch archive and folder: an `amber` block must validate; in a
`console` block each `$ amberlog` line runs, and the lines under it must be in its output (`…`
skips); `python` and `sql` blocks are executed. A word after the language, as in `amber
game.amber`, saves the block under that name.
"""

import doctest
import re
import shlex
from pathlib import Path

import click
import pytest

from amberlog.cli.main import MODULES, amberlog
from amberlog.replays import Archive
from support.golden import GOLDEN

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*) *(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def squeezed(text):
    return " ".join(text.split())


def run_console(cli, block):
    for example in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
        command, *shown = example.splitlines()
        while command.count('"') % 2 and shown:
            command += "\n" + shown.pop(0)
        program, *words = shlex.split(command, comments=True)
        assert program == "amberlog", command
        result = cli.run("", *words)
        assert result.exit_code == 0 or (shown and result.exit_code == 1), (command, result.output)
        for piece in "…".join(shown).split("…"):
            assert squeezed(piece) in squeezed(result.output), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "example"}
    for language, name, block in BLOCK.findall(page.read_text("utf-8")):
        if name or language == "amber":
            Path(name or "example.amber").write_text(block, "utf-8")
        if language == "amber":
            cli("validate", name or "example.amber")
        elif language == "console":
            run_console(cli, block)
        elif language == "python":
            exec(compile(block, page.name, "exec"), namespace)
        elif language == "sql":
            if not cli.db.exists():
                cli("import", GOLDEN / "parts.amber", GOLDEN / "danger.amber")
            cli("query --", block)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("name", MODULES)
def test_every_command_and_flag_is_documented(name):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert re.search(rf"(`|amberlog ){name}\b", manual)
    command = amberlog.get_command(click.Context(amberlog), name)
    flags = [param.opts for param in command.params if isinstance(param, click.Option)]
    assert [spellings for spellings in flags if not any(s in manual for s in spellings)] == []


def test_every_relation_and_column_is_documented(cli):
    cli("score Azul Ana=1")
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    columns = cli.rows("SELECT table_name, column_name FROM information_schema.columns")
    public = [pair for pair in columns if pair[0] not in ("meta", "games")]
    assert [pair for pair in public if any(f"`{word}`" not in manual for word in pair)] == []


def test_every_method_of_the_archive_is_documented():
    page = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in vars(Archive) if name[0] != "_" and f"`{name}" not in page] == []


@pytest.mark.parametrize(
    "path",
    [
        path.relative_to(ROOT)
        for folder in ("cli", "engine", "events", "replays")
        for path in sorted((ROOT / folder).rglob("*.py"))
        if ">>> " in path.read_text("utf-8")
    ],
    ids=str,
)
def test_docstrings(path):
    module = __import__(".".join(("amberlog", *path.with_suffix("").parts)), fromlist=["_"])
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed
