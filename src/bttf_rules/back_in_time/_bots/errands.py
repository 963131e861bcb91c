"""What a player might set out to do: go somewhere, perhaps fetching the parents, and roll there."""

from functools import lru_cache
from typing import NamedTuple

from .._vocabulary import BIFF, GEORGE, LORRAINE, TOWNSFOLK
from . import weights
from .dice import Ids
from .evaluation import Outlook
from .situation import Progress
from .stakes import DRIVE, FIGHT, LOVE, OPPORTUNITY, PREPARE, TROUBLE, Goal, achieved, goal_of

_FURTHEST_STROLL = 2
"""Escorting both parents takes three steps a space, so it is never worth going far."""


class Errand(NamedTuple):
    goal: Goal | None
    """`None` if the errand is only to escort or to walk."""
    place: int
    george: int
    lorraine: int
    """Where the parents are to be."""


class Prospect(NamedTuple):
    goal: Goal
    place: int
    requires: Ids
    hope: float
    """An optimistic guess at the gain from rolling here, less the price of the tiles."""


def hope(outlook: Outlook, progress: Progress, goal: Goal) -> float:
    if goal.need.counted:
        gains = [
            achieved(outlook, progress, goal, hits)[1] for hits in (1 + goal.toll, 4 + goal.toll)
        ]
        return max(gains[0] - weights.HOPED_PRICE, gains[1] - 4 * weights.HOPED_PRICE)
    gain = weights.HOPED_ODDS * achieved(outlook, progress, goal, 1)[1]
    return gain - weights.HOPED_PRICE * len(goal.need.symbols)


@lru_cache(maxsize=1 << 6)
def prospects(outlook: Outlook, progress: Progress, cards: Ids) -> list[Prospect]:
    """The challenges that stay where they are while people move."""
    rules, number = outlook.rules, outlook.town.number
    found: list[tuple[Goal, str, Ids]] = []
    if outlook.driven(progress.spot, 1, progress.missing) > progress.spot:
        found.append((goal_of(outlook, DRIVE, None), rules.track.spots[progress.spot], ()))
    for part in progress.missing:
        found.append((goal_of(outlook, PREPARE, part), rules.parts[part].location, ()))
    for trouble in progress.troubles:
        found.append((goal_of(outlook, TROUBLE, trouble), rules.troubles[trouble].location, ()))
    for name in cards:
        card = rules.opportunities[name]
        if card.location in rules.ring or not any(who in TOWNSFOLK for who in card.requires):
            found.append((goal_of(outlook, OPPORTUNITY, name), card.location, card.requires))
    return [Prospect(one, number[at], who, hope(outlook, progress, one)) for one, at, who in found]


@lru_cache(maxsize=1 << 6)
def _roaming(outlook: Outlook, progress: Progress) -> list[tuple[Goal, float]]:
    goals = [goal_of(outlook, challenge, None) for challenge in (LOVE, FIGHT)]
    return [(goal, hope(outlook, progress, goal)) for goal in goals]


@lru_cache(maxsize=1 << 8)
def _escorts(outlook: Outlook, george: int, lorraine: int, biff: int) -> list[tuple[Errand, float]]:
    """Taking the parent nearer to Biff away from him, or either to the other, with the gain."""
    ring = outlook.town.ring
    from_biff, now = ring[biff], outlook.parents(george, lorraine, biff)
    gap = min(from_biff[george], from_biff[lorraine])
    found = [Errand(None, place, place, place) for place in (george, lorraine)]
    for place in range(outlook.town.size):
        if from_biff[place] > gap + 1:
            if from_biff[george] > gap:
                found.append(Errand(None, place, george, place))
            elif from_biff[lorraine] > gap:
                found.append(Errand(None, place, place, lorraine))
            elif george == lorraine and ring[george][place] <= _FURTHEST_STROLL:
                found.append(Errand(None, place, place, place))
    gains = [(one, outlook.parents(one.george, one.lorraine, biff) - now) for one in found]
    return [(errand, gain) for errand, gain in gains if gain > weights.LEAST_GAIN]


@lru_cache(maxsize=1 << 6)
def agenda(
    outlook: Outlook, progress: Progress, cards: Ids, george: int, lorraine: int, biff: int
) -> list[tuple[Errand, float, float]]:
    """Each errand, with the gain from where it leaves the parents, and its hope in all."""
    (love, love_hope), (fight, fight_hope) = _roaming(outlook, progress)
    meetings = (george,) if george == lorraine else (george, lorraine)
    hopes = [(Errand(love, place, place, place), love_hope) for place in meetings]
    if not progress.shield:
        hopes.append((Errand(fight, biff, george, lorraine), fight_hope))
    for goal, place, who, hoped in prospects(outlook, progress, cards):
        if BIFF not in who or biff == place:
            parents = place if GEORGE in who else george, place if LORRAINE in who else lorraine
            hopes.append((Errand(goal, place, *parents), hoped))
    now, found = outlook.parents(george, lorraine, biff), []
    for errand, rolled in hopes:
        is_escort = errand.george != george or errand.lorraine != lorraine
        bonus = outlook.parents(errand.george, errand.lorraine, biff) - now if is_escort else 0.0
        found.append((errand, bonus, bonus + rolled))
    found += [(errand, gain, gain) for errand, gain in _escorts(outlook, george, lorraine, biff)]
    return sorted(found, key=lambda one: -one[2])
