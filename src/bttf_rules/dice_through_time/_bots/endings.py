"""What to do with the dice that a plan's work leaves over: move on, ripple them or reroll them."""

from functools import partial
from math import fsum, inf
from typing import NamedTuple

from .. import Reroll
from . import uses, weights
from .board import Leg
from .planner import Node, Planner
from .prices import UNSEEN
from .purses import TOTAL
from .wallet import Settled

REROLL = Reroll(["doc"])
"""It stands for rerolling all the dice left over."""
_MOST_SPARE = 3
"""More dice than these add nothing."""


class Ending(NamedTuple):
    worth: float
    """In place of the node's `own`."""
    legs: tuple[Leg, ...]
    handful: int
    """Which tokens the whole plan spends."""
    ripple_at: int | None


def best_ending(planner: Planner, node: Node, covered: int, visited: int) -> Ending:
    """`covered` is as the later players would leave it, and `visited` is where they would go."""
    cost, handful, spare, _ = node.paid
    if node.returned >= planner.table.to_return:
        return Ending(weights.GAME + node.gain - cost, (), handful, None)
    may_borrow = planner.wallet.unusual >> node.space & 1
    if spare or may_borrow:
        return _Endings(planner, node, covered, visited).best()
    here = _place(planner, node, covered, planner.needed | visited, node.space)
    return Ending(here + node.gain - cost, (), handful, None)


def _place(planner: Planner, node: Node, covered: int, needed: int, space: int) -> float:
    worth = planner.table.place(space, node.homes, node.stock, covered, planner.company)
    if planner.tolls.stays is not None:
        worth -= planner.tolls.stays[space]
    return worth - planner.prices.in_the_way if needed >> space & 1 else worth


class _Endings:
    def __init__(self, planner: Planner, node: Node, covered: int, visited: int) -> None:
        self._planner, self._node, self._covered = planner, node, covered
        self._table = table = planner.table
        self._place = partial(_place, planner, node, covered, planner.needed | visited)
        self._waiting = self._blocked = 0
        for space, _, homes in table.seats[table.turn + 1 :]:
            self._waiting |= 1 << space
            for home in homes:
                self._blocked |= 1 << home & (node.covered | node.biffs)
        toll, advance = planner.tolls.of[uses.RIPPLE & planner.tolls.watched]
        self._ripple_toll = toll + advance * self._space_worth() if advance else toll
        self._best = Ending(-inf, (), 0, None)

    def best(self) -> Ending:
        planner, node, prices = self._planner, self._node, self._table.prices
        here, spare = self._place(node.space), min(node.paid[2], _MOST_SPARE)
        if not spare:
            self._try(here, (), node.paid, None)
        else:
            loan = self._loan(node.space)
            self._try(here + spare * loan, (), node.paid, node.space if loan else None)
            if (start := planner.seat[0]) != node.space and (loan := self._loan(start)):
                self._try(here + spare * loan, (), node.paid, start)
            if UNSEEN in node.homes:
                self._try(here + spare * prices.drawn, (), node.paid, None)
            self._try_reroll(here)
        self._try_outings()
        return self._best

    def _try(self, worth: float, legs: tuple[Leg, ...], paid: Settled, at: int | None) -> None:
        worth += self._node.gain - paid[0]
        if advance := paid[3] - self._node.paid[3]:
            table = self._table
            is_lost = table.marker + self._node.moved + paid[3] >= table.settings.game_over
            worth -= inf if is_lost else advance * self._space_worth()
        if worth > self._best.worth:
            self._best = Ending(worth, legs, paid[1], at)

    def _space_worth(self) -> float:
        """Of one space of the tracker, as this plan leaves it."""
        table, node = self._table, self._node
        marker = max(0, table.marker + node.moved + node.paid[3])
        now, then = (table.team(self._covered, node.docs, marker + n, 0, 0) for n in (0, 1))
        return now - then

    def _try_reroll(self, here: float) -> None:
        planner, node, prices = self._planner, self._node, self._table.prices
        legs = ((REROLL, node.space, planner.tolls.fares.reroll, uses.REROLL),)
        debt, used, ripples = planner.wallet.charge(legs, node.ripples)
        paid = planner.wallet.settle(node.debt + debt, node.uses + used, node.paid[1])
        if paid and paid[2]:
            here -= prices.borrowed * (len(node.ripples) - len(ripples))
            self._try(here + prices.rerolled[min(paid[2], _MOST_SPARE)], legs, paid, None)

    def _try_outings(self) -> None:
        """A journey with no work at its end is worth dice, but never a token."""
        planner, node, prices = self._planner, self._node, self._table.prices
        wallet, taken, (_, handful, spare, _) = planner.wallet, planner.taken, node.paid
        may_borrow = wallet.unusual >> node.space & 1
        loan_here, reached = self._loan(node.space) if spare else 0.0, taken
        is_alike = not planner.tolls.watched  # Then the cheapest way to a space is the best.
        for first, debt, used, routes in planner.tolls.atlas.outings[node.space]:
            if debt >> TOTAL > spare + may_borrow:
                break
            cost = 0.0
            if may_borrow:
                owed, using, ripples = wallet.charge((first,), node.ripples)
                debt, used = debt - first[2].debt + owed, used - first[3] + using
                cost = prices.borrowed * (len(node.ripples) - len(ripples))
            paid = wallet.settle(node.debt + debt, node.uses + used, handful)
            if not paid or paid[1] != handful:
                continue
            for _, _, entered, _, to, legs in routes:
                if entered & taken or reached >> to & 1:
                    continue
                if is_alike:
                    reached |= 1 << to
                worth, at = self._place(to) - cost, None
                if paid[2] and (loan := max(there := self._loan(to), loan_here)):
                    worth += min(paid[2], _MOST_SPARE) * loan
                    at = to if there == loan else node.space
                if worth + node.gain - paid[0] > self._best.worth or paid[3]:
                    self._try(worth, legs, paid, at)

    def _loan(self, space: int) -> float:
        """What a die gains by being rippled on a space, or 0 if it is better kept."""
        worth, tolls = -self._ripple_toll, self._planner.tolls
        if self._waiting and tolls.allows(uses.LOAN):
            reach, (here, home, event) = tolls.futures[space], self._table.prices.lent
            lent = here if reach & self._waiting else 0.0
            if reach & self._blocked:
                lent += home
            if reach & self._node.covered:
                lent += event
            if tolls.watched & uses.LOAN:  # About every other die is spent.
                lent = max(0.0, lent - max(0.0, fsum(tolls.of[uses.LOAN])) / 2)
            worth += lent
        return worth if worth > 0 else 0.0
