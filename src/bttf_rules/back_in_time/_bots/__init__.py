"""The bots for Back in Time.

Both list the errands that the tiles in hand can pay for, and start on the best. The default bot
gives the tiles left over a flat price; the search bot plays out the rest of the turn with them.
"""

from ..._planning import Play
from .. import State
from .turns import act


def play(state: State, deep: bool) -> Play[State]:
    yield act(state, deep)


def progress(state: State) -> int:
    return state.steps_left
