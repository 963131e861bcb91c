"""`attrs.frozen`, made quicker to import.

attrs compiles `__eq__`, `__hash__` and `__repr__` afresh for each class, which for a game's
hundred-odd classes is a third of its import time. These three need no compiling, and a class
with no fields needs none at all.
"""

from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs


def _repr(self: Any) -> str:
    shown = [f"{f.name}={getattr(self, f.name)!r}" for f in attrs.fields(type(self)) if f.repr]
    return f"{type(self).__name__}({', '.join(shown)})"


def _with_fields(plain: type, *, repr: bool = True, **options: Any) -> Any:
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


@_with_fields
class _Fieldless:
    pass


def _without_fields(plain: type) -> type:
    body = {name: it for name, it in vars(plain).items() if name not in ("__dict__", "__weakref__")}
    return type(plain.__name__, (*plain.__bases__, _Fieldless), body | {"__slots__": ()})


def _frozen(cls: type | None = None, **options: Any) -> Any:
    if cls is None:
        return lambda plain: _with_fields(plain, **options)
    return _with_fields(cls) if cls.__annotations__ or attrs.has(cls) else _without_fields(cls)


if TYPE_CHECKING:
    from attrs import frozen
else:
    frozen = _frozen

__all__ = ["frozen"]
