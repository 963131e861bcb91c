"""The bots for Back in Time.

Both price the errands that the tiles in hand can pay for, and carry out the best. What a roll, a
Biff symbol, a love check or a power does, they ask the engine. The default bot gives the tiles
left over a price; the search bot plays out the rest of the turn with them.
"""

from .. import State
from .turns import play

__all__ = ["play", "progress"]


def progress(state: State) -> int:
    return state.steps_left
