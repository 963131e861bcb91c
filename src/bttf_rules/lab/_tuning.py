"""What `tune` finds."""

from collections.abc import Iterator, Mapping

from attrs import field, frozen

from .._engine.ruleset import Ruleset
from ._curve import Score, ways
from ._misplay import why_withheld
from ._results import Simulation
from ._statistics import MARGIN


@frozen(kw_only=True)
class Tuning:
    """The value of one number that comes nearest a target win rate. `str` gives it in words."""

    number: str
    """Its place in the game's section of a rules file."""
    value: int
    current: int
    """Its value in the rules that were given."""
    target: float
    rules: Ruleset
    """Those rules with `value`. For a setting, they have one more house rule, which sets it."""
    result: Simulation = field(repr=False)
    """Games at `value`, on seeds that had no part in choosing it."""
    curve: Mapping[int, Simulation] = field(repr=False)
    """The search's games, by value, in order. Their intervals hold together."""
    base: Simulation | None = field(default=None, repr=False)
    """The games without the house rules, if those set the target."""
    notes: tuple[str, ...] = ()
    """Such as that the target is out of reach, or that the curve both rises and falls."""

    @property
    def win_rate(self) -> float:
        return self.result.win_rate

    @property
    def interval(self) -> tuple[float, float]:
        return self.result.interval

    @property
    def reached(self) -> bool:
        """Whether the win rate may be within 3 points of the target, allowing for luck."""
        low, high = self.interval
        return low - MARGIN <= self.target <= high + MARGIN

    @property
    def advice(self) -> str:
        """The answer in one sentence."""
        change = f"Set {self.number} to {self.value} instead of {self.current}"
        first = f"Leave {self.number} at {self.value}" if self.value == self.current else change
        aim = (
            f"{self.target:.0%} without the house rules"
            if self.base
            else f"a target of {self.target:.0%}"
        )
        return f"{first}: {self.win_rate:.0%} of games are then won, against {aim}."

    def __str__(self) -> str:
        return "\n".join([self.advice, *self.notes, str(self.result)])


def notes_on(found: Tuning, scores: Mapping[int, Score]) -> Iterator[str]:
    name, tried, moves = found.number, f"from {min(scores)} to {max(scores)}", ways(scores)
    others = (score.rate for value, score in scores.items() if value != found.value)
    sides = {rate > found.target for rate in (found.win_rate, *others)}
    if not found.reached and len(sides) == 1:
        how = "more" if sides.pop() else "less"
        yield f"The target is out of reach: at each value tried, {tried}, the bot wins {how} often."
    elif not found.reached:
        yield f"No value that was tried gives the target itself, and {found.value} came nearest."
    if len(moves) > 1:
        yield f"The win rate both rises and falls with {name}, so another value may do as well."
    elif not moves and len(scores) > 1:
        yield f"The win rate did not clearly move with {name}, {tried}."
    if reason := why_withheld(found.rules, None, [found.result], None):
        yield f"Do not rely on this: {reason}."
