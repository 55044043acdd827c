"""All that programs may rely on, listed in surface.txt. Lines are added, and never removed."""

import inspect
import re
from pathlib import Path

import click
import msgspec

import amberlog.engine
import amberlog.events
import amberlog.replays
from amberlog.cli.main import amberlog as group
from amberlog.engine.play.fold import Fold
from amberlog.replays.web.app import ENDPOINTS
from support.event_types import event_types
from support.golden import GOLDEN

HERE = Path(__file__).parent
JSON = ["show 1", "log 1", "log 1 --all", "list", "players", "titles", "validate", "stats wins"]
JSON += ["replay 1", "moves 1 --at 0", "undo 1", "simulate parts --games 1 --workers 1"]


def parameters(name, function):
    """Each parameter on a line of its own, so that adding one removes no line."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            where = "by name" if each.kind is each.KEYWORD_ONLY else f"at {place}"
            yield f"{name}({each.name} {where})"


def code_words(page):
    spans = re.findall(r"`([^`\n]+)`", (HERE.parents[1] / "docs" / page).read_text("utf-8"))
    return set(re.findall(r"\w+", " ".join(spans)))


def members(kind):
    """`Game` has some of its methods from a private base."""
    return [*vars(kind), *(vars(Fold) if issubclass(kind, Fold) else ())]


def python_api():
    """Members count only if the manual names them."""
    for_users, for_authors = code_words("python.md"), code_words("adding-a-game.md")
    for_authors |= code_words("boards.md") | code_words("kit.md")
    for module in (amberlog.engine, amberlog.events, amberlog.replays):
        for name in module.__all__:
            value, path = getattr(module, name), f"python {module.__name__}.{name}"
            named = for_users if name in ("Archive", "Game") else for_users | for_authors
            yield path
            if inspect.isfunction(value):
                yield from parameters(path, value)
            elif issubclass(value, Exception):
                yield f"{path}.code = {value.code}"
            for member in members(value) if inspect.isclass(value) else ():
                if member == "__init__" or (member in named and member[0] != "_"):
                    yield f"{path}.{member}"
                    if callable(found := getattr(value, member)) and inspect.isroutine(found):
                        yield from parameters(f"{path}.{member}", found)


def commands(command, path):
    yield f"command {path}"
    for option in command.params:
        if isinstance(option, click.Option):
            yield from (f"command {path} {flag}" for flag in option.opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def surface(cli):
    cli("import", GOLDEN / "parts.amber")
    yield from python_api()
    yield from commands(group, "amberlog")
    yield from (f"route {endpoint.method} {endpoint.path}" for endpoint in ENDPOINTS)
    for kind in event_types():
        yield f"event {kind.TYPE} v{kind.V}"
        for name, struct in msgspec.json.schema(kind)["$defs"].items():
            yield from (f"event {kind.TYPE} v{kind.V} {name}.{key}" for key in struct["properties"])
    columns = "SELECT table_name, column_name, data_type FROM information_schema.columns"
    for row in cli.rows(f"{columns} WHERE table_name NOT IN ('games', 'meta')"):
        yield "sql {}.{} {}".format(*row)
    for command in JSON:
        data = cli.json(command)
        yield from (f"json {command}: {key}" for key in (data[0] if type(data) is list else data))


def test_the_public_surface_is_as_listed(cli):
    listed = set((HERE / "surface.txt").read_text("utf-8").splitlines())
    found = set(surface(cli))
    assert sorted(listed - found) == [], "These were released, and must keep working."
    assert sorted(found - listed) == [], "Add these to surface.txt if they are meant to be public."
