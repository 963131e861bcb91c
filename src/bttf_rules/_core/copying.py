"""Quick ways to build frozen attrs values, which is most of what an action costs.

Both are written out field by field, as attrs writes its own methods. Plain assignment to a slot
is several times quicker than the `object.__setattr__` call that a frozen class needs.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def _function(head: str, lines: list[str], **scope: Any) -> Any:
    exec(f"def function({head}): {'; '.join(lines)}", scope)
    return scope["function"]


def copier(source: type, target: type[T]) -> Callable[[Any], T]:
    """A function that copies each field of a `source` into a new, mutable `target`."""
    copies = [f"copy.{field.name} = value.{field.name}" for field in attrs.fields(source)]
    lines = ["copy = new(Target)", *copies, "return copy"]
    copy: Callable[[Any], T] = _function("value", lines, new=object.__new__, Target=target)
    return copy


def builder(cls: Callable[P, T]) -> Callable[P, T]:
    """A stand-in for a frozen class's constructor that takes every field, in order.

    It fills in a mutable twin of the class, and then makes that the class itself.
    """
    assert isinstance(cls, type)
    unlocked = {
        "__slots__": (),
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    names = [field.name for field in attrs.fields(cls)]
    lines = [
        "it = new(Twin)",
        *(f"it.{n} = {n}" for n in names),
        "it.__class__ = Frozen",
        "return it",
    ]
    twin = type(cls.__name__, (cls,), unlocked)
    build: Callable[P, T] = _function(
        ", ".join(names), lines, new=object.__new__, Twin=twin, Frozen=cls
    )
    return build
