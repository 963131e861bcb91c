"""The statistics, on made-up outcomes."""

import numpy as np
import pytest

from bttf_rules.lab import Agreement
from bttf_rules.lab._across_boxes import agreement, ranked
from bttf_rules.lab._boxes import Dial
from bttf_rules.lab._curve import Score, Search, ways
from bttf_rules.lab._statistics import Pairs, change_interval
from tests.lab import coverage


def test_intervals_hold_94_times_in_100_when_play_stops_by_itself():
    """So few runs can show only a gross miss in one case; `coverage` itself runs more."""
    found = [coverage.of_changes(case, 60) for case in coverage.GRID]
    overall, rows, pairs, widest = np.array(found).T
    assert min(overall.mean(), rows.mean()) >= 0.94
    assert min(overall.min(), rows.min()) >= 0.85
    assert widest.max() <= 0.03
    # Independent games at even odds need 1.96² * 0.5 / 0.03² = 2,134 pairs.
    assert 2134 < pairs.max() < 2134 * 1.04


@pytest.mark.parametrize("shared", [0.7, 1])
def test_they_hold_where_few_pairs_differ(shared):
    assert coverage.of_changes(coverage.Case(0.5, -0.04, shared, 0, (2,), 1), 4000).overall >= 0.94


@pytest.mark.parametrize("rate", coverage.RATES)
def test_a_win_rates_interval_holds_too(rate):
    assert coverage.of_rate(rate, 4000) >= 0.94


def boxes_with(changes, luck, pairs=36):
    """Three pairs in ten differ by luck alone."""
    chances = [(0.15 + max(0, one), 0.15 + max(0, -one), 0.7 - abs(one)) for one in changes]
    return [Pairs(pairs, *split[:2]) for split in luck.multinomial(pairs, chances).tolist()]


@pytest.mark.parametrize(
    ("changes", "verdict", "least", "most"),
    [
        ([0.0] * 36, Agreement.VARIES, 0, 0.07),
        ([0.04] * 36, Agreement.VARIES, 0, 0.05),
        ([0.0, -0.4] * 18, Agreement.VARIES, 0, 0.05),
        ([-0.2] * 36, Agreement.HOLDS, 0.9, 1),
        ([0.2, 0.2, 0.2, -0.08] * 9, Agreement.HOLDS, 0, 0.05),
        ([0.2, -0.2] * 18, Agreement.VARIES, 0.9, 1),
    ],
)
def test_luck_is_not_taken_for_boxes_that_disagree(changes, verdict, least, most):
    luck = np.random.default_rng(0)
    runs = [boxes_with(changes, luck) for _ in range(200)]
    said = [agreement(boxes, change_interval(boxes, 0.95, True), False) for boxes in runs]
    assert least <= said.count(verdict) / len(runs) <= most


def test_the_unknowns_that_move_a_figure_are_ranked_first():
    luck = np.random.default_rng(0)
    values = luck.integers(0, 5, (36, 10))
    dials = [[Dial(f"d{n}", "?", float(v)) for n, v in enumerate([*box, 1])] for box in values]
    rates = 0.7 - 0.1 * values[:, 3] + luck.normal(0, 0.06, 36)
    first, second, *rest = ranked(dials, boxes_with(0.08 * values[:, 7], luck), rates)
    assert (first.key, second.key) == ("d3", "d7")
    assert (first.on_win_rate, second.on_change) == pytest.approx((-0.4, 0.32), abs=0.12)
    assert "d10" not in [one.key for one in rest]


def test_luck_seldom_passes_for_an_unknown_that_moves_the_effect():
    luck = np.random.default_rng(0)
    values = luck.integers(0, 5, (36, 10))
    dials = [[Dial(f"d{n}", "?", float(v)) for n, v in enumerate(box)] for box in values]
    runs = [ranked(dials, boxes_with([0.1] * 36, luck), 0.1 * values[:, 0]) for _ in range(20)]
    assert sum(any(one.on_change for one in run) for run in runs) <= 4


def searched(curve, start, target, allows=lambda value: True):
    def play(values, games):
        return {value: Score(round(games * curve(value)), games) for value in values}

    search = Search(play, allows, start, target, None)
    return search.anywhere(), search.scores


@pytest.mark.parametrize("start", [1, 9, 10, 11, 30])
@pytest.mark.parametrize("slope", [0.04, -0.04])
def test_the_search_finds_the_nearest_value_in_few_games(start, slope):
    value, scores = searched(lambda n: min(1, max(0, 0.51 + slope * (n - 10))), start, 0.5)
    assert value == 10
    assert sum(score.games for score in scores.values()) <= 3000


def test_the_search_keeps_to_the_values_that_are_allowed():
    value, scores = searched(lambda n: n / 100, 10, 0.9, lambda n: 8 <= n <= 23)
    assert (value, min(scores), max(scores)) == (23, 8, 23)
    assert searched(lambda n: 0.5 + n / 10, -1, 0.7, lambda n: n != 0)[0] == 2


def test_only_a_real_bend_makes_a_curve_go_both_ways():
    def curve(*wins):
        return ways({value: Score(n, 100) for value, n in enumerate(wins)})

    assert (curve(10, 52, 45, 90), curve(10, 60, 15), curve(45, 55, 50)) == ({1}, {1, -1}, set())
