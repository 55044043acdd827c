"""Finding rulesets: the built-in ones, and those behind the `amberlog.games` entry point."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from .errors import Unreadable
from .ruleset import AnyRuleset, Ruleset
from .seats import name_key

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

FREE = "free"

# Also entry points, but scanning those would cost every command tens of milliseconds.
BUILT_IN = {"parts": "Parts", "danger": "Danger", FREE: "Free"}


@cache
def _plug_ins() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="amberlog.games")}


def ruleset_names() -> list[str]:
    """The short name of every game that has rules, whether or not its plug-in loads."""
    return [name for name in {**BUILT_IN, **_plug_ins()} if name != FREE]


@cache
def load_ruleset(name: str, version: int | None = None) -> type[AnyRuleset]:
    """The ruleset called `name`, in its latest version or the one asked for."""
    rules = _latest(name)
    for candidate in (rules, *rules.earlier):
        if version in (None, candidate.version):
            return candidate
    raise Unreadable(
        f"This needs version {version} of the rules for {rules.title}, and version "
        f"{rules.version} is installed. Upgrade the package that provides them."
    )


def _latest(name: str) -> type[AnyRuleset]:
    if name in BUILT_IN:
        module = import_module(f".{name}", __package__)
        return getattr(module, BUILT_IN[name])  # type: ignore[no-any-return]
    if name not in _plug_ins():
        raise Unreadable(f"No rules for `{name}` are installed. Install the plug-in for it.")
    try:
        rules = _plug_ins()[name].load()
        if not (issubclass(rules, Ruleset) and rules.name == name and rules.title):
            raise TypeError(f"it is not a Ruleset whose name is {name!r}")
    except Exception as error:  # A plug-in may fail in any way, and must not stop other games.
        raise Unreadable(f"The plug-in for `{name}` failed to load: {error}") from error
    return rules  # type: ignore[no-any-return]


def installed_rulesets() -> list[type[AnyRuleset]]:
    """Every game with rules that loads."""
    found = []
    for name in ruleset_names():
        try:
            found.append(load_ruleset(name))
        except Unreadable:
            continue
    return found


@cache
def ruleset_for(title: str) -> type[AnyRuleset] | None:
    """The game with rules that has this short name or full title."""
    key = name_key(title)
    if key != FREE and (key in BUILT_IN or key in _plug_ins()):
        return load_ruleset(key)
    return next((rules for rules in installed_rulesets() if name_key(rules.title) == key), None)
