"""Dice and cards from a seed.

Each outcome is a keyed splitmix64 hash, not the next number of a stream. So one seed gives
one game on every Python, and two games that differ by one roll go on to see the same luck.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from zlib import crc32

from .pending import AwaitedDie

MASK = (1 << 64) - 1

Counts = tuple[int, ...]
"""How often each die has been rolled in a turn, by its index."""


def mix(value: int) -> int:
    """One splitmix64 step."""
    value = (value + 0x9E3779B97F4A7C15) & MASK
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & MASK
    return value ^ (value >> 31)


def roll(
    seed: int, turn: int, dice: Iterable[AwaitedDie], before: Counts
) -> tuple[list[str], Counts]:
    """The faces that some dice show in a turn, and the counts after those rolls."""
    key, counts, shown = mix(seed) ^ turn << 44, [*before], []
    for die in dice:
        index, faces = die.index, die.faces
        while index >= len(counts):
            counts.append(0)
        shown.append(faces[mix(key ^ (index << 36 | counts[index])) % len(faces)])
        counts[index] += 1
    return shown, tuple(counts)


def counted(before: Counts, die: AwaitedDie) -> Counts:
    """The counts after a roll that no seed decided."""
    counts = [*before, *[0] * (die.index + 1 - len(before))]
    counts[die.index] += 1
    return tuple(counts)


def draw(seed: int, pile: str, nth: int, deck: Sequence[str], bag: Sequence[str]) -> str:
    """The `nth` card from a pile: the first slot of `deck` hit that is in `bag`, both sorted."""
    value = mix(seed) ^ (1 << 63 | crc32(pile.encode()) << 28) ^ nth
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
