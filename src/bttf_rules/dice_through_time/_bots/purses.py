"""Whether some dice can pay for a plan, without asking which die pays for what.

A purse and a debt are each one whole number, so that a plan adds up its costs and subtracts them
at once. Its fields count each face, then "any", then each face again where no Wrench may stand in,
and last the total. A face is its index in `FACES`.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .. import Face

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

FACES = (Face.DOC, Face.LIGHTNING, Face.FIST, Face.ARROW, Face.WRENCH, Face.FLUX)
"""The least useful first."""
ARROW, WRENCH, FLUX, ANY = 3, 4, 5, 6
NUMBERS: dict[str, int] = {face: n for n, face in enumerate((*FACES, "any"))}

_BITS, _ZERO = 5, 16
STRICT = _BITS * (ANY + 1)
TOTAL = STRICT + _BITS * len(FACES)
LOOSE = (1 << STRICT) - 1
EMPTY = sum([_ZERO << shift for shift in range(0, TOTAL, _BITS)])
"""A purse with nothing in it. A field counts from 16, since a debt may take it below nothing."""
_WILD = [1 << _BITS * face | 1 << TOTAL for face in range(ANY + 1)]
_EXACT = [*(_WILD[face] | 1 << STRICT + _BITS * face for face in range(ANY)), _WILD[ANY]]
COINS: dict[str, int] = dict(zip(FACES, _EXACT, strict=False))
"""What one die or token adds to a purse."""
_KEPT = 100_000
_PAIR = 3.5
"""How many places more useful a face is for being one of a pair."""


class Memo(dict[K, V]):
    """`memo[key]` is `make(key)`, worked out once. It is quicker than `lru_cache`."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        if len(self) >= _KEPT:
            self.clear()
        answer = self[key] = self._make(key)
        return answer


class Part(NamedTuple):
    """How one icon is to be paid."""

    owed: int | None
    """What the purse must find, if anything."""
    is_wild: bool = False
    """Whether a Wrench will do."""
    borrowed: tuple[int, ...] = ()
    """The faces of rippled dice. One that leaves something owed is half of a pair."""


class Fare:
    """What an action costs. It hashes by identity, so make it with `fare_of`."""

    __slots__ = ("borrowed", "debt", "parts", "wild")

    def __init__(self, parts: Sequence[Part], wild: Sequence[int] = ()) -> None:
        self.parts, self.wild = parts, wild
        self.debt = sum([(_WILD if w else _EXACT)[n] for n, w, _ in parts if n is not None])
        self.borrowed = tuple([face for part in parts for face in part.borrowed])


@lru_cache(maxsize=10_000)
def fare_of(icons: tuple[str, ...], wild: tuple[str, ...]) -> Fare:
    parts = [Part(NUMBERS[icon], Face.WRENCH in wild) for icon in icons]
    return Fare(parts, [NUMBERS[face] for face in wild])


def _counts(fields: int) -> list[int]:
    return [(fields >> shift & 2 * _ZERO - 1) - _ZERO for shift in range(0, STRICT, _BITS)]


def _strictly_short(strict: int) -> int:
    return sum([-n for n in _counts(strict)[:ANY] if n < 0]) << STRICT


def _change(balance: int) -> tuple[int, int] | None:
    *counts, anything = _counts(balance)
    short = pairs = left = 0
    for count in counts:
        if count < 0:
            short -= count
        else:
            left, pairs = left + count, pairs + count // 2
    wrenches = max(0, counts[WRENCH])
    wild = min(wrenches, short - (balance >> STRICT))
    fusions = short - wild
    left += anything - wild - 2 * fusions
    pairs += (wrenches - wild) // 2 - wrenches // 2
    return (left, fusions) if left >= 0 and fusions <= pairs else None


SHORT, CHANGE = Memo(_strictly_short), Memo(_change)
"""If `left` is a purse less a debt and not below 0, `CHANGE[left & LOOSE | SHORT[left >> STRICT]]`
is how many dice are over and how many pairs are fused, or `None` if the purse cannot pay."""
_FACES_IN = Memo(_counts)


@lru_cache(maxsize=20_000)
def tailored(fare: Fare, purse: int, loan: tuple[int, ...], may_fuse: bool) -> Fare:
    """The fare as it is best paid with these rippled dice, and with any unusual wild face."""
    own, lent, parts = [*_FACES_IN[purse]], [*loan], [*fare.parts]

    def borrow(index: int, *faces: int, owed: int | None = None) -> None:
        for face in faces:
            lent.remove(face)
        parts[index] = Part(owed, False, faces)

    missing, covered = [], []
    for index, (icon, _, _) in enumerate(fare.parts):
        if icon in lent:
            borrow(index, icon)
        elif icon is not None and icon != ANY and own[icon] <= 0:
            missing.append(index)
        elif icon is not None:
            own[icon] -= 1
            covered.append(index)
    for index in missing + covered:
        is_any = parts[index].owed == ANY
        if fitting := [face for face in lent if is_any or face in fare.wild]:
            borrow(index, fitting[0])
        elif may_fuse and (pairs := [face for face in lent if lent.count(face) > 1]):
            borrow(index, pairs[0], pairs[0])
        elif index in covered:
            continue
        elif wild := [face for face in fare.wild if face != WRENCH and own[face] > 0]:
            own[wild[0]] -= 1
            parts[index] = Part(wild[0])
        elif may_fuse and (halves := [face for face in lent if own[face] > 0]):
            own[halves[0]] -= 1
            borrow(index, halves[0], owed=halves[0])
    return Fare(parts)


def allot(purse: int, parts: Sequence[Part]) -> tuple[list[tuple[int, ...]], list[int]]:
    """Which faces of a purse that can pay go to each part, and the faces that are left."""
    own = _FACES_IN[purse][:ANY]
    paid: list[tuple[int, ...]] = [()] * len(parts)
    missing, anything = [], []
    for wanted in (False, True):
        for index, (icon, is_wild, _) in enumerate(parts):
            if icon is None or is_wild is not wanted:
                continue
            if icon == ANY:
                anything.append(index)
            elif own[icon]:
                own[icon] -= 1
                paid[index] = (icon,)
            else:
                missing.append(index)
    for index in reversed(missing):  # Wrenches go to Events before they are fused.
        if parts[index].is_wild and own[WRENCH]:
            paid[index] = (WRENCH,)
        else:
            paid[index] = (next(face for face, n in enumerate(own) if n > 1),) * 2
        own[paid[index][0]] -= len(paid[index])
    for index in anything:
        _, face = min([(face + _PAIR * (n == 2), face) for face, n in enumerate(own) if n])
        own[face] -= 1
        paid[index] = (face,)
    return paid, [face for face, n in enumerate(own) for _ in range(n)]


PURSES = Memo[tuple[str, ...], int](lambda faces: sum([COINS[face] for face in faces], EMPTY))
