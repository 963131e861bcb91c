"""Keeping a bot from going round in circles where a house rule makes actions free."""

from collections.abc import Callable

from .._engine.actions import Action
from .._engine.calls import apply, legal_actions
from .._engine.pending import AwaitedCard, AwaitedDie
from .._engine.state import S
from .._text.errors import RunawayError

_LONGEST_RIDE = 60
"""So many actions that use nothing up are taken for a circle, though a counter may still move."""


def goes_round(
    state: S,
    action: Action[S],
    bot: Callable[[S], Action[S]],
    means: Callable[[S], tuple[int, ...]],
    turn: Callable[[S], object],
) -> bool:
    """Whether a bot that takes this action comes back here, in this `turn` and with no luck.

    A bot has no memory, so it must look ahead. It need look only until it has less `means` than
    now, since every circle has a state in which they are least.
    """
    now, seen = state, set[S]()
    for _ in range(_LONGEST_RIDE):
        try:
            now = apply(now, action)
        except RunawayError:
            return False
        if now.outcome or isinstance(now.pending, AwaitedDie | AwaitedCard):
            return False
        if not legal_actions(now):
            return False
        if now.pending is None:
            if turn(now) != turn(state) or means(now) < means(state) or now in seen:
                return False
            if now == state:
                return True
            seen.add(now)
        action = bot(now)
    return True
