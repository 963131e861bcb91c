"""Dice and cards from a seed.

Each outcome is a keyed splitmix64 hash, not the next number of a stream. So one seed gives
one game on every Python, and two games that differ by one roll go on to see the same luck.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

MASK = (1 << 64) - 1


def mix(value: int) -> int:
    """One splitmix64 step."""
    value = (value + 0x9E3779B97F4A7C15) & MASK
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & MASK
    return value ^ (value >> 31)


_stirred = lru_cache(maxsize=64)(mix)


def roll(seed: int, turn: int, die: int, nth: int, faces: Sequence[str]) -> str:
    """The face of a die's `nth` roll in a turn."""
    return faces[mix(_stirred(seed) ^ (turn << 44 | die << 36 | nth)) % len(faces)]


def draw(seed: int, pile: str, nth: int, deck: Sequence[str], bag: Sequence[str]) -> str:
    """The `nth` card from a pile: the first slot of `deck` hit that is in `bag`, both sorted."""
    value = _stirred(seed) ^ (1 << 63 | crc32(pile.encode()) << 28 | nth)
    while True:
        value = mix(value)
        slot = value % len(deck)
        card = deck[slot]
        # Of several like tokens, the first slots stand for those still in the bag.
        at = bisect_left(bag, card) + (
            slot - bisect_left(deck, card) if deck[slot - 1] == card else 0
        )
        if at < len(bag) and bag[at] == card:
            return card
