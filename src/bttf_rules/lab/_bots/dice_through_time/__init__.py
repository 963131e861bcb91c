"""The bots for Dice Through Time."""

from ...._core.actions import Action
from ....dice_through_time import State
from ._teamwork import best_for_team
from ._turns import act, greedy


def default(state: State) -> Action[State]:
    """The first action of the best plan for the rest of this turn."""
    return act(state, greedy)


def search(state: State) -> Action[State]:
    """The first action of the plan that leaves the team best off when the round ends."""
    return act(state, best_for_team)
