"""Searching a noisy curve of win rates for the value that comes nearest a target."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ._statistics import CONFIDENCE, Interval, for_each_of, rate_interval

ROUGH, FINE = 100, 400
"""Games for a value while the search looks for the target, and once it is near."""
_STRIDES = (1, 1, 2, 4, 8, 16)
_MOST_REFINED = 5


class Score(NamedTuple):
    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    def interval(self, confidence: float = CONFIDENCE) -> Interval:
        return rate_interval(self.wins, self.games, confidence, False)


class Search:
    """`play` brings each of some values up to so many games, and gives their scores."""

    def __init__(
        self,
        play: Callable[[Sequence[int], int], Mapping[int, Score]],
        allows: Callable[[int], bool],
        start: int,
        target: float,
        games: int | None,
    ) -> None:
        self._play, self._allows, self._start, self._target = play, allows, start, target
        self._rough, self._fine = games or ROUGH, games or FINE
        self.scores: dict[int, Score] = {}

    def among(self, values: Sequence[int]) -> int:
        self._try(values, self._rough)
        return self._refined(lambda best: self._neighbors(best, values))

    def anywhere(self) -> int:
        self._widen()
        while gaps := [(a + b) // 2 for a, b in self._crossings() if b - a > self._unit(a)]:
            if not self._allows(gaps[0]):
                break
            self._try(gaps[:1], self._rough)
        return self._refined(lambda best: filter(self._allows, (best - 1, best + 1)))

    @staticmethod
    def _unit(value: int) -> int:
        """A step that is small beside the value."""
        return max(1, abs(value) // 20)

    @staticmethod
    def _neighbors(best: int, values: Sequence[int]) -> Sequence[int]:
        at = values.index(best)
        return values[max(0, at - 1) : at + 2]

    def _try(self, values: Iterable[int], games: int) -> None:
        self.scores |= self._play(list(values), games)

    def _miss(self, value: int) -> float:
        return abs(self.scores[value].rate - self._target)

    def _crossings(self) -> list[tuple[int, int]]:
        """Neighbors on either side of the target, those nearest the rules' own value first."""
        above = {value: score.rate >= self._target for value, score in self.scores.items()}
        found = [(a, b) for a, b in pairwise(sorted(above)) if above[a] != above[b]]
        return sorted(found, key=lambda pair: abs(sum(pair) / 2 - self._start))

    def _widen(self) -> None:
        """Step out both ways in doubling strides, but give up a way that clearly leads off."""
        self._try([self._start], self._rough)
        ends = {-1: self._start, 1: self._start}
        for stride in (self._unit(self._start) * n for n in _STRIDES):
            goals = {way: self._toward(end + way * stride, end) for way, end in ends.items()}
            ends = {way: goal for way, goal in goals.items() if goal != ends[way]}
            self._try(ends.values(), self._rough)
            if self._crossings():
                return
            ends = {way: end for way, end in ends.items() if not self._leads_off(end)}

    def _toward(self, goal: int, end: int) -> int:
        """The allowed value nearest the goal, on the way there from `end`."""
        if self._allows(goal):
            return goal
        if self._allows(past := 2 * goal - end) and abs(goal - end) == 1:
            return past  # An amount may be anything but 0.
        while abs(goal - end) > 1:
            middle = (goal + end) // 2
            end, goal = (middle, goal) if self._allows(middle) else (end, middle)
        return end

    def _leads_off(self, value: int) -> bool:
        (low, high), first = self.scores[value].interval(), self.scores[self._start].interval()
        return low > first[1] if self.scores[self._start].rate >= self._target else high < first[0]

    def _refined(self, neighbors: Callable[[int], Iterable[int]]) -> int:
        """Play the best value and its rivals more, until the best is one that was so played."""
        refined: list[int] = []
        while (best := self._best(self.scores)) not in refined and len(refined) < _MOST_REFINED:
            rivals = [one for one in neighbors(best) if self._may_win(one, best)]
            fresh = [one for one in dict.fromkeys([best, *rivals]) if one not in refined]
            self._try(fresh, self._fine)
            refined += fresh
        return self._best(refined)

    def _may_win(self, value: int, best: int) -> bool:
        if value not in self.scores:
            return bool(self._crossings())
        low, high = self.scores[value].interval()
        return low - self._miss(best) <= self._target <= high + self._miss(best)

    def _best(self, values: Iterable[int]) -> int:
        return min(values, key=lambda value: (self._miss(value), abs(value - self._start), value))


def ways(scores: Mapping[int, Score]) -> set[int]:
    """1 if the curve rises somewhere beyond sampling error, and -1 if it falls."""
    intervals = [scores[value].interval(for_each_of(len(scores))) for value in sorted(scores)]
    return {(a[1] < b[0]) - (b[1] < a[0]) for a, b in combinations(intervals, 2)} - {0}
