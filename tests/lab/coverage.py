"""How often the lab's intervals hold when play stops by itself, on made-up outcomes.

`python -m tests.lab.coverage RUNS` prints each case of the grid.
"""

import sys
from itertools import product
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from bttf_rules.lab._series import Series
from bttf_rules.lab._statistics import (
    CONFIDENCE,
    Pairs,
    change_interval,
    for_each_of,
    margin,
    pooled,
    rate_interval,
    rounds,
)


class Case(NamedTuple):
    base: float
    effect: float
    """In log odds, as is `spread`."""
    shared: float
    """The share of pairs whose two games see the same luck. The others are independent."""
    spread: float
    """How much the boxes and the player counts differ, in difficulty and in the effect."""
    counts: tuple[int, ...] = (2, 3, 4)
    boxes: int = 36


class Found(NamedTuple):
    overall: float
    rows: float
    """How often all the rows' intervals held at once."""
    pairs: float
    widest: float


GRID = [
    *(Case(*one) for one in product((0.1, 0.5), (0, -0.04, 0.3, -2.5), (0, 0.7, 1), (0, 0.6))),
    *(Case(*one, 0, (2,), 1) for one in product((0.1, 0.5), (0, -0.04, 0.3, -2.5), (0, 0.7, 1))),
]
RATES = (0.0003, 0.003, 0.01, 0.05, 0.1, 0.17, 0.25, 0.5, 0.9)


def _chances(case, luck):
    """For each row and box, that a pair is gained, lost or neither."""

    def varied():
        shape = len(case.counts), case.boxes
        return case.spread * (luck.normal(size=shape[1]) + luck.normal(size=(shape[0], 1)) / 2)

    odds = np.log(case.base / (1 - case.base)) + varied()
    effect = case.effect + varied() * min(1, abs(case.effect) + 1 - case.shared)
    p, q = 1 / (1 + np.exp(-odds)), 1 / (1 + np.exp(-odds - effect))
    gained = case.shared * np.maximum(0, q - p) + (1 - case.shared) * q * (1 - p)
    lost = case.shared * np.maximum(0, p - q) + (1 - case.shared) * p * (1 - q)
    return np.stack([gained, lost, 1 - gained - lost], axis=-1)


def _once(case, luck, series):
    chances = _chances(case, luck)
    seen, rows = np.zeros(chances.shape, int), []

    def overall():
        return change_interval([pairs for row in rows for pairs in row], CONFIDENCE, True)

    for games, _ in rounds(None, overall, len(series)):
        due = [[len(one.numbers(games, box)) for box in range(case.boxes)] for one in series]
        seen += luck.multinomial(due, chances)
        rows[:] = [[Pairs(g + lo + n, g, lo) for g, lo, n in row] for row in seen.tolist()]
    truths = (chances[..., 0] - chances[..., 1]).mean(axis=1)
    each = [change_interval([pooled(row)], for_each_of(len(rows)), True) for row in rows]
    low, high = interval = overall()
    all_hold = all(a <= truth <= b for (a, b), truth in zip(each, truths, strict=True))
    return low <= truths.mean() <= high, all_hold, seen.sum(), margin(interval)


def of_changes(case, runs, seed=0):
    luck = np.random.default_rng([seed, GRID.index(case)])
    sides = (
        SimpleNamespace(boxes=range(case.boxes), seating=SimpleNamespace(count=count))
        for count in case.counts
    )
    series = [Series(0, side) for side in sides]
    found = np.array([_once(case, luck, series) for _ in range(runs)])
    return Found(*found.mean(axis=0)[:3], found[:, 3].max())


def of_rate(rate, runs, seed=0):
    luck, held, tally = np.random.default_rng([seed, RATES.index(rate)]), 0, [0, 0]
    for _ in range(runs):
        tally[:] = 0, 0
        for games, _ in rounds(None, lambda: rate_interval(*tally, CONFIDENCE, True)):
            tally[:] = tally[0] + luck.binomial(len(games), rate), games.stop
        low, high = rate_interval(*tally, CONFIDENCE, True)
        held += low <= rate <= high
    return held / runs


if __name__ == "__main__":
    for case in GRID:
        print(*case, "{:.3f} {:.3f} {:.0f} {:.4f}".format(*of_changes(case, int(sys.argv[1]), 1)))
    for rate in RATES:
        print(rate, of_rate(rate, int(sys.argv[1]), 1))
