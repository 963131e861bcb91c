"""What a player might set out to do, with a quick guess at each errand's gain.

An errand is a walk, perhaps with the parents, and then perhaps a roll.
"""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from . import weights
from .pools import Hand
from .probes import Aim
from .situation import Situation
from .stakes import DRIVE, FIGHT, LOVE, OPPORTUNITY, PREPARE, TROUBLE, Stakes
from .town import Town

Errand = tuple[float, Aim | None, int, int, int, int, float]
"""The guess, the aim, its place, where George and Lorraine are to be, the steps, and what their
being there gains."""

_TOWNSFOLK = ("george", "lorraine", "biff")
_WITH_PARENTS, _WITH_BIFF = -1, -2
_FURTHEST_STROLL = 2
"""Escorting both parents takes three steps a space, so it is never worth going far."""
_GOOD_ROLL = 3
_FIRST = itemgetter(0)


class Prospect(NamedTuple):
    """An open challenge, with what one die and what several may bring."""

    aim: Aim
    place: int
    requires: tuple[str, ...]
    small: float
    large: float
    dice: int
    colors: tuple[str, ...]


class Agenda:
    """The errands that some stakes allow."""

    def __init__(self, stakes: Stakes) -> None:
        self.stakes, town, progress = stakes, stakes.town, stakes.progress
        rules, number = town.rules, town.number
        sites: list[tuple[Aim, int, tuple[str, ...]]] = [((LOVE, None), _WITH_PARENTS, ())]
        if not progress.shield:
            sites.append(((FIGHT, None), _WITH_BIFF, ()))
        if progress.spot < stakes.furthest(stakes.missing):
            sites.append(((DRIVE, None), town.spots[progress.spot], ()))
        for part in stakes.missing:
            sites.append(((PREPARE, part), number[rules.parts[part].location], ()))
        for trouble in progress.troubles:
            sites.append(((TROUBLE, trouble), number[rules.troubles[trouble].location], ()))
        for card in map(rules.opportunities.__getitem__, progress.cards):
            sites.append(((OPPORTUNITY, card.id), number[card.location], card.requires))
        allowed = stakes.allowances.get
        self.prospects = [
            self._prospect(*site)
            for site in sites
            if allowed(site[0][0]) != 0 and allowed("attempt") != 0
        ]
        self._can_escort = allowed("escort") != 0

    def _prospect(self, aim: Aim, place: int, requires: tuple[str, ...]) -> Prospect:
        need, gain = self.stakes.results.needs[aim], self.stakes.gain
        size, once = len(need.symbols), weights.HOPED_ODDS * gain(aim, 1)
        small = once if size < 2 else once * weights.LONG_SHOT ** (size - 1)
        if need.counted:
            large = weights.HOPED_HITS * gain(aim, _GOOD_ROLL)
            return Prospect(aim, place, requires, small, large, _GOOD_ROLL + size - 1, need.symbols)
        return Prospect(aim, place, requires, small, once, size, need.symbols)

    def errands(self, situation: Situation, *, escorts: bool) -> list[Errand]:
        """Those within reach, the most promising first. `escorts` adds those with no roll."""
        me, george, lorraine, biff, in_hand, hand, _, _, waived = situation
        stakes = self.stakes
        town, steps, parents, price = stakes.town, stakes.paths, stakes.parents, stakes.price
        from_biff, now, tiles = town.ring[biff], parents(george, lorraine, biff), len(hand)
        moves, colors = _summed_up(hand)
        stride, per_die = max(1, moves + stakes.settings.move_bonus), stakes.per_die
        found: list[Errand] = []

        def add(one: Prospect | None, place: int, to_george: int, to_lorraine: int) -> None:
            if to_george == george and to_lorraine == lorraine:
                way, bonus = steps[me][place], 0.0
            elif self._can_escort and not waived:
                way = town.way(steps, me, place, (george, to_george), (lorraine, to_lorraine))
                bonus = parents(to_george, to_lorraine, biff) - now
            else:
                return
            fare = int((way - in_hand) / stride + 0.8) if way > in_hand else 0
            hoped = bonus
            if stakes.tolls:
                toll = stakes.toll(situation, place, to_george, to_lorraine, way, fare)
                hoped -= toll or 0
            if one is None:
                if hoped > weights.LEAST_GAIN and fare <= tiles:
                    guess = hoped - price * fare
                    found.append((guess, None, place, to_george, to_lorraine, way, bonus))
            elif fare < tiles:
                near, other = from_biff[to_george], from_biff[to_lorraine]
                die = per_die[near if near < other else other]
                fit = 1.0
                for color in one.colors:
                    fit *= 1 if color in colors else weights.OFF_COLOR
                guess = fit * one.small - die
                if one.dice <= tiles - fare + 1 and fit * one.large - die * one.dice > guess:
                    guess = fit * one.large - die * one.dice
                guess += hoped - price * fare
                found.append((guess, one.aim, place, to_george, to_lorraine, way, bonus))

        love = None
        for one in self.prospects:
            place, who = one.place, one.requires
            if waived:
                if one.aim[0] is waived:
                    add(one, me, george, lorraine)
            elif place == _WITH_PARENTS:
                add(love := one, george, george, george)
                if george != lorraine:
                    add(one, lorraine, lorraine, lorraine)
            elif not who:
                add(one, biff if place == _WITH_BIFF else place, george, lorraine)
            elif _can_gather(who, place, town.size, situation):
                to_george = place if "george" in who else george
                add(one, place, to_george, place if "lorraine" in who else lorraine)
        if escorts and not waived:
            for place, to_george, to_lorraine in _escorts(town, george, lorraine, biff):
                add(None, place, to_george, to_lorraine)
                if love and george == lorraine:
                    add(love, place, place, place)
        found.sort(key=_FIRST, reverse=True)
        return found


@lru_cache(maxsize=1 << 6)
def _summed_up(hand: Hand) -> tuple[float, frozenset[str]]:
    """A tile's mean move, and the colors of all the dice."""
    moves = sum([tile.move for tile in hand]) / len(hand) if hand else 1
    return moves, frozenset().union(*[tile.colors for tile in hand])


def _can_gather(who: tuple[str, ...], place: int, size: int, now: Situation) -> bool:
    """Whether all whom a card requires are there, or can be brought."""
    for name in who:
        if name in _TOWNSFOLK:
            if place == size or (name == "biff" and now.biff != place):
                return False
        elif name != now.character and not any(
            name == other and at == place for at, _, other, _ in now.helpers
        ):
            return False
    return True


def _escorts(town: Town, george: int, lorraine: int, biff: int) -> list[tuple[int, int, int]]:
    """Taking the parent nearer to Biff away from him, or either to the other."""
    ring = town.ring
    from_biff = ring[biff]
    gap = min(from_biff[george], from_biff[lorraine])
    further = [place for place in range(town.size) if from_biff[place] > gap]
    if george == lorraine:
        return [(to, to, to) for to in further if ring[george][to] <= _FURTHEST_STROLL]
    found = [(george, george, george), (lorraine, lorraine, lorraine)]
    if from_biff[george] > gap:
        return found + [(to, george, to) for to in further if to != george]
    if from_biff[lorraine] > gap:
        return found + [(to, to, lorraine) for to in further if to != lorraine]
    return found
