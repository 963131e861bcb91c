"""Bounded caches."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

KEPT = 10_000
"""The most answers that one cache holds. A larger one would take many thousand games to fill."""


def remembered(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, remembering its latest results, with its signature kept for type checkers."""
    return cast(Callable[P, T], lru_cache(maxsize=KEPT)(make))


class Memo(dict[tuple[Any, ...], T]):
    """`memo[a, b]` is `make(a, b)`. It is quicker than `remembered` when there are many answers."""

    def __init__(self, make: Callable[..., T]) -> None:
        self._make = make

    def __missing__(self, arguments: tuple[Any, ...]) -> T:
        if len(self) >= KEPT:
            self.clear()
        answer = self[arguments] = self._make(*arguments)
        return answer
