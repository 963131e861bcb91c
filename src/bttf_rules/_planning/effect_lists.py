"""The effects inside a list of effects."""

from collections.abc import Iterable, Iterator

from attrs import fields

from .._engine.conditions import Condition
from .._engine.tasks import Effect


def effects_in(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Each effect, and those that it holds."""
    return (effect for effect, _ in guarded_effects(effects))


def guarded_effects(
    effects: Iterable[Effect], guards: tuple[Condition, ...] = ()
) -> Iterator[tuple[Effect, tuple[Condition, ...]]]:
    """The same, each with the conditions that must hold for it to happen."""
    for effect in effects:
        yield effect, guards
        when = getattr(effect, "when", None)
        for field in fields(type(effect)):  # type: ignore[arg-type]
            inner = getattr(effect, field.name)
            if isinstance(inner, tuple) and inner and isinstance(inner[0], Effect):
                more = when and (type(when)(not_=when) if field.name == "otherwise" else when)
                yield from guarded_effects(inner, (*guards, more) if more else guards)
