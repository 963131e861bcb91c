"""The laws' own reading of what is in force, for both games."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar, get_args

import attrs

from .._engine.abilities import Ability, Range
from .._engine.components import Sourced
from .._engine.state import State
from .step import Unlawful

N = TypeVar("N", bound=Sourced)
T = TypeVar("T")


def _per_state(read: Callable[[Any], T]) -> Callable[[Any], T]:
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


@_per_state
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


def matches(value: Any, wanted: object) -> bool:
    """Whether a value is the one that a condition wants, or lies in its range."""
    if not isinstance(wanted, Range):
        return bool(value == wanted)
    too_low = wanted.at_least is not None and value < wanted.at_least
    too_high = wanted.at_most is not None and value > wanted.at_most
    return not (too_low or too_high)


def waits_in(state: State, *tasks: type) -> bool:
    """Whether the task that is waiting for an action is one of these."""
    return bool(state._tasks) and isinstance(state._tasks[0], tasks)


def partner_of(state: State) -> int | None:
    """The seat that the ability being played is used with."""
    return state._causes[-1].partner if state._causes else None


def seat_of(state: State, mover: str) -> int:
    """The partner's seat if an effect names the partner, and otherwise the active one."""
    seat = partner_of(state) if mover == "partner" else state.active
    if seat is None:
        raise Unlawful("an effect names a partner, but is played without one")
    return seat


def minus(things: Iterable[T], *taken: T) -> tuple[T, ...]:
    """`things` in their order, less one of each of `taken`."""
    left = list(things)
    for thing in taken:
        left.remove(thing)
    return tuple(left)
