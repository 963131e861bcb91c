"""Judging an action, a choice or a trigger by trying it on the real rules."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum
from typing import Generic, NamedTuple, TypeVar

from .._engine.actions import Action
from .._engine.calls import apply, legal_actions, with_seed
from .._engine.pending import AwaitedCard, AwaitedDie, Choice
from .._engine.state import S
from .._engine.supposing import in_force, suppose
from .._engine.tasks import Effect
from .._text.errors import RunawayError

T = TypeVar("T")

WORST = -1e6
"""The worth of what never comes to rest."""
_LONGEST_CHAIN, _BRANCHING = 40, 4


def spaced(options: Sequence[T], most: int) -> Sequence[T]:
    """No more than `most` options, evenly spread from the first to the last."""
    if len(options) <= most:
        return options
    return [options[n * (len(options) - 1) // max(1, most - 1)] for n in range(most)]


class Foresight(NamedTuple, Generic[S]):
    """Follows a seedless state through its choices, dice and cards, to where it can be valued."""

    worth: Callable[[S], float]
    """Values a state that is over, that waits for nothing, or at which `stops` says so."""
    stops: Callable[[S], bool] = lambda state: False
    breadth: int = 24
    """About how many ends of a chain of choices are looked at."""
    samples: int = 3
    """How many ways the first dice or cards are imagined to fall."""

    def of(self, state: S) -> float:
        """The worth to expect, given the best choices."""
        return self._of(state, self.breadth, self.samples, _LONGEST_CHAIN)

    def after(self, state: S, action: Action[S]) -> float:
        """The same, once a legal action is taken."""
        return self._after(state, action, self.breadth, self.samples, _LONGEST_CHAIN)

    def supposing(self, state: S, *happenings: Effect | str) -> float:
        """The same, once some effects or moments have happened."""
        try:
            return self.of(suppose(state, *happenings))
        except RunawayError:
            return WORST

    def best(self, state: S, actions: Sequence[Action[S]], margin: float = 0.0) -> Action[S]:
        """The first legal action that leads to the most. A `may` has to gain over `margin`."""
        share = max(2, self.breadth // len(actions))
        worths = [self._after(state, one, share, self.samples, _LONGEST_CHAIN) for one in actions]
        if isinstance(state.pending, Choice) and state.pending.about == "may":
            return actions[0] if worths[0] > worths[-1] + margin else actions[-1]
        return actions[worths.index(max(worths))]

    def tolls(self, state: S, moments: Iterable[str]) -> dict[str, float]:
        """For those of these moments that have triggers, what they would cost if they fired now.

        A reward is a toll below zero.
        """
        heard = [moment for moment in in_force(state).moments if moment in moments]
        now = self.worth(state) if heard else 0.0
        return {moment: now - self.supposing(state, moment) for moment in heard}

    def _after(self, state: S, action: Action[S], breadth: int, samples: int, depth: int) -> float:
        try:
            return self._of(apply(state, action), breadth, samples, depth - 1)
        except RunawayError:
            return WORST

    def _of(self, state: S, breadth: int, samples: int, depth: int) -> float:
        if state.pending is None or self.stops(state):
            return self.worth(state)
        if not depth:
            return WORST
        if isinstance(state.pending, AwaitedDie | AwaitedCard):
            # Chance is keyed by the position, so fixed seeds give rival options the same luck.
            # The seed is taken away again, or a later choice would know what is to come.
            ends = [with_seed(with_seed(state, n), None) for n in range(samples)]
            return fsum([self._of(end, breadth // samples, 1, depth - 1) for end in ends]) / samples
        if not (legal := legal_actions(state)):
            return WORST
        # Far down a chain only the last option is followed, which is "no" where there is one.
        is_far = not breadth and depth <= _LONGEST_CHAIN - _BRANCHING
        options = legal[-1:] if is_far else spaced(legal, max(2, breadth))
        share = breadth // len(options)
        return max([self._after(state, option, share, samples, depth) for option in options])
