"""Ranking plans by playing out the rest of the turn after each."""

from functools import lru_cache

from .dice import spread
from .plans import Plan, plans, ways
from .situation import Situation
from .stakes import Goal, achieved

_LONGEST = 8
"""With more tiles than this, playing them all out would branch too often."""
_SLACK = 1.0
"""How far behind the best plan another may look and still be played out."""
_UNLIKELY = 0.15
"""A roll less likely than this is not played out."""


def _sequels(situation: Situation, plan: Plan) -> list[tuple[Situation, float]]:
    """Typical situations after a plan, with their chances: a good roll and a blank one."""
    outlook, terms = situation.outlook, situation.terms
    goal, place, george, lorraine = plan.errand
    dice, _, left, lent = plan.pool
    helpers = situation.helpers
    if lent:
        helpers = tuple((at, tuple(t for t in own if t not in lent), p) for at, own, p in helpers)
    there = situation._replace(me=place, george=george, lorraine=lorraine)
    there = there._replace(steps=0, ready=left, helpers=helpers, waived=None)
    if goal is None:
        return [(there, 1.0)]
    outcomes = spread(outlook.kit, goal.need, dice, 0, terms.wild_kinds, True)
    found = []
    for succeeds in (True, False):
        some = [outcome for outcome in outcomes if bool(outcome[0]) == succeeds]
        if (chance := sum(p for _, _, p in some)) > 0:
            hits = round(sum(n * p for n, _, p in some) / chance)
            biffs = round(sum(n * p for _, n, p in some) / chance)
            found.append((_resolved(there, goal, hits, biffs), chance))
    return found


def _resolved(situation: Situation, goal: Goal, hits: int, biffs: int) -> Situation:
    outlook, terms, before, _, george, lorraine, biff = situation[:7]
    progress = achieved(outlook, before, goal, hits)[0]
    love, shield = progress.love, progress.shield
    for _ in range(biffs):
        if shield:
            shield -= 1
        elif biff in (george, lorraine):
            love = outlook.clamped(love - terms.damage)
        else:
            biff = outlook.town.chase(biff, george, lorraine)
    if goal.target and len(progress.troubles) < len(before.troubles):
        lifted = outlook.rules.troubles[goal.target].ban
        terms = terms._replace(banned=tuple(tag for tag in terms.banned if tag not in lifted))
    progress = progress._replace(love=love, shield=shield)
    cards = tuple(card for card in situation.cards if not (hits and card == goal.target))
    return situation._replace(terms=terms, progress=progress, biff=biff, cards=cards)


def _then(situation: Situation, plan: Plan) -> float:
    """The gain of a plan and of the rest of the turn."""
    if not plan.pool.left:
        return plan.gain
    likely = [(after, chance) for after, chance in _sequels(situation, plan) if chance > _UNLIKELY]
    rest = sum(chance * _rest_of_turn(after) for after, chance in likely)
    return plan.gain + rest / sum(chance for _, chance in likely)


@lru_cache(maxsize=1 << 10)
def _rest_of_turn(situation: Situation) -> float:
    found = plans(situation)
    if found and len(situation.ready) > _LONGEST:
        return found[0].score
    return _then(situation, found[0]) if found else 0.0


def deepened(situation: Situation, ranked: list[Plan]) -> list[Plan]:
    """Some plans, scored by the whole turn that follows them, the best first."""
    found = [plan._replace(score=_then(situation, plan)) for plan in ranked]
    return sorted(found, key=lambda plan: -plan.score)


def searched(situation: Situation, errands: int, pools: int) -> list[Plan]:
    """The most promising few errands, each with a few pools of dice, played out."""
    found = []
    for plan in plans(situation, _SLACK)[:errands]:
        has_variants = pools > 1 and plan.errand.goal and not situation.waived
        found += ways(situation, plan.errand, plan.bonus, pools) if has_variants else [plan]
    return deepened(situation, found)
