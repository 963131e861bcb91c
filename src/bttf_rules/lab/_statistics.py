"""Intervals for win rates and their differences, and when to stop playing."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

Interval = tuple[float, float]

CONFIDENCE = 0.95
MARGIN = 0.03
"""Play stops once the interval reaches no further than this either way."""
LEAST_GAMES = 600
"""Fewer could miss a rare outcome altogether, and so look more certain than they are."""
_FIRST_SHARE, _LEAST_STEP = 0.9, 0.01
_LEAST_IN_STRATUM = 4
_SPARE = 4
"""Added to the sum of squares when play stops by itself. Luck that hides a rare outcome also
narrows the textbook intervals, which then cover as little as 85% of the time."""


class Pairs(NamedTuple):
    """Pairs of games, and in how many only the first or only the second was won."""

    games: int
    gained: int
    lost: int


@cache
def z_score(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


def for_each_of(rows: int) -> float:
    """The confidence that each row needs for all to hold together, by Bonferroni's inequality."""
    return 1 - (1 - CONFIDENCE) / rows


def margin(interval: Interval) -> float:
    return (interval[1] - interval[0]) / 2


def pooled(strata: Collection[Pairs]) -> Pairs:
    return Pairs(*map(sum, zip(*strata, strict=True)))


def rate_interval(wins: int, games: int, confidence: float, stopped: bool) -> Interval:
    """Wilson's interval."""
    n, rate, z = games, wins / games, z_score(confidence)
    centre = (rate + z**2 / (2 * n)) / (1 + z**2 / n)
    half = z * sqrt(wins * (1 - rate) + z**2 / 4 + _SPARE * stopped) / (n + z**2)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def change_interval(strata: Collection[Pairs], confidence: float, stopped: bool) -> Interval:
    """Agresti and Min's interval for the mean difference, over strata of about equal size.

    What differs between the strata is no sampling error, since each had its share by design.
    """
    count, gained, lost = pooled(strata)
    n, net = count + 2, gained - lost
    if len(strata) > 1 and all(one.games >= _LEAST_IN_STRATUM for one in strata):
        squares = sum(one.games * variance(one) for one in strata) + 1
    else:
        squares = gained + lost + 1 - net**2 / n
    half = z_score(confidence) * sqrt(squares + _SPARE * stopped) / n
    low, high = min(net / n - half, net / count), max(net / n + half, net / count)
    return max(-1.0, low), min(1.0, high)


def variance(pairs: Pairs) -> float:
    """Of one pair's difference, estimated without bias."""
    count, gained, lost = pairs
    return (gained + lost - (gained - lost) ** 2 / count) / (count - 1)


class Round(NamedTuple):
    games: range
    """The numbers of the games to play in each row."""
    expected: int
    """How many each row is likely to need in all."""


def rounds(games: int | None, interval: Callable[[], Interval], rows: int = 1) -> Iterator[Round]:
    """Exactly `games` games, or else as many as make `interval()` narrow enough.

    It looks only at the width, never at which side of zero the interval lies, so that stopping
    favors no answer. The second round falls a little short on purpose: its estimate of the need
    is a rough one, and a game too many cannot be unplayed.
    """
    if games is not None:
        yield Round(range(games), games)
        return
    played, share = ceil(LEAST_GAMES / rows), _FIRST_SHARE
    yield Round(range(played), 2 * played)
    while (excess := margin(interval()) / MARGIN) > 1:
        expected = ceil(played * max(excess**2, 1 + _LEAST_STEP))
        goal = ceil(share * expected) if share * expected > played else expected
        yield Round(range(played, goal), expected)
        played, share = goal, 1
