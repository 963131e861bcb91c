"""A bounded cache that keeps a function's signature for type checkers."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def remembered(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, remembering its latest results. Listing actions then builds nothing new."""
    return cast(Callable[P, T], lru_cache(maxsize=16_384)(make))
