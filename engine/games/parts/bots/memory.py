"""Rollouts from one position go the same way until a tile turns up, so the bots remember."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from msgspec.json import encode

from ..rules.fixtures import Fixtures
from ..rules.state import State

F = TypeVar("F", bound=Callable[..., Any])

_MOST = 2_000


def remembered(judge: F) -> F:
    """`judge`, a function of the fixtures, the state and more. Do not change what it returns."""
    known: dict[tuple[Any, ...], Any] = {}

    @wraps(judge)
    def recall(fixtures: Fixtures, state: State, *more: Any) -> Any:
        key = fixtures, encode(state), *more
        if (found := known.get(key)) is None:
            if len(known) >= _MOST:
                known.clear()
            found = known[key] = judge(fixtures, state, *more)
        return found

    return cast(F, recall)
