"""What the rulebook decides, and a card or house rule may decide otherwise.

Call a decision with a state for the answer under its rules, or its `printed` method for the
rulebook's. A file answers one under `decide`, and a `Rule` with `decides`.
"""

from typing import Annotated

from attrs import frozen

from .._engine import decisions
from .._engine.endings import Result
from .._engine.fields import ONE_OR_MANY, Between, Id
from .._engine.frozen_map import FrozenMap
from .._engine.looking import Look
from .._engine.prices import Price
from .._engine.turn_order import Order
from ._actions import Payable
from ._rules import event_cards, outatime, prices, rounds
from ._rules.prices import Reach
from ._vocabulary import PAID_FOR, Face

__all__ = [
    "Answers",
    "Look",
    "Order",
    "Payable",
    "Price",
    "Reach",
    "Result",
    "cost",
    "draw",
    "next_player",
    "outcome",
    "ripple_reach",
    "wild",
]

cost = prices.cost
"""For an action, the icons to pay. Each is a `Face`, or "any"."""
wild = prices.wild
"""For an action, the faces that pay any of its icons."""
ripple_reach = prices.ripple_reach
"""The spaces whose rippled dice the active player may spend."""
draw = event_cards.draw
"""For a pile's id, how many are turned up for each draw."""
next_player = rounds.next_player
"""Before each turn, the seats that may play it, of those that have not `played` this round. Of
several, the active player picks one."""
outcome = outatime.outcome
"""After every step, `True` for a win, `False` for a loss, or `None` to play on."""


@frozen(kw_only=True)
class Answers(decisions.Answers):
    """The `decide` of a card or house rule. `None` leaves a decision alone."""

    decisions = FrozenMap(
        (one.name, one) for one in (cost, wild, ripple_reach, draw, next_player, outcome)
    )
    _pricing = FrozenMap({cost.name: PAID_FOR, wild.name: PAID_FOR})

    cost: FrozenMap[Id, Price] | None = None
    wild: FrozenMap[Id, Annotated[tuple[Face, ...], ONE_OR_MANY, Between(0, 6)]] | None = None
    ripple_reach: Reach | None = None
    draw: FrozenMap[Id, Look] | None = None
    next_player: Order | None = None
    outcome: Result | None = None
