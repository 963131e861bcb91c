"""Pricing errands in tiles and dice, to find the plan to start on."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from ..._engine.actions import Action
from .. import AddDice, Attempt, Move, Roll, State, Walk
from . import weights
from .board import trip
from .dice import Dice, Ids, Need, Pool, fare
from .errands import Errand, agenda
from .situation import Situation
from .stakes import Stakes, stakes

Ranked = list[tuple[float, float, Pool]]
_NO_NEED = Need((), False)


class Plan(NamedTuple):
    score: float
    """The gain, and a guess at what the tiles left will bring."""
    gain: float
    errand: Errand
    pool: Pool
    tile: str | None
    """The first tile to move with, if the steps in hand are too few."""
    walk: Walk | None
    bonus: float = 0.0
    """The part of the gain that comes of where people end up."""

    def action(self, situation: Situation) -> Action[State]:
        """The next thing to do."""
        if self.walk:
            return Move(self.tile) if self.tile and not situation.steps else self.walk
        assert self.errand.goal is not None and self.pool.first is not None
        challenge, target = self.errand.goal[:2]
        return Attempt(challenge, *self.pool.first, target)

    def addition(self) -> Action[State]:
        """The next thing to do, once the attempt is open."""
        return AddDice(*self.pool.first) if self.pool.first else Roll()


def spare(tiles: int) -> float:
    return weights.LAST_TILE + weights.OWN_TILE * (tiles - 1) if tiles else 0.0


def _resting_worth(situation: Situation, place: int) -> float:
    """The worth of ending the turn somewhere: able to assist, and near the work to come."""
    outlook = situation.outlook
    steps = outlook.town.direct[place]
    company = any(where == place for where, _, _ in situation.helpers)
    near = min(steps[situation.george], steps[situation.lorraine])
    return outlook.later * (weights.COMPANY * company - weights.NEAR_WORK * near)


def _lendable(situation: Situation, place: int) -> tuple[Ids, float]:
    """The tiles that helpers at a place can lend, and the price of one."""
    lendable: Ids = ()
    price = 0.0
    for where, tiles, cost in situation.helpers:
        if where == place:
            lendable += tiles
            price = cost if cost > price else price
    return lendable, price


@lru_cache(maxsize=1 << 9)
def _ranked_pools(at_stake: Stakes, ready: Ids, lendable: Ids, price: float, start: Dice) -> Ranked:
    """Each pool with its score and its gain. Those that gain come first, the best foremost."""
    found = []
    for pool in at_stake.pools(ready, lendable, start):
        gain = at_stake.expected(pool.dice) - price * len(pool.lent)
        found.append((gain + spare(len(pool.left)), gain, pool))
    found.sort(key=lambda one: (one[1] > weights.LEAST_GAIN, one[0]), reverse=True)
    return found


def _pools_for(situation: Situation, errand: Errand, ready: Ids, gathered: Dice) -> Ranked:
    goal, place, george, lorraine = errand
    outlook, terms, progress = situation[:3]
    at_stake = stakes(outlook, terms, progress, goal, situation.gap(george, lorraine))
    return _ranked_pools(at_stake, ready, *_lendable(situation, place), gathered)


def rolls(situation: Situation, errand: Errand, gathered: Dice = ()) -> list[Plan]:
    """A plan for each pool that can be rolled on the spot, the most promising first."""
    found = _pools_for(situation, errand, situation.ready, gathered)
    return [Plan(score, gain, errand, pool, None, None) for score, gain, pool in found]


def ways(
    situation: Situation, errand: Errand, bonus: float, most: int = 1, least: float = -weights.WIN
) -> list[Plan]:
    """The best few plans for an errand, if the tiles left on arrival are worth over `least`."""
    outlook, terms, _, me, george, lorraine, _, steps, ready, _, _, _ = situation
    goal, place, to_george, to_lorraine = errand
    banned, on_ring = terms.banned, "enter-square" in terms.banned
    fetch_george = None if to_george == george else george
    fetch_lorraine = None if to_lorraine == lorraine else lorraine
    way, walk = trip(outlook.town, me, place, fetch_george, fetch_lorraine, on_ring)
    if banned and _is_barred(situation, errand, way):
        return []
    tile = None
    if way > steps:
        need = goal.need if goal else _NO_NEED
        paid = fare(outlook.kit, need, ready, way - steps, terms.move_bonus)
        if paid is None:
            return []
        tile, ready = paid
    if (left := spare(len(ready))) <= least:
        return []
    if goal is None:
        return [Plan(bonus + left, bonus, errand, Pool((), None, ready, ()), tile, walk, bonus)]
    return [
        Plan(score + bonus, gain + bonus, errand, pool, tile, walk, bonus)
        for score, gain, pool in (_pools_for(situation, errand, ready, ())[:most] if ready else ())
    ]


def _is_barred(situation: Situation, errand: Errand, way: int) -> bool:
    banned, goal = situation.terms.banned, errand.goal
    is_escort = (errand.george, errand.lorraine) != (situation.george, situation.lorraine)
    return bool(
        (goal and ("attempt" in banned or goal.challenge in banned))
        or (is_escort and "escort" in banned)
        or (way and "walk" in banned)
        or (way > situation.steps and "move" in banned)
        or (way and errand.place == situation.outlook.town.size and "enter-square" in banned)
    )


@lru_cache(maxsize=1 << 7)
def plans(situation: Situation, slack: float = 0.0) -> list[Plan]:
    """Plans that gain something, the best first.

    An errand is passed over if even its hope is more than `slack` below the best plan so far.
    """
    outlook, _, progress, me, george, lorraine, biff, steps, ready, _, cards, waived = situation
    found: list[Plan] = []
    if not (ready or steps):
        return found
    best, all_tiles = -weights.WIN, spare(len(ready))
    for errand, bonus, hope in agenda(outlook, progress, cards, george, lorraine, biff):
        if waived:
            if errand.goal and errand.goal.challenge is waived and errand[2:] == (george, lorraine):
                return rolls(situation, errand._replace(place=me))
        elif hope + all_tiles + slack <= best:
            break
        else:
            for plan in ways(situation, errand, bonus, 1, best - hope - slack):
                if plan.gain > weights.LEAST_GAIN:
                    found.append(plan)
                    best = max(best, plan.score)
    if not (found or waived):
        here = _resting_worth(situation, me)
        for place in range(outlook.town.size + 1):
            if (gain := _resting_worth(situation, place) - here) > weights.LEAST_GAIN:
                found += ways(situation, Errand(None, place, george, lorraine), gain)
    found.sort(key=attrgetter("score"), reverse=True)
    return found
