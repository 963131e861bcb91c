"""Tiles as the bots see them, and the pools of dice that grow from them one tile at a time."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from .. import Modifier
from .dice import Dice, Roller

K = TypeVar("K")
V = TypeVar("V")

_MOST_COUNTED_DICE, _SPARE_DICE, _MOST_DICE = 5, 2, 8
_RISK, _SURPLUS, _THRIFT = 0.25, 0.75, 0.02
"""For ranking dice: the Biffs of any die, a die of a color that is covered, a richer tile."""


class Lazy(dict[K, V]):
    """A table whose entries are worked out when they are first read."""

    def __init__(self, entry: Callable[[K], V]) -> None:
        self._entry = entry

    def __missing__(self, key: K) -> V:
        value = self[key] = self._entry(key)
        return value


class Piece:
    """What a tile offers. Like tiles share one piece, which hashes by identity."""

    def __init__(self, move: int, pools: tuple[Dice, ...], modifier: Modifier | None) -> None:
        self.move, self.pools, self.modifier = move, pools, modifier
        self.colors = frozenset[str](kind for dice in pools for kind in dice)


piece = lru_cache(maxsize=None)(Piece)
Hand = tuple[Piece, ...]


class Pool:
    """Some dice, gathered for one need."""

    def __init__(self, roller: Roller, limit: int, dice: Dice) -> None:
        self.roller, self.limit, self.dice = roller, limit, dice
        self.spread = roller.spread((), dice)
        most = _MOST_COUNTED_DICE if roller.need.counted else len(roller.need.symbols) + _SPARE_DICE
        self.is_full = len(dice) >= min(most, _MOST_DICE)
        self._merits = Lazy(self._merit)
        self.merit = Lazy[Piece, float](lambda tile: self._addition(tile)[0])
        """How much a tile would add. It is below zero if the tile has no die to give."""
        self.taking = Lazy[Piece, Dice](lambda tile: self._addition(tile)[1])
        self.grown = Lazy[Piece, Pool](lambda tile: self.plus(self.taking[tile]))

    def plus(self, dice: Dice) -> "Pool":
        return pool(self.roller, self.limit, tuple(sorted(self.dice + dice)))

    def _addition(self, tile: Piece) -> tuple[float, Dice]:
        ways = [(merit, dice) for dice in tile.pools if (merit := self._merits[dice]) is not None]
        merit, dice = max(ways, default=(-1.0, ()))
        return merit - _THRIFT * (len(tile.pools) + tile.move / 3), dice

    def _merit(self, dice: Dice) -> float | None:
        """`None` if the pool has no room for these dice."""
        need, use, gathered, merit = self.roller.need, self.roller.use, self.dice, 0.0
        for kind in dice:
            if gathered.count(kind) >= self.limit:
                return None
            is_covered = not need.counted and 0 < need.symbols.count(kind) <= gathered.count(kind)
            is_stray = len(dice) > 1 and use[kind] <= min(use.values())
            merit += use[kind] * (_SURPLUS if is_covered else 1) - _RISK * (1 + is_stray / 2)
            gathered += (kind,)
        return merit


pool = lru_cache(maxsize=1 << 15)(Pool)
