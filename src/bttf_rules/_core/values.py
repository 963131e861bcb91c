"""`attrs.frozen`, made quicker to import.

Preparing a game's hundred-odd classes would be most of its import time, and a first game needs
about half of them. So a plain `@frozen` only gives a class its slots. attrs writes the methods
when one is first wanted, for a twin class that they are then borrowed from.
"""

from collections.abc import Callable
from functools import cache, partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, get_origin

import attrs

_BORROWED = (
    *("__attrs_attrs__", "__match_args__", "__init__", "__setattr__", "__delattr__"),
    *("__getstate__", "__setstate__", "__eq__", "__hash__", "__repr__"),
)


def _repr(self: Any) -> str:
    shown = [f"{f.name}={getattr(self, f.name)!r}" for f in attrs.fields(type(self)) if f.repr]
    return f"{type(self).__name__}({', '.join(shown)})"


def _at_once(plain: type, *, repr: bool = True, **options: Any) -> Any:
    """attrs would compile `__eq__`, `__hash__` and `__repr__` afresh for each class."""
    made: Any = attrs.frozen(plain, eq=False, repr=False, weakref_slot=False, **options)
    key = attrgetter(*[field.name for field in attrs.fields(made) if field.eq] or ["__class__"])

    def equals(self: object, other: object) -> Any:
        return key(self) == key(other) if other.__class__ is self.__class__ else NotImplemented

    def hashed(self: object) -> int:
        return hash(key(self))

    made.__eq__, made.__hash__ = equals, hashed
    if repr:
        made.__repr__ = _repr
    return made


_twin = cache(_at_once)


class _Fieldless:
    """One twin serves every class that has no fields."""


class _Borrowed:
    """A member of a class that, on first use, gives way to the twin's."""

    def __init__(self, twin: Callable[[], type]) -> None:
        self._twin = twin

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, instance: object, owner: type) -> Any:
        setattr(self._owner, self._name, member := getattr(self._twin(), self._name))
        return member.__get__(instance, owner) if callable(member) else member


def _on_demand(plain: type) -> Any:
    hints: dict[str, object] = plain.__annotations__
    fields = [name for name, hint in hints.items() if get_origin(hint) is not ClassVar]
    left_out = ("__dict__", "__weakref__", *fields)
    body = {name: member for name, member in vars(plain).items() if name not in left_out}
    twin = partial(_twin, plain if fields or attrs.has(plain) else _Fieldless)
    if any(getattr(member, "__closure__", None) for member in body.values()):
        return _at_once(plain)  # It calls `super()`, which attrs knows how to rebind.
    body |= {name: _Borrowed(twin) for name in _BORROWED}
    return type(plain.__name__, plain.__bases__, body | {"__slots__": tuple(fields)})


def _frozen(cls: type | None = None, **options: Any) -> Any:
    if cls is None:
        return partial(_at_once, **options)
    return _on_demand(cls)


if TYPE_CHECKING:
    from attrs import frozen
else:
    frozen = _frozen

__all__ = ["frozen"]
