"""The engine's speed tricks. `docs/performance.md` gives what each is worth."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from typing import Any, ParamSpec, TypeVar, cast

import attrs

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

KEPT = 10_000
"""The most answers that one cache holds. A larger one would take many thousand games to fill."""


def cached(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, remembering its latest results, with its signature kept for type checkers."""
    return cast(Callable[P, T], lru_cache(maxsize=KEPT)(make))


class Memo(dict[tuple[Hashable, ...], T]):
    """`memo[a, b]` is `make(a, b)`. It is quicker than `cached` when there are many answers."""

    def __init__(self, make: Callable[..., T]) -> None:
        self._make = make

    def __missing__(self, arguments: tuple[Hashable, ...]) -> T:
        if len(self) >= KEPT:
            self.clear()
        answer = self[arguments] = self._make(*arguments)
        return answer


def cached_by(
    key_of: Callable[[S], Hashable],
    make: Callable[[S], T],
    caches: Mapping[Hashable, dict[Hashable, T]],
    name: Hashable,
) -> Callable[[S], T]:
    """`make`, worked out once for each key but `None`. All of `caches` share one bound."""
    known = caches[name]

    def look_up(value: S) -> T:
        key = key_of(value)
        answer = known.get(key)
        if answer is None:
            answer = make(value)
            if key is not None:
                every = [*caches.values()]
                if sum(map(len, every)) >= 2 * KEPT:
                    for one in every:
                        one.clear()
                known[key] = answer
        return answer

    return look_up


Setter = Callable[[object, int, T], None]
"""Takes a draft, a seat and a value."""


# Building frozen values is most of what an action costs. The functions below are written out
# field by field, as attrs writes its own: assigning to a slot is several times quicker than the
# `object.__setattr__` call that a frozen class needs.


def _function(head: str, lines: list[str], **scope: object) -> Any:
    exec(f"def function({head}): {'; '.join(lines)}", scope)
    return scope["function"]


def copier(source: type, target: type[T]) -> Callable[[object], T]:
    """A function that copies each field of a `source` into a new, mutable `target`."""
    copies = [f"copy.{field.name} = value.{field.name}" for field in attrs.fields(source)]
    lines = ["copy = new(Target)", *copies, "return copy"]
    copy: Callable[[object], T] = _function("value", lines, new=object.__new__, Target=target)
    return copy


@cache
def _twin(cls: type) -> type:
    """A mutable class with the same slots as a frozen one, and which starts out empty."""
    unlocked = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    return type(cls.__name__, (cls,), {"__slots__": (), "__init__": object.__init__, **unlocked})


def _building(values: Mapping[str, str]) -> list[str]:
    """The lines that fill in a `Twin` called `it`, and then make it `Frozen`."""
    fields = [f"it.{name} = {value}" for name, value in values.items()]
    return ["it = Twin()", *fields, "it.__class__ = Frozen"]


def builder(cls: Callable[P, T]) -> Callable[P, T]:
    """A stand-in for a frozen class's constructor that takes every field, in order."""
    assert isinstance(cls, type)
    names = [field.name for field in attrs.fields(cls)]
    lines = [*_building({name: name for name in names}), "return it"]
    build: Callable[P, T] = _function(", ".join(names), lines, Twin=_twin(cls), Frozen=cls)
    return build


def player_setter(player: type, changed: str) -> Setter[object]:
    """A draft's method that gives one field of the player in a seat a new value."""
    values = {field.name: f"old.{field.name}" for field in attrs.fields(player)}
    lines = [
        "players = [*draft.players]",
        "old = players[seat]",
        *_building(values | {changed: "value"}),
        "players[seat] = it",
        "draft.players = tuple(players)",
    ]
    setter: Setter[object] = _function(
        "draft, seat, value", lines, Twin=_twin(player), Frozen=player
    )
    return setter


def slot_setter(cls: type, name: str) -> Callable[[object, object], None]:
    """Sets one field of a frozen value, for an answer that it keeps about itself."""
    setter: Callable[[object, object], None] = getattr(cls, name).__set__
    return setter
