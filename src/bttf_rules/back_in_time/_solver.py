"""Exact best play of one roll: most likely to succeed, and then with the fewest Biffs.

While rerolls are unlimited, rerolling one die at a time is never worse than several at once,
so a position has few moves. Positions with the same locked dice lead to each other in cycles.
Each such layer is solved by policy iteration: in floats to find the policy, and then in
fractions to prove it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

Side = tuple[int, int]
"""What a die shows: its symbols and its Wilds."""
Shown = tuple[str, Side]
"""A die's type, and its side."""
Dice = tuple[Shown, ...]
Number = Fraction | float
Value = tuple[Number, Number]
"""The chance of success, and minus the Biffs to expect. Greater is better."""

BIFF: Side = (-1, 0)
IN_AIR: Side = (-2, 0)


class Node(NamedTuple):
    """A position within one roll."""

    dice: Dice
    """Sorted, so that like dice are interchangeable."""
    reroll_alls: int
    rerolls: int | None
    """How many are left, if a card or house rule limits them."""


class Best(NamedTuple):
    value: Value
    reroll: Dice = ()
    """The dice to roll next: Biffs by a Reroll All, others by a reroll. None to stop."""


def _with(dice: Dice, old: Sequence[Shown], side: Side) -> Dice:
    left = list(dice)
    for die in old:
        left.remove(die)
    return tuple(sorted(left + [(kind, side) for kind, _ in old]))


class Solver:
    def __init__(
        self, sides: Mapping[str, Sequence[Side]], succeeds: Callable[[Dice], bool]
    ) -> None:
        self._odds = {
            kind: [(side, Fraction(n, len(all_))) for side, n in Counter(all_).items()]
            for kind, all_ in sides.items()
        }
        self._succeeds = succeeds
        self._solved: dict[Node, Best] = {}

    def solve(self, node: Node) -> Best:
        if node not in self._solved:
            airborne = next((die for die in node.dice if die[1] == IN_AIR), None)
            if airborne:
                self._solved[node] = Best(self._expected(node, airborne))
            elif node.rerolls is None:
                self._solve_layer(node)
            else:
                self._solved[node] = max(self._ways_out(node), key=lambda best: best.value)
        return self._solved[node]

    def _landings(self, node: Node, die: Shown) -> Iterator[tuple[Node, Fraction]]:
        for side, chance in self._odds[die[0]]:
            yield Node(_with(node.dice, [die], side), *node[1:]), chance

    def _expected(self, node: Node, die: Shown) -> Value:
        return _mean([(self.solve(to).value, chance) for to, chance in self._landings(node, die)])

    def _ways_out(self, node: Node) -> Iterator[Best]:
        """Stopping, and each move that uses something up and so cannot lead back."""
        dice, reroll_alls, rerolls = node
        biffs = tuple(die for die in dice if die[1] == BIFF)
        succeeds = self._succeeds(dice)
        yield Best((Fraction(succeeds), Fraction(-len(biffs))))
        if reroll_alls and biffs:  # No face is worse than Biff, so all of them are rerolled.
            thrown = Node(_with(dice, biffs, IN_AIR), reroll_alls - 1, rerolls)
            yield Best(self.solve(thrown).value, biffs)
        if rerolls and not succeeds:
            free = [die for die in dice if die[1] != BIFF]
            for some in dict.fromkeys(
                s for n in range(len(free)) for s in combinations(free, n + 1)
            ):
                thrown = Node(_with(dice, some, IN_AIR), reroll_alls, rerolls - 1)
                yield Best(self.solve(thrown).value, some)

    def _solve_layer(self, start: Node) -> None:
        layer: dict[Node, list[_Move]] = {}
        waiting = [start]
        while waiting:
            if (node := waiting.pop()) not in layer:
                layer[node] = self._moves(node)
                waiting += [to for move in layer[node] for to, _ in move.onward]
        policy = dict.fromkeys(layer, 0)
        _improve(
            {at: [move.rough() for move in moves] for at, moves in layer.items()}, policy, 1e-12
        )
        for node, value in _improve(layer, policy, 0).items():
            self._solved[node] = Best(value, layer[node][policy[node]].reroll)

    def _moves(self, node: Node) -> list["_Move"]:
        best_out = max(self._ways_out(node), key=lambda best: best.value)
        moves = [_Move(best_out.reroll, best_out.value, [])]
        for die in () if self._succeeds(node.dice) else dict.fromkeys(node.dice):
            if die[1] != BIFF:
                known, onward = [], []
                for to, chance in self._landings(node, die):
                    if to in self._solved or _locked(to) > _locked(node):
                        known.append((self.solve(to).value, chance))
                    else:
                        onward.append((to, chance))
                moves.append(_Move((die,), _mean(known), onward))
        return moves


class _Move(NamedTuple):
    reroll: Dice
    known: Value
    """The part of its value that comes from outcomes outside the layer."""
    onward: Sequence[tuple[Node, Number]]

    def rough(self) -> "_Move":
        known = (float(self.known[0]), float(self.known[1]))
        return _Move(self.reroll, known, [(to, float(chance)) for to, chance in self.onward])


def _locked(node: Node) -> int:
    return [side for _, side in node.dice].count(BIFF)


def _mean(weighted: Sequence[tuple[Value, Number]]) -> Value:
    return sum(v[0] * w for v, w in weighted), sum(v[1] * w for v, w in weighted)


def _improve(
    layer: Mapping[Node, list[_Move]], policy: dict[Node, int], noise: float
) -> dict[Node, Value]:
    """Change `policy` until no move is better, and return its values."""
    while True:
        values = _evaluate({at: layer[at][move] for at, move in policy.items()})
        is_settled = True
        for at, moves in layer.items():
            best = values[at]
            for index, move in enumerate(moves if len(moves) > 1 else ()):
                value = _mean([(move.known, 1), *((values[to], p) for to, p in move.onward)])
                gain = value[0] - best[0]
                if gain > noise or (gain >= -noise and value[1] - best[1] > 1000 * noise):
                    best, policy[at], is_settled = value, index, False
        if is_settled:
            return values


def _evaluate(moves: Mapping[Node, _Move]) -> dict[Node, Value]:
    """Solve `value = known + Σ chance * onward value` by eliminating one position at a time."""
    rows: dict[Node, tuple[Value, dict[Node, Number]]] = {}
    order: dict[Node, int] = {}
    for at, move in moves.items():
        known, onward = move.known, dict(move.onward)
        while earlier := [to for to in onward if to in rows]:
            to = min(earlier, key=order.__getitem__)
            weight = onward.pop(to)
            known = _mean([(known, 1), (rows[to][0], weight)])
            for further, chance in rows[to][1].items():
                onward[further] = onward.get(further, 0) + weight * chance
        if again := onward.pop(at, 0):
            known = _mean([(known, 1 / (1 - again))])
            onward = {to: chance / (1 - again) for to, chance in onward.items()}
        rows[at], order[at] = (known, onward), len(order)
    values: dict[Node, Value] = {}
    for at, (known, onward) in reversed(rows.items()):
        values[at] = _mean([(known, 1), *((values[to], p) for to, p in onward.items())])
    return values
