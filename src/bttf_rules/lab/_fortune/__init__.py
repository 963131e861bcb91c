"""What is good for the players in each game: the best luck, and how well a position stands."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..._sampling.luck import Luck
from . import back_in_time, dice_through_time


class Fortune(NamedTuple):
    lucky_face: Callable[[Luck, Any], str]
    """A welcome face for the die that is in the air."""
    prospects: Callable[[Any], float]
    """A rough worth of an unfinished game, to choose between cards and between turns."""
    assets: Callable[[Any], tuple[int, ...]]
    """The team's totals, of each of which more is better."""
    habits: Sequence[tuple[str, ...]]
    """Ways to play a turn, each as the actions to do without."""
    optimism: Callable[[Any], dict[str, object]]
    """A rules file's section that makes a bot plan for the lucky faces."""


FORTUNES = {
    game: Fortune(
        module.lucky_face, module.prospects, module.assets, module.HABITS, module.optimism
    )
    for game, module in (("back-in-time", back_in_time), ("dice-through-time", dice_through_time))
}
