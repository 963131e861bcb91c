"""Whether a cost can be met: exact faces, Wrenches and Mr. Fusion."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from .._vocabulary import ANY_FACE, Face

Faces = tuple[Face, ...]


class Purse(NamedTuple):
    """What is within the active player's reach, and how much of it may be used."""

    own: Faces
    tokens: Faces
    ripples: Faces
    mixed_pairs: bool
    most_fusions: int | None
    most_tokens: int | None
    most_ripples: int | None


@lru_cache(maxsize=4096)
def can_pay(purse: Purse, icons: tuple[str, ...], clearing: bool) -> bool:
    """Whether every icon can be paid. Wrenches are wild only when `clearing`."""
    return any(
        _icons_paid(purse, tokens + ripples, icons, clearing) >= len(icons)
        for tokens in _selections(purse.tokens, purse.most_tokens)
        for ripples in _selections(purse.ripples, purse.most_ripples)
    )


def _selections(faces: Faces, most: int | None) -> set[Faces]:
    return {faces} if most is None or most >= len(faces) else set(combinations(faces, most))


def _icons_paid(purse: Purse, borrowed: Faces, icons: tuple[str, ...], clearing: bool) -> int:
    """The most icons that can be paid.

    A face is best spent on its own icon, and only its surplus on pairs, any number of which
    may go into one payment (:clause:`dtt.fusion.at-once`).
    """
    if icons == (ANY_FACE,):
        return len(purse.own + borrowed)
    singles = pairs = 0
    for face in set(purse.own + borrowed):
        own, lent = purse.own.count(face), borrowed.count(face)
        is_wild = clearing and face is Face.WRENCH
        used = own + lent if is_wild else min(own + lent, icons.count(face))
        surplus = own + lent - used
        singles += used
        pairs += (surplus if purse.mixed_pairs else min(surplus, own)) // 2
    return singles + (pairs if purse.most_fusions is None else min(pairs, purse.most_fusions))
