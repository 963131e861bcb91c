"""The bots for Dice Through Time.

Both list the ways in which the turn can end, and start on the best. The default bot judges the
state as it is left; the search bot plays out the rest of the round from there.
"""

from ..._planning import Play
from .. import State
from .round_search import best_for_team
from .turns import Style, act, greedy
from .weights import BEAMS, WIDE_BEAMS

_DEFAULT, _SEARCH = Style(BEAMS, greedy), Style(WIDE_BEAMS, best_for_team)


def play(state: State, deep: bool) -> Play[State]:
    yield act(state, _SEARCH if deep else _DEFAULT)


def progress(state: State) -> int:
    return 0
