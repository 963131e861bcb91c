"""`attrs.frozen`, made quicker to import.

attrs compiles `__eq__`, `__hash__` and `__repr__` afresh for each class, which for a game's
hundred-odd classes is a third of its import time. These three need no compiling.
"""

from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs


def _repr(self: Any) -> str:
    shown = [f"{f.name}={getattr(self, f.name)!r}" for f in attrs.fields(type(self)) if f.repr]
    return f"{type(self).__name__}({', '.join(shown)})"


def _comparable(cls: Any) -> None:
    key = attrgetter(*[field.name for field in attrs.fields(cls) if field.eq] or ["__class__"])

    def equals(self: object, other: object) -> Any:
        return key(self) == key(other) if other.__class__ is self.__class__ else NotImplemented

    def hashed(self: object) -> int:
        return hash(key(self))

    cls.__eq__, cls.__hash__ = equals, hashed


def _frozen(cls: type | None = None, *, repr: bool = True, **options: Any) -> Any:
    def make(plain: type) -> Any:
        made: Any = attrs.frozen(plain, eq=False, repr=False, **options)
        _comparable(made)
        if repr:
            made.__repr__ = _repr
        return made

    return make(cls) if cls else make


if TYPE_CHECKING:
    from attrs import frozen
else:
    frozen = _frozen

__all__ = ["frozen"]
