"""The laws' own reading of what is in force, for both games."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar, get_args

import attrs

from .._core.abilities import Ability
from .._core.components import Sourced
from .._core.state import State

N = TypeVar("N", bound=Sourced)
T = TypeVar("T")


def per_state(read: Callable[[Any], T]) -> Callable[[Any], T]:
    """`read`, remembering its answer for the latest state: many laws ask the same of it."""
    latest: list[tuple[object, T]] = []

    @wraps(read)
    def remembering(state: Any) -> T:
        for known, answer in latest:
            if known is state:
                return answer
        answer = read(state)
        latest[:] = [(state, answer)]
        return answer

    return remembering


@per_state
def in_force(state: Any) -> list[Ability]:
    """The house rules by id, and then the cards that are at work."""
    rules = state.rules
    abilities: list[Ability] = [rules.house_rules[key] for key in sorted(rules.house_rules)]
    if rules.game == "dice-through-time":
        return abilities + [rules.specials[card] for card in state.specials]
    if state.trouble is not None:
        abilities.append(rules.troubles[state.trouble])
    items = [rules.items[held.id] for held in state.players[state.active].items]
    return abilities + [item for item in items if item.offer is None and item.modifier is None]


def adjusted(state: State, settings: N) -> N:
    """`settings` after each `adjust` in force, every one kept within its declared bounds."""
    totals: dict[str, Any] = {}
    for ability in in_force(state):
        for key, by in ability.adjust.items():
            name = key.replace("-", "_")
            totals[name] = totals.get(name, getattr(settings, name)) + by
    for name, total in totals.items():
        least, most = get_args(attrs.fields_dict(type(settings))[name].type)[1]
        totals[name] = sorted((least, total, most))[1]
    return attrs.evolve(settings, **totals) if totals else settings


def minus(things: Iterable[T], *taken: T) -> tuple[T, ...]:
    """`things` in their order, less one of each of `taken`."""
    left = list(things)
    for thing in taken:
        left.remove(thing)
    return tuple(left)
