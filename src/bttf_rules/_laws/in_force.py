"""The laws' own reading of what is in force: adjustments, conditions, bans and limits."""

from collections.abc import Iterable
from typing import Any, TypeVar, get_args

import attrs

from .._engine.abilities import Ability
from .._engine.actions import Action
from .._engine.components import Sourced
from .._engine.conditions import Condition, Range
from .._engine.periods import Period
from .._engine.state import S, State, Use
from .book import Kinds
from .game_facts import facts_of
from .step import Unlawful

N = TypeVar("N", bound=Sourced)


_latest: list[tuple[State, list[Ability]]] = []
"""The last answer of `in_force`, since many laws ask it about the same state."""


def in_force(state: State) -> list[Ability]:
    """The house rules by id, and then the cards that are at work."""
    for known, abilities in _latest:
        if known is state:
            return abilities
    rules = state.rules.house_rules
    abilities = [*(rules[key] for key in sorted(rules)), *facts_of(state).cards_in_force(state)]
    _latest[:] = [(state, abilities)]
    return abilities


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


def matches(value: object, wanted: object) -> bool:
    """Whether a value is the one that a condition wants, or lies in its range."""
    if not isinstance(wanted, Range):
        return value == wanted
    assert isinstance(value, int)
    too_low = wanted.at_least is not None and value < wanted.at_least
    too_high = wanted.at_most is not None and value > wanted.at_most
    return not (too_low or too_high)


def waits_in(state: State, *tasks: Kinds) -> bool:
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


def holds(state: State, condition: Condition | None) -> bool:
    """Whether every part of a condition is true. No condition always holds."""
    return condition is None or all(verdicts(state, condition))


def verdicts(state: State, condition: Condition) -> list[bool]:
    """Whether each part of a condition is true."""
    kind, is_true = type(condition), facts_of(state).is_true
    assert attrs.has(kind)
    parts = [(test, getattr(condition, test)) for test in attrs.fields_dict(kind)]
    return [is_true(state, test, wanted) for test, wanted in parts if wanted is not None]


def use_of(state: State, ability: Ability) -> tuple[Use, ...]:
    """What one use of an ability, now, leaves on record: nothing, unless it has a limit."""
    if ability.limit is None:
        return ()
    per = ability.limit.per
    return (Use(ability.id, per, state.active if per is Period.PLAYER else None),)


def uses_left(state: State, ability: Ability) -> int | None:
    """What is left of an ability's limit, or `None` if it has none."""
    if ability.limit is None:
        return None
    return max(0, ability.limit.times - state._uses.count(*use_of(state, ability)))


def limiting(state: State, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose limit counts an action with these tags."""
    named = set(tags)
    return [a for a in in_force(state) if named.intersection(a.action) and holds(state, a.when)]


def forbidding(state: State, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose ban or spent limit names one of the tags."""
    named = set(tags)
    return [
        ability
        for ability in in_force(state)
        if named.intersection(ability.ban)
        or (named.intersection(ability.action) and uses_left(state, ability) == 0)
        if holds(state, ability.when)
    ]


def forbidden_by(state: S, action: Action[S]) -> list[Ability]:
    return forbidding(state, facts_of(state).tags(state, action))


def allowance(state: State, tag: str) -> int | None:
    """How many more times something may be done: 0 under a ban, `None` if nothing restricts it."""
    if forbidding(state, [tag]):
        return 0
    return min((uses_left(state, a) or 0 for a in limiting(state, [tag])), default=None)
