"""Exact best play of a game of chance: most likely to succeed, and then with the fewest Biffs.

It knows no rule. Positions are numbers, and those that lead to each other are solved together by
policy iteration. All sums are in whole numbers, which is many times quicker than `Fraction`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import gcd, lcm
from operator import mul

Value = tuple[int, int, int]
"""The chance of success and minus the Biffs to expect, each over the third number."""
Move = tuple[int, Sequence[int], Sequence[int], int]
"""A label, the other positions that it may lead to, the weight of each, and their sum."""
Choices = tuple[Value, Sequence[Move]]
"""What stopping is worth, and the moves. Of equals, stopping is preferred, then the first."""
_Row = tuple[Value, dict[int, int], int]
"""`divisor * value = known + Σ weight * value of another`, as known, weights and divisor."""

PERFECT: Value = (1, 0, 1)
NO_STOPPING: Value = (-1, 0, 1)
"""Worse than any end, for a position in which play must go on."""


class Solver:
    def __init__(self, choices: Callable[[int], Choices]) -> None:
        self._choices = choices
        self._open: dict[int, Choices] = {}
        self.values: dict[int, Value] = {}
        self.labels: dict[int, int] = {}
        """The label of the best move, wherever it is best not to stop."""

    def solve(self, start: int) -> Value:
        for circle in _circles([start], self._onward):
            choices = {at: self._open.pop(at) for at in circle}
            if len(circle) == 1:
                self._solve_one(circle[0], *choices[circle[0]])
            else:
                self._solve_circle(choices)
        return self.values[start]

    def _onward(self, at: int) -> list[int]:
        self._open[at] = choices = self._choices(at)
        return [to for move in choices[1] for to in move[1] if to not in self.values]

    def _solve_one(self, at: int, best: Value, moves: Sequence[Move]) -> None:
        for label, onward, weights, total in moves:
            one = _mean([self.values[to] for to in onward], weights, total)
            if (one[0] * best[2], one[1] * best[2]) > (best[0] * one[2], best[1] * one[2]):
                best, self.labels[at] = one, label
        self.values[at] = best

    def _solve_circle(self, choices: Mapping[int, Choices]) -> None:
        """A move is only ever changed for a better one, so the policy never goes round for ever."""
        values, policy = self.values, dict[int, Move]()
        values.update({at: stop for at, (stop, _) in choices.items()})
        moves = [move for _, some in choices.values() for move in some]
        seen = {to for move in moves for to in move[1]}
        heaviest = max(move[3] for move in moves)
        while True:
            rank, is_settled = _ranks(values, seen, heaviest).__getitem__, True
            for at, (_, some) in choices.items():
                best, share = rank(at), 1
                for move in some:
                    gained = sum(map(mul, map(rank, move[1]), move[2]))
                    if gained * share > best * move[3]:
                        best, share, policy[at], is_settled = gained, move[3], move, False
            if is_settled:
                break
            _evaluate(policy, values)
        self.labels.update({at: move[0] for at, move in policy.items()})


def _circles(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> Iterator[list[int]]:
    """Tarjan's strongly connected components, each after all those that it leads to."""
    done = 1 << 60
    low: dict[int, int] = {}
    waiting: list[int] = []
    for start in starts:
        if start in low:
            continue
        low[start] = 0
        waiting.append(start)
        path = [(start, 0, iter(onward(start)))]
        while path:
            at, index, ahead = path[-1]
            for to in ahead:
                if to not in low:
                    low[to] = len(waiting)
                    waiting.append(to)
                    path.append((to, low[to], iter(onward(to))))
                    break
                if low[to] < low[at]:
                    low[at] = low[to]
            else:
                path.pop()
                if low[at] == index:
                    circle = waiting[index:]
                    del waiting[index:]
                    for one in circle:
                        low[one] = done
                    yield circle
                elif low[at] < low[before := path[-1][0]]:
                    low[before] = low[at]


def _ranks(values: Mapping[int, Value], some: Iterable[int], heaviest: int) -> dict[int, int]:
    """Each value as one number, so that no mean of Biffs outweighs the least gain in success."""
    distinct = {values[at] for at in some}
    common = lcm(*{value[2] for value in distinct})
    scale = (1 - min(b // d for _, b, d in distinct)) * common * heaviest**2
    ranks = {(s, b, d): (s * scale + b) * (common // d) for s, b, d in distinct}
    return {at: ranks[values[at]] for at in some}


def _mean(values: Iterable[Value], weights: Iterable[int], total: int) -> Value:
    success, biffs, over = 0, 0, 1
    for (s, b, d), weight in zip(values, weights):  # noqa: B905 (`strict` is slow)
        weight *= over
        success, biffs, over = success * d + s * weight, biffs * d + b * weight, over * d
    over *= total
    shared = gcd(success, biffs, over)
    return success // shared, biffs // shared, over // shared


def _evaluate(policy: Mapping[int, Move], values: dict[int, Value]) -> None:
    """Work out the value of each position in `policy`. That of every other is known."""
    for circle in _circles(policy, lambda at: [to for to in policy[at][1] if to in policy]):
        if len(circle) == 1:
            _, onward, weights, total = policy[circle[0]]
            values[circle[0]] = _mean([values[to] for to in onward], weights, total)
            continue
        rows: dict[int, _Row] = {}
        order = {at: n for n, at in enumerate(reversed(circle))}
        for at in order:
            _, onward, weights, total = policy[at]
            within = dict(zip(onward, weights, strict=True))
            out = [to for to in onward if to not in order]
            known = _mean([values[to] for to in out], [within.pop(to) for to in out], 1)
            rows[at] = _eliminated(at, (known, within, total), rows, order)
        for at, (known, within, total) in reversed(rows.items()):
            values[at] = _mean(
                [known, *(values[to] for to in within)], [1, *within.values()], total
            )


def _eliminated(at: int, row: _Row, rows: Mapping[int, _Row], order: Mapping[int, int]) -> _Row:
    """The row of `at`, in terms of only the positions that come later."""
    known, within, total = row
    while earlier := [to for to in within if to in rows]:
        weight = within.pop(first := min(earlier, key=order.__getitem__))
        its_known, its_within, its_total = rows[first]
        shared = gcd(weight, its_total)
        weight, factor = weight // shared, its_total // shared
        known, total = _mean((known, its_known), (factor, weight), 1), total * factor
        within = {to: n * factor for to, n in within.items()}
        for to, n in its_within.items():
            within[to] = within.get(to, 0) + n * weight
    total -= within.pop(at, 0)
    shared = gcd(total, *within.values())
    within = {to: n // shared for to, n in within.items()}
    return _mean([known], [1], shared), within, total // shared
