"""Ways to pay. A purse is a sorted string with a letter for each die or token: quick to hash."""

from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from ..._engine.speed import cached

LETTERS = {"arrow": "a", "doc": "d", "fist": "f", "lightning": "l", "wrench": "w", "flux": "x"}
ARROW, DOC, FIST, LIGHTNING, WRENCH, FLUX = LETTERS.values()
ANY = "*"
_ICONS = {**LETTERS, "any": ANY}
_LONGEST_WALK = 3


class Fare(NamedTuple):
    icons: str
    wild: str = ""
    """The faces that pay any of them."""


class Fares(NamedTuple):
    """What each action costs, clearing aside. The defaults are the printed ones."""

    walk: Fare = Fare(ANY)
    drive: Fare = Fare(ARROW)
    time_travel: Fare = Fare(FLUX)
    move_biff: Fare = Fare(FIST)
    remove_paradoxes: Fare = Fare(DOC)
    return_item: Fare = Fare("")


class Means:
    """What the rules in force allow. It hashes by identity, which makes it a cheap cache key."""

    def __init__(self, fusion: bool, walk: bool, drive: bool, fares: Fares) -> None:
        self.fusion, self.walk, self.drive, self.fares = fusion, walk, drive, fares


means_of = cached(Means)


class Way(NamedTuple):
    """One way to make a journey."""

    sideways: str
    """The change of column: an Arrow for a drive, or a letter for each step."""
    travel_first: bool
    purse: str
    """What is left."""
    borrowed: str
    """The rippled dice that it takes."""


@cached
def letters(faces: tuple[str, ...]) -> str:
    return "".join(sorted([_ICONS[face] for face in faces]))


@cached
def less(purse: str, spent: str) -> str:
    """The purse without as much of `spent` as it holds."""
    for face in spent:
        purse = purse.replace(face, "", 1)
    return purse


def joined(one: str, other: str) -> str:
    return "".join(sorted(one + other))


def _thriftiest(purses: Iterable[str]) -> tuple[str, ...]:
    """Those of which no other holds all and more."""
    kept: list[str] = []
    for purse in sorted(dict.fromkeys(purses), key=len, reverse=True):
        if all(less(purse, other) for other in kept if len(other) > len(purse)):
            kept.append(purse)
    return tuple(kept)


@cached
def change(purse: str, icons: str, fusion: bool, wild: str) -> tuple[str, ...]:
    """All that may be left of a purse once it has paid these icons."""
    if len(icons) > len(purse):
        return ()
    if not icons:
        return (purse,)
    icon, found = icons[0], list[str]()
    for face in dict.fromkeys(purse):
        if icon in (face, ANY) or face in wild:
            found += change(purse.replace(face, "", 1), icons[1:], fusion, wild)
        elif fusion and face * 2 in purse:
            found += change(purse.replace(face, "", 2), icons[1:], fusion, wild)
    return _thriftiest(found)


@cached
def payments(purse: str, lent: str, fare: Fare, fusion: bool) -> tuple[tuple[str, str], ...]:
    """What is left and what was borrowed, for each way to pay with rippled dice in reach."""
    whole, found = joined(purse, lent), []
    for left in change(whole, fare.icons, fusion, fare.wild):
        spent = less(whole, left)
        own = less(spent, lent)
        found.append((less(purse, own), less(spent, own)))
    best = _thriftiest(left for left, _ in found)
    return tuple({left: (left, borrowed) for left, borrowed in found if left in best}.values())


@cached
def _legs(means: Means, legs: str) -> tuple[Fare, Fare]:
    """The fare for a journey's first leg and for all the rest. A leg goes by its printed icon."""
    fares = {ANY: means.fares.walk, ARROW: means.fares.drive, FLUX: means.fares.time_travel}
    first, *rest = [fares[leg] for leg in legs]
    wild = [face for face in rest[0].wild if all(face in f.wild for f in rest)] if rest else []
    return first, Fare("".join([fare.icons for fare in rest]), "".join(wild))


def _ways(purse: str, lent: str, means: Means, columns: int, travel: bool) -> tuple[Way, ...]:
    """How to go so many columns, and perhaps to another year. `lent` pays only the first leg."""
    sideways = [ARROW] * (means.drive and columns > 0)
    sideways += [ANY * columns] * (not columns or (means.walk and columns <= _LONGEST_WALK))
    found = []
    for side in sideways:
        for travel_first in (True, False) if travel and side else (travel,):
            first, (icons, wild) = _legs(
                means, FLUX + side if travel_first else side + FLUX * travel
            )
            for after, borrowed in payments(purse, lent, first, means.fusion):
                for left in change(after, icons, means.fusion, wild):
                    found.append(Way(side, travel_first, left, borrowed))
    return tuple(found)


@cached
def journeys(
    purse: str, tokens: str, lent: str, means: Means, columns: int, travel: bool
) -> tuple[tuple[int, Way], ...]:
    """Each way with the number of the purse's `tokens` that it takes, the fewest first."""
    ways = _ways(purse, lent, means, columns, travel)
    return tuple(sorted([(len(less(tokens, way.purse)), way) for way in ways], key=itemgetter(0)))
