"""What the bans, limits and triggers in force add to each step of a plan."""

from collections.abc import Mapping
from functools import partial
from math import inf

from attrs import Factory, define

from ..._engine.supposing import allowance
from .. import State
from . import uses
from .board import Board, atlas_of
from .purses import Memo
from .terms import Fares, Terms


@define
class Charges:
    """What triggers do to each use."""

    fares: Fares
    costs: dict[int, float] = Factory(dict)
    advances: dict[int, int] = Factory(dict)
    """How far they move the marker, which is not part of the cost."""
    stays: Mapping[int, float] | None = None
    """The cost of ending the turn on each space, if that may vary."""

    def add(self, use: int, cost: float, advance: int = 0) -> None:
        self.costs[use] = self.costs.get(use, 0.0) + cost
        self.advances[use] = self.advances.get(use, 0) + advance


class Tolls:
    """The terms on which a turn is planned."""

    def __init__(self, state: State, terms: Terms, charges: Charges, vetoed: int) -> None:
        """The `vetoed` uses are taken for banned."""
        self.fares, self.stays, self.futures = charges.fares, charges.stays, terms.futures(state)
        self._allowed = allowed = {use: 0 for use, _ in uses.counted(vetoed)} if vetoed else {}
        for word in terms.force.restricted:
            if word in uses.ACTIONS and (left := allowance(state, word)) is not None:
                allowed.setdefault(uses.ACTIONS[word], left)
            elif word == "reclaim" and allowance(state, word) is not None:
                allowed[uses.RIPPLE] = 0  # The die might be lost for good.
        self.watched = sum(map(uses.field, {*allowed, *charges.costs}))
        """The fields of the uses that matter."""
        self.of = Memo(partial(_total, allowed, charges))
        """For the watched uses of a plan, their cost and how far they move the marker."""
        is_plain = not (terms.has_costs or self.watched & uses.field(uses.WALK | uses.DRIVE))
        self.atlas = atlas_of(terms.board, *self.fares[:3], is_plain)

    def allows(self, use: int) -> bool:
        return self._allowed.get(use) != 0


_PRINTED: dict[Board, Tolls] = {}


def printed_tolls(state: State, terms: Terms) -> Tolls:
    """Those of every turn on this board in which no rule adds anything."""
    if terms.board not in _PRINTED:
        _PRINTED[terms.board] = Tolls(state, terms, Charges(terms.fares(state)), 0)
    return _PRINTED[terms.board]


def _total(allowed: dict[int, int], charges: Charges, used: int) -> tuple[float, int]:
    cost, advance = 0.0, 0
    for use, times in uses.counted(used):
        if times > allowed.get(use, times):
            return inf, 0
        cost += times * charges.costs.get(use, 0.0)
        advance += times * charges.advances.get(use, 0)
    return cost, advance
