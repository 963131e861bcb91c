"""What the results of many boxes say: whether they agree, and which unknowns matter."""

from collections.abc import Sequence
from enum import StrEnum
from math import fsum, hypot, sqrt
from operator import mul
from statistics import NormalDist, fmean, pstdev
from statistics import variance as spread

from attrs import frozen

from ._boxes import Dial
from ._statistics import Interval, Pairs, variance

_Z90, _Z95 = NormalDist().inv_cdf(0.9), NormalDist().inv_cdf(0.95)
_LEAST_BOXES, _LEAST_GAMES = 8, 10
"""With fewer boxes, or fewer games in each, nothing is said about them."""
_SPARE_BOXES = 6
_SWEEPS = 200
_CLEAR = 2
"""An F ratio that luck alone exceeds about one time in ten, with ten dials and 36 boxes."""


class Agreement(StrEnum):
    """Whether house rules move the odds the same way in every plausible box."""

    HOLDS = "holds"
    """They do in nine boxes of ten or more."""
    VARIES = "varies"
    """They make some boxes easier and others harder, beyond sampling error."""
    UNCLEAR = "unclear"
    """The boxes do not disagree beyond sampling error, but may."""


@frozen(kw_only=True)
class Unknown:
    """A number that an owner can look up in the box, and roughly how much it matters."""

    key: str
    """Where the answer goes in the game's section of a rules file."""
    question: str
    on_win_rate: float
    """How far the win rate moves from its lowest plausible value to its highest."""
    on_change: float
    """How far the house rules' effect does."""


def agreement(boxes: Sequence[Pairs], change: Interval, is_one_way: bool) -> Agreement:
    """`is_one_way` if the rules cannot move any box against the overall change."""
    is_clear = change[0] > 0 or change[1] < 0
    if is_one_way:
        return Agreement.HOLDS if is_clear else Agreement.UNCLEAR
    if not _are_enough(boxes):
        return Agreement.UNCLEAR
    if _cross(boxes):
        return Agreement.VARIES
    is_safe = is_clear and min(map(abs, change)) > _Z90 * _widest_spread(boxes)
    return Agreement.HOLDS if is_safe else Agreement.UNCLEAR


def _are_enough(boxes: Sequence[Pairs]) -> bool:
    return len(boxes) >= _LEAST_BOXES and all(box.games >= _LEAST_GAMES for box in boxes)


def _cross(boxes: Sequence[Pairs]) -> bool:
    """Gail and Simon's test at 5%: is there too much evidence for each direction at once?"""
    evidence = [0.0, 0.0]
    for _, gained, lost in boxes:
        evidence[gained > lost] += (gained - lost) ** 2 / max(1, gained + lost)
    # Its mixture of chi-squares has this mean and variance, as has one scaled chi-square.
    mean, scale = (len(boxes) - 1) / 2, 5 / 4
    return min(evidence) > scale * _chi_square(mean / scale, _Z95)


def _widest_spread(boxes: Sequence[Pairs]) -> float:
    """An upper 90% limit for how much the true changes differ, once sampling error is taken out."""
    seen = spread([(box.gained - box.lost) / box.games for box in boxes])
    noise, freedom = fmean(variance(box) / box.games for box in boxes), len(boxes) - 1
    return sqrt(max(0.0, seen * freedom / _chi_square(freedom, -_Z90) - noise))


def _chi_square(freedom: float, z: float) -> float:
    """Wilson and Hilferty's approximation to the quantile that matches this normal one."""
    return freedom * (1 - 2 / (9 * freedom) + z * sqrt(2 / (9 * freedom))) ** 3


def ranked(
    dials: Sequence[Sequence[Dial]], boxes: Sequence[Pairs], win_rates: Sequence[float]
) -> tuple[Unknown, ...]:
    """The dials that differ between the boxes, those that move the figures most first."""
    values = [{dial.key: dial.value for dial in box} for box in dials]
    shared = [dial for dial in dials[0] if all(dial.key in box for box in values)]
    columns = {dial: [box[dial.key] for box in values] for dial in shared}
    columns = {dial: column for dial, column in columns.items() if min(column) < max(column)}
    if not (columns and _are_enough(boxes)) or len(boxes) < len(columns) + _SPARE_BOXES:
        return ()
    scaled = [_standardized(column) for column in columns.values()]
    on_rate = _ridge(scaled, win_rates, 1)
    on_change = _ridge(scaled, [(box.gained - box.lost) / box.games for box in boxes], _CLEAR)
    found = [
        (hypot(a, b), dial, a * (span := max(column) - min(column)), b * span)
        for dial, column, a, b in zip(columns, scaled, on_rate, on_change, strict=True)
    ]
    return tuple(
        Unknown(key=dial.key, question=dial.question, on_win_rate=rate, on_change=change)
        for weight, dial, rate, change in sorted(found, key=lambda one: -one[0])
        if weight
    )


def _standardized(column: Sequence[float]) -> list[float]:
    mean, deviation = fmean(column), pstdev(column)
    return [(value - mean) / deviation for value in column]


def _ridge(
    columns: Sequence[Sequence[float]], outcomes: Sequence[float], least_ratio: float
) -> list[float]:
    """Slopes that shrink as far as noise could explain them, and are zero below this F ratio."""
    mean, count, dials = fmean(outcomes), len(outcomes), len(columns)
    centered = [outcome - mean for outcome in outcomes]
    _, left = _fit(columns, centered, 0)
    noise = _dot(left, left) / (count - dials - 1)
    explained = (_dot(centered, centered) - _dot(left, left)) / dials
    if explained <= least_ratio * noise:
        return [0.0] * dials
    return _fit(columns, centered, count * noise / (explained - noise))[0]


def _fit(
    columns: Sequence[Sequence[float]], outcomes: Sequence[float], penalty: float
) -> tuple[list[float], list[float]]:
    """The slopes and what they leave unexplained, by coordinate descent."""
    slopes, left = [0.0] * len(columns), list(outcomes)
    for _ in range(_SWEEPS):
        for index, column in enumerate(columns):
            step = (_dot(column, left) - penalty * slopes[index]) / (len(column) + penalty)
            slopes[index] += step
            left = [rest - step * value for rest, value in zip(left, column, strict=True)]
    return slopes, left


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return fsum(map(mul, a, b))
