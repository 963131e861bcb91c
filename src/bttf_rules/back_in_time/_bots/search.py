"""Ranking plans by playing out the rest of the turn after each."""

from collections.abc import Iterator
from math import fsum

from . import weights
from .errands import Agenda
from .plans import Plan, plans
from .pools import Hand, Piece
from .situation import Situation
from .stakes import Stakes

_RIVALS = 2
"""How many plans are priced at each later step."""
_UNLIKELY = 0.15
"""A roll less likely than this is not played out."""
_DEPTH = 3


def deepened(agenda: Agenda, situation: Situation, ranked: list[Plan]) -> list[Plan]:
    """The same plans, the best first by the whole turn that follows them."""
    if len(ranked) < 2:
        return ranked
    agendas = {agenda.stakes: agenda}

    def then(stakes: Stakes, now: Situation, plan: Plan, depth: int) -> float:
        if not depth:
            return plan.score
        total = weight = 0.0
        for after, there, chance in _sequels(stakes, now, plan):
            if after not in agendas:
                agendas[after] = Agenda(after)
            found = plans(agendas[after], there, _RIVALS)
            total += chance * then(after, there, found[0], depth - 1) if found else 0
            weight += chance
        return plan.gain + total / weight if weight else plan.gain

    def worth(plan: Plan) -> float:
        # What is played out now could often wait for a later turn, so the flat price still counts.
        played = then(agenda.stakes, situation, plan, _DEPTH)
        return plan.score + weights.PLAYED_OUT * (played - plan.score)

    return sorted(ranked, key=worth, reverse=True)


def _less(hand: Hand, spent: list[Piece]) -> Hand:
    left = [*hand]
    for tile in spent:
        if tile in left:
            left.remove(tile)
    return tuple(left)


def _sequels(
    stakes: Stakes, now: Situation, plan: Plan
) -> Iterator[tuple[Stakes, Situation, float]]:
    """Typical situations after a plan, with their chances: a good roll and a blank one."""
    hand = _less(now.hand, plan.moves + [tile for tile, is_lent in plan.dice if not is_lent])
    if not hand:
        return
    lent = [tile for tile, is_lent in plan.dice if is_lent]
    helpers = tuple(
        (at, _less(tiles, lent) if at == plan.place else tiles, who, seat)
        for at, tiles, who, seat in now.helpers
    )
    there = Situation(
        plan.place, plan.george, plan.lorraine, now.biff, 0, hand, helpers, now.character, None
    )
    if plan.aim is None:
        yield stakes, there, 1.0
        return
    pool, ring = stakes.empty_pool(plan.aim), stakes.town.ring
    for tile, _ in plan.dice:
        pool = pool.grown[tile]
    before = min(ring[now.biff][plan.george], ring[now.biff][plan.lorraine])
    for rows in (
        [row for row in pool.spread if row[0]],
        [row for row in pool.spread if not row[0]],
    ):
        if (chance := fsum([fsum(row[1:]) for row in rows])) > _UNLIKELY:
            hits = round(fsum([row[0] * fsum(row[1:]) for row in rows]) / chance)
            biffs = round(fsum([b + 2 * c + 3 * d for _, _, b, c, d in rows]) / chance)
            after, gap = stakes.following(plan.aim, before, hits, biffs)
            biff = stakes.town.biff_at(gap, plan.george, plan.lorraine, now.biff)
            yield after, there._replace(biff=biff), chance
