"""What one player can pay for with dice, Einstein tokens and rippled dice, and at what cost."""

from collections.abc import Iterable
from math import inf

from . import uses
from .board import Leg
from .prices import handfuls
from .purses import CHANGE, LOOSE, SHORT, STRICT, TOTAL, Fare, tailored
from .table import Ripples, Table
from .tolls import Tolls

Settled = tuple[float, int, int, int]
"""What paying costs, which handful of tokens it takes, the dice left over, and any advance."""


class Wallet:
    def __init__(self, table: Table, tolls: Tolls, purse: int, tokens: int) -> None:
        """No more than so many `tokens` are drawn on."""
        self._table, self._tolls, self.purse, watched = table, tolls, purse, tolls.watched
        if watched and not tolls.allows(uses.TOKEN):
            tokens = 0
        self.handfuls = handfuls(table.prices, table.state.einstein if tokens else (), tokens)
        self.most = purse + self.handfuls[-1][0]
        """The purse with all those tokens."""
        self.ripples = table.ripples if table.ripples and tolls.allows(uses.LOAN) else ()
        self.unusual = -table.terms.has_costs
        """The spaces where a fare must be tailored."""
        for space, _ in self.ripples:
            self.unusual |= tolls.futures[space]
        self._is_fussy = watched & uses.PAYING or not table.settings.mixed_pairs
        self._tailored: dict[tuple[Fare, int, Ripples], tuple[Fare, Ripples]] = {}

    def settle(self, debt: int, used: int, least: int) -> Settled | None:
        """The cheapest way to pay, if there is one. No handful before the `least` need be tried."""
        left = self.most - debt
        if left < 0 or CHANGE[left & LOOSE | SHORT[left >> STRICT]] is None:
            return None
        toll, advance = 0.0, 0
        if self._is_fussy:
            return self._settle_with_care(debt, used)
        if used := used & self._tolls.watched:
            toll, advance = self._tolls.of[used]
            if toll == inf:
                return None
        dice, choices = self.purse - debt, self.handfuls
        while True:  # The last handful is known to do.
            left = dice + choices[least][0]
            if left >= 0 and (change := CHANGE[left & LOOSE | SHORT[left >> STRICT]]):
                return choices[least][1] + toll, least, change[0], advance
            least += 1

    def _settle_with_care(self, debt: int, used: int) -> Settled | None:
        """A rule minds how it is paid, so the fewest tokens need not be the best."""
        tolls, table, best, least = self._tolls, self._table, None, inf
        for index, (coins, cost, spent, _) in enumerate(self.handfuls):
            left = self.purse + coins - debt
            if left >= 0 and (change := CHANGE[left & LOOSE | SHORT[left >> STRICT]]):
                spare, fusions = change
                dice = (self.purse >> TOTAL) - spare
                if dice < 0 or (fusions and index and not table.settings.mixed_pairs):
                    continue
                paying = spent + fusions * uses.FUSION + dice * uses.DIE
                toll, advance = tolls.of[(used + paying) & tolls.watched]
                if (score := cost + toll + advance - spare * table.prices.thrift) < least:
                    best, least = (cost + toll, index, spare, advance), score
                    if not (fusions or tolls.watched & uses.SPENDING):
                        break
        return best

    def charge(self, legs: Iterable[Leg], ripples: Ripples) -> tuple[int, int, Ripples]:
        """The debt and the uses of some legs, and the rippled dice that they leave."""
        debt = used = 0
        left, unusual = ripples, self.unusual
        for _, space, fare, more in legs:
            if unusual >> space & 1:
                known = self._tailored.get((fare, space, left))
                fare, left = known or self.tailor(fare, space, left)
            debt, used = debt + fare.debt, used + more
        return debt, used + uses.LOAN * (len(ripples) - len(left)), left

    def tailor(self, fare: Fare, space: int, ripples: Ripples) -> tuple[Fare, Ripples]:
        """How a fare is paid on a space, and the rippled dice that are then left."""
        futures, table = self._tolls.futures, self._table
        loan = [die for die in ripples if futures[die[0]] >> space & 1]
        paid, left = fare, ripples
        if loan or table.terms.has_costs:
            may_fuse = table.settings.mixed_pairs and not self._tolls.watched & uses.FUSION
            paid = tailored(fare, self.purse, tuple(sorted([face for _, face in loan])), may_fuse)
        if paid.borrowed:
            rest = [*ripples]
            for face in paid.borrowed:  # The latest die goes first, as the others reach further.
                rest.remove(max([die for die in loan if die[1] == face and die in rest]))
            left = tuple(rest)
        answer = self._tailored[fare, space, ripples] = paid, left
        return answer
