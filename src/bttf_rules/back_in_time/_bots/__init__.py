"""The bots for Back in Time.

Both list the errands that the tiles in hand can pay for, and start on the best. The default bot
gives the tiles left over a flat price; the search bot plays out the rest of the turn with them.
"""

from ..._engine.actions import Action
from .. import State
from .turns import act


def default(state: State) -> Action[State]:
    """The first action of the errand that gains most."""
    return act(state, deep=False)


def search(state: State) -> Action[State]:
    """The first action of the errand that leaves the team best off when the turn ends."""
    return act(state, deep=True)


def progress(state: State) -> int:
    return state.steps_left
