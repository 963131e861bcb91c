"""What a ruleset's cards and house rules could ever do, whether or not they are in force."""

from collections.abc import Iterable

import attrs

from ..._engine.decisions import AnyDecision
from ..._engine.tasks import Effect
from ..._laws.in_force import every_ability, functions, is_decided
from ..._laws.possible import effects_played
from .._state import State


def may_do(state: State, *kinds: type[Effect]) -> bool:
    """Whether such an effect is written anywhere. A rule in Python may give any."""
    return any(
        functions(one, "moments")
        or functions(one, "events")
        or _is_among(effects_played(state, one), kinds)
        for one in every_ability(state)
    )


def _is_among(effects: Iterable[object], kinds: tuple[type[Effect], ...]) -> bool:
    for effect in effects:
        if isinstance(effect, kinds):
            return True
        is_nesting = isinstance(effect, Effect) and attrs.has(type(effect))
        fields = attrs.astuple(effect, recurse=False) if is_nesting else ()  # type: ignore[arg-type]
        if any(_is_among(field, kinds) for field in fields if isinstance(field, tuple)):
            return True
    return False


def may_decide(state: State, decision: AnyDecision) -> bool:
    return is_decided(state, decision, every_ability(state))
