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
from ._rules import biff, cards, chasing, dice, scoring, tracker
from ._rules.biff import BiffAct
from ._vocabulary import Face, Kind

__all__ = [
    "Answers",
    "BiffAct",
    "Look",
    "Order",
    "Price",
    "Result",
    "biff_symbol",
    "biff_target",
    "cost",
    "draw",
    "face_worth",
    "locks",
    "next_player",
    "outcome",
    "wild",
]

biff_target = chasing.biff_target
"""Whom or what Biff steps toward: "george", "lorraine", a seated character, "delorean", or a
location."""
biff_symbol = biff.biff_symbol
"""What one Biff symbol does."""
face_worth = scoring.face_worth
"""For a `Die`, the symbols that its face counts as, before any modifier."""
wild = scoring.wild
"""The symbols that a Wild may stand for."""
locks = dice.locks
"""For a `Die`, whether it cannot be rerolled."""
cost = scoring.cost
"""For a challenge and its part or card, the symbols to roll. Each is a `Kind`, or "any"."""
draw = cards.draw
"""For a pile's id, how many are turned up for each draw."""
next_player = tracker.next_player
"""As a turn ends, the seats that may play next. Of several, the active player picks one."""
outcome = tracker.outcome
"""After every step, `True` for a win, `False` for a loss, or `None` to play on."""


@frozen(kw_only=True)
class Answers(decisions.Answers):
    """The `decide` of a card or house rule. `None` leaves a decision alone."""

    decisions = FrozenMap(
        (one.name, one)
        for one in (
            *(biff_target, biff_symbol, face_worth, wild, locks),
            *(cost, draw, next_player, outcome),
        )
    )
    _between_steps = (outcome.name, draw.name, face_worth.name)

    biff_target: Id | None = None
    biff_symbol: BiffAct | None = None
    face_worth: FrozenMap[Face, Annotated[tuple[Id, ...], ONE_OR_MANY, Between(0, 10)]] | None = (
        None
    )
    wild: Annotated[tuple[Kind, ...], ONE_OR_MANY, Between(0, 4)] | None = None
    locks: Annotated[tuple[Face, ...], ONE_OR_MANY, Between(0, 4)] | None = None
    cost: FrozenMap[Id, Price] | None = None
    draw: FrozenMap[Id, Look] | None = None
    next_player: Order | None = None
    outcome: Result | None = None
