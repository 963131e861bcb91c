"""The bots for Dice Through Time.

Both list the ways in which the turn can end, and start on the best. The default bot judges the
state as it is left; the search bot plays out the rest of the round from there.
"""

from ..._engine.actions import Action
from .. import State
from .round_search import best_for_team
from .turns import Style, act, greedy
from .weights import BEAMS, WIDE_BEAMS

_DEFAULT, _SEARCH = Style(BEAMS, greedy), Style(WIDE_BEAMS, best_for_team)


def default(state: State) -> Action[State]:
    """The first action of the best plan for the rest of this turn."""
    return act(state, _DEFAULT)


def search(state: State) -> Action[State]:
    """The first action of the plan that leaves the team best off when the round ends."""
    return act(state, _SEARCH)


def progress(state: State) -> int:
    return 0
