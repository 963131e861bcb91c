"""The laws' own reading of conditions, bans and limits, for both games."""

from collections.abc import Iterable
from functools import singledispatch
from typing import Any

import attrs

from .._engine.abilities import Ability, Condition, Period
from .._engine.state import Use
from .in_force import in_force


@singledispatch
def is_true(state: object, test: str, wanted: object) -> bool:
    """One part of a condition. Each game's laws register their own reading."""
    raise NotImplementedError


def holds(state: Any, condition: Condition | None) -> bool:
    """Whether every part of a condition is true. No condition always holds."""
    return all(verdicts(state, condition))


def verdicts(state: Any, condition: Any) -> list[bool]:
    """Whether each part of a condition is true."""
    if condition is None:
        return []
    parts = attrs.asdict(condition, recurse=False).items()
    return [is_true(state, name, wanted) for name, wanted in parts if wanted is not None]


def use_of(state: Any, ability: Ability) -> tuple[Use, ...]:
    """What one use of an ability, now, leaves on record: nothing, unless it has a limit."""
    if ability.limit is None:
        return ()
    per = ability.limit.per
    return (Use(ability.id, per, state.active if per is Period.PLAYER else None),)


def uses_left(state: Any, ability: Ability) -> int | None:
    """What is left of an ability's limit, or `None` if it has none."""
    if ability.limit is None:
        return None
    used: int = state._uses.count(*use_of(state, ability))
    return max(0, ability.limit.times - used)


def limiting(state: Any, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose limit counts an action with these tags."""
    named = set(tags)
    return [a for a in in_force(state) if named.intersection(a.action) and holds(state, a.when)]


def forbidding(state: Any, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose ban or spent limit names one of the tags."""
    named = set(tags)
    return [
        ability
        for ability in in_force(state)
        if named.intersection(ability.ban)
        or (named.intersection(ability.action) and uses_left(state, ability) == 0)
        if holds(state, ability.when)
    ]


def allowance(state: Any, tag: str) -> int | None:
    """How many more times something may be done: 0 under a ban, `None` if nothing restricts it."""
    if forbidding(state, [tag]):
        return 0
    return min((uses_left(state, a) or 0 for a in limiting(state, [tag])), default=None)
