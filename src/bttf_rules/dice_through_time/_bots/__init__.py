"""The bots for Dice Through Time.

Both list the work that the active player's dice can pay for, add what the later players could then
do with theirs, and keep to the plan that leaves the team best off at the end of the round. Offers,
choices and triggers they try on the engine. The search bot looks at more plans of each player.
"""

from .. import State
from .turns import play

__all__ = ["play", "progress"]


def progress(state: State) -> int:
    return 0
