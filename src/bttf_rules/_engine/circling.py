"""Keeping a bot from going round in circles where a house rule makes actions free."""

from collections.abc import Callable

from .._text.errors import RunawayError
from .actions import Action
from .calls import apply, legal_actions
from .pending import AwaitedCard, AwaitedDie
from .state import S

_LONGEST_RIDE = 60
"""So many actions that use nothing up are taken for a circle, though a counter may still move."""


def goes_round(
    state: S,
    action: Action[S],
    bot: Callable[[S], Action[S]],
    means: Callable[[S], tuple[int, ...]],
) -> bool:
    """Whether a bot that takes this action comes back here, with no luck on the way.

    A bot has no memory, so it must look ahead. It need look only until it has less `means` than
    now, since every circle has a state in which they are least.
    """
    now, seen = state, set[S]()
    for _ in range(_LONGEST_RIDE):
        try:
            now = apply(now, action)
        except RunawayError:
            return False
        if (now._clock, now._turn_seat) != (state._clock, state._turn_seat) or now.outcome:
            return False
        if isinstance(now.pending, AwaitedDie | AwaitedCard) or not legal_actions(now):
            return False
        if now.pending is None:
            if means(now) < means(state) or now in seen:
                return False
            if now == state:
                return True
            seen.add(now)
        action = bot(now)
    return True
