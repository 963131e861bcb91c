"""Planning a turn as errands: go somewhere, perhaps fetching the parents, and roll there."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from ...._core.actions import Action
from ....back_in_time import AddDice, Attempt, Move, Roll, State, Walk
from ....back_in_time._vocabulary import BIFF, GEORGE, LORRAINE
from . import weights
from .dice import Dice, Need, Pool, fare, pools, spread
from .position import (
    DRIVE,
    FIGHT,
    LOVE,
    OPPORTUNITY,
    PREPARE,
    TROUBLE,
    Goal,
    Position,
    achieved,
    goal_of,
    stakes,
)
from .town import trip

_NO_NEED = Need((), False)
_BY_SCORE = attrgetter("score")


class Errand(NamedTuple):
    goal: Goal | None
    """`None` if the errand is only to escort or to walk."""
    place: int
    george: int
    lorraine: int
    """Where the parents are to be."""


class Plan(NamedTuple):
    score: float
    """The gain, and a guess at what the tiles left will bring."""
    gain: float
    errand: Errand
    pool: Pool
    tile: str | None
    """The first tile to move with, if the steps in hand are too few."""
    walk: Walk | None

    def action(self, position: Position) -> Action[State]:
        """The next thing to do."""
        if self.walk:
            return Move(self.tile) if self.tile and not position.steps else self.walk
        assert self.errand.goal is not None and self.pool.first is not None
        challenge, target, _ = self.errand.goal
        return Attempt(challenge, *self.pool.first, target)

    def addition(self) -> Action[State]:
        """The next thing to do, once the attempt is open."""
        return AddDice(*self.pool.first) if self.pool.first else Roll()


def spare(tiles: int) -> float:
    return weights.LAST_TILE + weights.OWN_TILE * (tiles - 1) if tiles else 0.0


def _challenges(position: Position) -> Iterator[Errand]:
    outlook, _, progress, _, george, lorraine, biff = position[:7]
    rules, town = outlook.rules, outlook.town
    for place in (george,) if george == lorraine else (george, lorraine):
        yield Errand(goal_of(outlook, LOVE, None), place, place, place)
    if outlook.driven(progress.spot, 1, progress.missing) > progress.spot:
        yield Errand(goal_of(outlook, DRIVE, None), town.spots[progress.spot], george, lorraine)
    if not progress.shield:
        yield Errand(goal_of(outlook, FIGHT, None), biff, george, lorraine)
    for part in progress.missing:
        place = town.number[rules.parts[part].location]
        yield Errand(goal_of(outlook, PREPARE, part), place, george, lorraine)
    if progress.trouble:
        place = town.number[rules.troubles[progress.trouble].location]
        yield Errand(goal_of(outlook, TROUBLE, progress.trouble), place, george, lorraine)
    for name in position.cards:
        card = rules.opportunities[name]
        place, needs = town.number[card.location], card.requires
        if not (needs and place == town.size) and (BIFF not in needs or biff == place):
            yield Errand(
                goal_of(outlook, OPPORTUNITY, name),
                place,
                place if GEORGE in needs else george,
                place if LORRAINE in needs else lorraine,
            )


def _escorts(position: Position) -> Iterator[Errand]:
    """Taking the parent nearer to Biff away from him, or either to the other."""
    george, lorraine, town = position.george, position.lorraine, position.outlook.town
    from_biff, gap = town.ring[position.biff], position.gap(george, lorraine)
    if george != lorraine:
        yield Errand(None, george, george, george)
        yield Errand(None, lorraine, lorraine, lorraine)
    for place in range(town.size):
        if from_biff[place] > gap:
            if from_biff[george] > gap:
                yield Errand(None, place, george, place)
            elif from_biff[lorraine] > gap:
                yield Errand(None, place, place, lorraine)
            elif george == lorraine and town.ring[george][place] <= 2:
                yield Errand(None, place, place, place)


def _post(position: Position, place: int) -> float:
    """The worth of ending the turn somewhere: able to assist, and near the work to come."""
    outlook = position.outlook
    steps = outlook.town.direct[place]
    company = any(where == place for where, _, _ in position.helpers)
    near = min(steps[position.george], steps[position.lorraine])
    return outlook.later * (weights.COMPANY * company - weights.NEAR_WORK * near)


def rolls(
    position: Position,
    errand: Errand,
    ready: tuple[str, ...],
    gathered: Dice = (),
    bonus: float = 0.0,
    tile: str | None = None,
    walk: Walk | None = None,
) -> list[Plan]:
    """A plan for each pool that can be rolled at the end of an errand."""
    outlook, terms = position.outlook, position.terms
    goal, place, george, lorraine = errand
    assert goal is not None
    lendable: tuple[str, ...] = ()
    price = 0.0
    for where, tiles, cost in position.helpers:
        if where == place:
            lendable, price = lendable + tiles, max(price, cost)
    at_stake = stakes(outlook, terms, position.progress, goal, position.gap(george, lorraine))
    found = []
    for pool in pools(outlook.box, goal.need, ready, lendable, gathered, terms.dice_limit):
        gain = bonus + at_stake.expected(pool.dice) - price * len(pool.lent)
        found.append(Plan(gain + spare(len(pool.left)), gain, errand, pool, tile, walk))
    return found


def _plans(position: Position, errand: Errand, bonus: float = 0.0) -> list[Plan]:
    outlook, terms, _, me, george, lorraine, biff, steps, ready = position[:9]
    goal, place, to_george, to_lorraine = errand
    banned = terms.banned
    if to_george != george or to_lorraine != lorraine:
        if "escort" in banned:
            return []
        bonus += outlook.parents(to_george, to_lorraine, biff)
        bonus -= outlook.parents(george, lorraine, biff)
    if goal is None and bonus <= weights.LEAST_GAIN:
        return []
    on_ring = "enter-square" in banned
    way, walk = trip(
        outlook.town,
        me,
        place,
        None if to_george == george else george,
        None if to_lorraine == lorraine else lorraine,
        on_ring,
    )
    if way and banned and ("walk" in banned or (on_ring and place == outlook.town.size)):
        return []
    tile = None
    if way > steps:
        need = goal.need if goal else _NO_NEED
        paid = fare(outlook.box, need, ready, way - steps, terms.move_bonus)
        if paid is None or "move" in banned:
            return []
        tile, ready = paid
    if goal is None:
        return [
            Plan(bonus + spare(len(ready)), bonus, errand, Pool((), None, ready, ()), tile, walk)
        ]
    return rolls(position, errand, ready, (), bonus, tile, walk) if ready else []


@lru_cache(maxsize=1 << 9)
def plans(position: Position) -> list[Plan]:
    """The plans that gain something, the most promising first."""
    found: list[Plan] = []
    me, george, lorraine = position.me, position.george, position.lorraine
    banned = position.terms.banned
    if position.waived:
        for goal, _, *parents in _challenges(position):
            if goal and goal.challenge is position.waived and parents == [george, lorraine]:
                found += rolls(position, Errand(goal, me, george, lorraine), position.ready)
        return sorted(found, key=_BY_SCORE, reverse=True)
    if not (position.ready or position.steps):
        return found
    if position.ready and "attempt" not in banned:
        for errand in _challenges(position):
            if errand.goal and errand.goal.challenge not in banned:
                found += _plans(position, errand)
    for errand in _escorts(position):
        found += _plans(position, errand)
    found = [plan for plan in found if plan.gain > weights.LEAST_GAIN]
    if not found:
        here = _post(position, me)
        for place in range(position.outlook.town.size + 1):
            errand = Errand(None, place, george, lorraine)
            found += _plans(position, errand, _post(position, place) - here)
    found.sort(key=_BY_SCORE, reverse=True)
    if found and found[0].score < spare(len(position.ready)):
        # Nothing pays the usual price of a tile, so saving tiles for later is pointless.
        found = [plan._replace(score=(plan.score + plan.gain) / 2) for plan in found]
        found.sort(key=_BY_SCORE, reverse=True)
    return found


def sequels(position: Position, plan: Plan) -> list[tuple[Position, float]]:
    """Typical positions after a plan, with their chances: a good roll and a blank one."""
    outlook, terms = position.outlook, position.terms
    goal, place, george, lorraine = plan.errand
    dice, _, left, lent = plan.pool
    helpers = position.helpers
    if lent:
        helpers = tuple((at, tuple(t for t in own if t not in lent), p) for at, own, p in helpers)
    there = position._replace(
        me=place,
        george=george,
        lorraine=lorraine,
        steps=0,
        ready=left,
        helpers=helpers,
        waived=None,
    )
    if goal is None:
        return [(there, 1.0)]
    outcomes = spread(outlook.box, goal.need, dice, 0, terms.wild_kinds, True)
    found = []
    for succeeds in (True, False):
        some = [outcome for outcome in outcomes if bool(outcome[0]) == succeeds]
        if (chance := sum(p for _, _, p in some)) > 0:
            hits = round(sum(n * p for n, _, p in some) / chance)
            biffs = round(sum(n * p for _, n, p in some) / chance)
            found.append((_resolved(there, goal, hits, biffs), chance))
    return found


def _resolved(position: Position, goal: Goal, hits: int, biffs: int) -> Position:
    outlook, terms, before, _, george, lorraine, biff = position[:7]
    progress = achieved(outlook, before, goal, hits)[0]
    love, shield = progress.love, progress.shield
    for _ in range(biffs):
        if shield:
            shield -= 1
        elif biff in (george, lorraine):
            love = outlook.clamped(love - terms.damage)
        else:
            biff = outlook.town.chase(biff, george, lorraine)
    if before.trouble and not progress.trouble:
        lifted = outlook.rules.troubles[before.trouble].ban
        terms = terms._replace(banned=tuple(tag for tag in terms.banned if tag not in lifted))
    return position._replace(
        terms=terms,
        progress=progress._replace(love=love, shield=shield),
        biff=biff,
        cards=tuple(card for card in position.cards if not (hits and card == goal.target)),
    )
