"""Judging a roll in progress: whether to stop, and which dice to throw again."""

from typing import NamedTuple

from ..._engine.supposing import in_force
from .. import State, decisions
from . import weights
from .stakes import Stakes
from .throws import throws

_THROWS_PER_REROLL = 1.5


class Throw(NamedTuple):
    gain: float
    """What to expect from the open attempt."""
    dice: tuple[int, ...]
    """Those to reroll for it."""
    is_met: bool
    """Whether more symbols would add nothing."""


def best_throw(state: State, stakes: Stakes) -> Throw:
    attempt = state.attempt
    assert attempt is not None
    aim, number = (attempt.challenge, attempt.target), stakes.town.number
    from_biff = stakes.town.ring[number[state.biff]]
    gap = min(from_biff[number[state.george]], from_biff[number[state.lorraine]])
    if decisions.locks.name in in_force(state).decisions:
        shown = [(d.kind, attempt.shown_on(d), decisions.locks(state, d)) for d in attempt.dice]
    else:
        locking = stakes.results.locking
        shown = [(d.kind, attempt.shown_on(d), (d.kind, d.face) in locking) for d in attempt.dice]
    allowed, tolls = stakes.allowances.get("reroll"), stakes.tolls
    in_the_air = tuple([n for n, die in enumerate(attempt.dice) if die.face is None])
    roller = stakes.empty_pool(
        aim, attempt.wild_kinds, again=allowed != 1 or bool(in_the_air)
    ).roller
    (_, spread, biffs), *others = throws(roller, tuple(shown), attempt.bonus, in_the_air)
    is_met = not roller.need.counted and spread[0][0] > 0
    best, dice = stakes.expected(aim, gap, spread, biffs), tuple[int, ...]()
    for thrown, spread, biffs in others if allowed != 0 else ():
        gain = stakes.expected(aim, gap, spread, biffs)
        if tolls:
            toll = tolls.get("reroll", 0) + tolls.get("die-rolled", 0) * len(thrown)
            gain -= toll * (_THROWS_PER_REROLL if 0 < toll < weights.DEAR_REROLL else 1)
        if gain > best + weights.LEAST_GAIN:
            best, dice = gain, thrown
    # Where rerolls are free, one die at a time risks no more Biffs than a cost calls for.
    is_free = allowed is None and tolls.get("reroll", 0) <= 0
    return Throw(best, dice[:1] if is_free and not roller.need.counted else dice, is_met)
