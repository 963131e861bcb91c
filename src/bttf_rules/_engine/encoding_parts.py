"""An observation, as parts that are worked out again only when what they show has changed.

A part gives its numbers as packed 32-bit floats, so that an observation is one `join`.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")
V = TypeVar("V")
Part = Callable[[T], bytes]

cached = lru_cache(maxsize=256)
"""Every environment has parts of its own, so each keeps only a few answers."""


def packed(*numbers: float) -> bytes:
    return array("f", numbers).tobytes()


def share(value: float, most: float) -> float:
    return max(0.0, min(1.0, value / most)) if most else 0.0


def squashed(count: int) -> float:
    """For a count with no useful ceiling. No two counts give the same number."""
    return count / (count + 5)


def out_of(most: float) -> Part[float]:
    return cached(lambda value: packed(share(value, most)))


def among(options: Iterable[Hashable]) -> Part[Iterable[Hashable]]:
    """For each option, whether it is one of those chosen."""
    places, zeros = defaultdict[Hashable, list[int]](list), array("f")
    for option in options:
        places[option].append(len(zeros))
        zeros.append(0)

    def flags(chosen: Iterable[Hashable]) -> bytes:
        numbers = zeros[:]
        for one in chosen:
            for place in places.get(one, ()):
                numbers[place] = 1
        return numbers.tobytes()

    return flags


def one_of(options: Iterable[Hashable]) -> Part[object]:
    flags = among(options)
    return cached(lambda chosen: flags([chosen]))


def shares(most: Mapping[V, int]) -> Part[Iterable[V]]:
    """For each option, how many of the things it is, out of the most that there can be."""
    zeros = array("f", [0] * len(most))
    places = {
        option: (place, [share(n, limit) for n in range(limit + 1)], limit)
        for place, (option, limit) in enumerate(most.items())
    }

    def counted(things: Iterable[V]) -> bytes:
        numbers = zeros[:]
        for thing, n in Counter(things).items():
            if thing in places:
                place, values, limit = places[thing]
                numbers[place] = values[n if n < limit else limit]
        return numbers.tobytes()

    return counted


def counts(options: Iterable[Hashable], most: int) -> Part[tuple[Hashable, ...]]:
    return cached(shares(dict.fromkeys(options, most)))


def part(read: Callable[[T], V], encode: Part[V]) -> Part[T]:
    """`encode` of what is `read`. A state shares all that an action left alone with the one
    before it, so the numbers stand for as long as the very same object is read.
    """
    latest: object = object()
    numbers = b""

    def current(whole: T) -> bytes:
        nonlocal latest, numbers
        if (value := read(whole)) is not latest:
            numbers, latest = encode(value), value
        return numbers

    return current


def joined(*parts: Part[T]) -> Part[T]:
    return lambda whole: b"".join([one(whole) for one in parts])
