"""Play by people who do as little as the rules allow."""

from collections.abc import Iterator

from .._checking.scene import pick_action
from .._engine.actions import Action, verb_of
from .._engine.calls import apply, legal_actions
from .._engine.state import State
from .._laws.luck import Luck

_CLOSING = ("end-turn", "resolve", "roll", "finish-reclaiming")


def passing(luck: Luck, state: State) -> Iterator[tuple[State, Action[State]]]:
    """Each state with the action then taken, until none is legal."""
    while True:
        closing = (one for one in legal_actions(state) if verb_of(type(one)) in _CLOSING)
        if (action := next(closing, None) or pick_action(luck, state, {})) is None:
            return
        yield state, action
        state = apply(state, action)


def whose_turn(state: State) -> tuple[int, int]:
    return state._clock, state.active
