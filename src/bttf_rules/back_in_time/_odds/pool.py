"""Every way in which a pool of dice can lie, and sums over all of them at once. It knows no rule.

Dice that behave alike form a group, and only how many of them show each side matters. A table
holds one number for each choice of a hand from every group, in the order of `product`.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cache, partial, reduce
from itertools import chain, combinations, combinations_with_replacement, repeat
from math import prod
from operator import add, floordiv, mul

Hand = tuple[int, ...]
"""The sides that a group's dice show, sorted. Those in the air are left out."""
Table = list[int]


class Group:
    """`weights` says how many faces each side has. Only `movable` sides ever leave the table."""

    def __init__(
        self, size: int, weights: Mapping[int, int], start: Hand, movable: Container[int]
    ) -> None:
        self.size, self.weights, self.start = size, weights, start
        hands = (
            tuple(sorted(kept + landed))
            for kept in lifted(start, movable)
            for landed in combinations_with_replacement(weights, size - len(kept))
        )
        self.hands = {hand: n for n, hand in enumerate(dict.fromkeys(hands))}
        """Each way in which all of its dice can come to lie, numbered."""


def lifted(hand: Hand, sides: Container[int]) -> list[Hand]:
    """What can be left of a hand, once all, some or none of these sides are picked up."""
    fixed, free = [s for s in hand if s not in sides], [s for s in hand if s in sides]
    kept = (some for size in range(len(free) + 1) for some in combinations(free, size))
    return [*dict.fromkeys(tuple(sorted([*fixed, *some])) for some in kept)]


def with_side(hand: Hand, side: int) -> Hand:
    return tuple(sorted((*hand, side)))


def strides(groups: Sequence[Group]) -> list[int]:
    """For each group, how far apart its hands lie in a table."""
    return [prod(len(later.hands) for later in groups[n + 1 :]) for n in range(len(groups))]


def once_landed(groups: Sequence[Group], table: Table, wanted: Sequence[Iterable[Hand]]) -> Table:
    """The table for the `wanted` hands: the mean over how their missing dice may land."""
    for group, hands in zip(groups, wanted, strict=True):
        table = _turned(map(_means(group, _rows(table, len(group.hands))), hands))
    return table


def least_once_lifted(
    groups: Sequence[Group], table: Table, sides: Container[int], *, all_of_them: bool
) -> Table:
    """For each position, the least mean to be had by rolling any of these sides again, or none."""
    most = 1 if all_of_them else None
    choices = [[lifted(hand, sides)[:most] for hand in group.hands] for group in groups]
    wanted = [dict.fromkeys(chain(*some)) for some in choices]
    table = once_landed(groups, table, wanted)
    for some, hands in zip(choices, wanted, strict=True):
        rows = dict(zip(hands, _rows(table, len(hands)), strict=True))
        table = _turned(least([rows[hand] for hand in left]) for left in some)
    return table


def least(tables: Sequence[Table]) -> Table:
    best = tables[0]
    for table in tables[1:]:
        best = [a if a < b else b for a, b in zip(best, table, strict=True)]
    return best


def _rows(table: Table, count: int) -> list[Table]:
    """A table cut up by the hand of its first group."""
    width = len(table) // count
    return [table[start : start + width] for start in range(0, len(table), width)]


def _turned(rows: Iterable[Table]) -> Table:
    """The rows as one table, in which the group that was first comes last."""
    return [*chain.from_iterable(zip(*rows, strict=True))]


def _means(group: Group, rows: Sequence[Table]) -> Callable[[Hand], Table]:
    @cache
    def mean(hand: Hand) -> Table:
        if len(hand) == group.size:
            return rows[group.hands[hand]]
        terms = (
            map(mul, mean(with_side(hand, side)), repeat(n))
            if n > 1
            else mean(with_side(hand, side))
            for side, n in group.weights.items()
        )
        total = reduce(partial(map, add), terms)
        return [*map(floordiv, total, repeat(sum(group.weights.values())))]

    return mean
