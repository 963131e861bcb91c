"""Random choices, built on one source of whole numbers. Zero always gives the plainest choice."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Luck:
    def __init__(self, below: Callable[[int], int]) -> None:
        self._below = below

    @classmethod
    def seeded(cls, seed: int) -> "Luck":
        # Only `random()` promises the same sequence on every Python.
        fraction = random.Random(seed).random
        return cls(lambda n: int(fraction() * n))

    def below(self, n: int) -> int:
        return self._below(n) if n > 1 else 0

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def one_in(self, n: int) -> bool:
        return self.below(n) == n - 1

    def pick(self, options: Iterable[T]) -> T:
        listed = list(options)
        return listed[self.below(len(listed))]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        ticket = self.below(sum(weights))
        for option, weight in zip(options, weights, strict=True):
            ticket -= weight
            if ticket < 0:
                return option
        raise AssertionError("the ticket is below the sum of the weights")

    def take(self, pool: list[T], most: int) -> list[T]:
        """Remove up to `most` things from `pool`, and return them."""
        return [pool.pop(self.below(len(pool))) for _ in range(min(most, len(pool)))]

    def some(self, options: Iterable[T], most: int) -> list[T]:
        return self.take(list(options), self.between(0, most))

    def near(self, least: int, most: int, *edges: int) -> int:
        """A number in a range, and half the time one at its ends or at an edge within it."""
        if not self.one_in(2):
            return self.between(least, most)
        return self.pick(n for n in (least, most, *edges) if least <= n <= most)
