"""What a Special Event or house rule can `do`. "You" are the active player.

`Effect` is the union of them all. An effect's fields are its keys in a rules file.
"""

from typing import Annotated, get_args

from attrs import frozen, resolve_types

from .._engine import tasks
from .._engine.fields import Between
from ._rules.biff import ShiftBiffs
from ._rules.dice import FreeReroll, Spend, TurnDie
from ._rules.event_cards import DiscardEvents, MoreEvents
from ._rules.items import DrawItems, Einstein, Trade
from ._rules.moving import Place
from ._rules.outatime import Outatime
from ._rules.paradoxes import Paradoxes
from ._rules.rippling import Recall
from ._vocabulary import Mover, Where

__all__ = [
    "DiscardEvents",
    "DrawItems",
    "Effect",
    "Einstein",
    "Either",
    "FreeReroll",
    "Manual",
    "MoreEvents",
    "Mover",
    "Outatime",
    "Paradoxes",
    "Place",
    "Recall",
    "ShiftBiffs",
    "Spend",
    "Trade",
    "TurnDie",
    "Where",
]


@frozen
class Either(tasks.Either):
    """You pick one of these effects."""

    clause = "dtt.effect.either"
    either: Annotated[tuple["Effect", ...], Between(2, 10)]


@frozen
class Manual(tasks.Manual):
    """Anything else: the game shows the text, and you correct the position by hand."""

    clause = "dtt.effect.manual"


Effect = (
    Outatime
    | MoreEvents
    | Einstein
    | DrawItems
    | ShiftBiffs
    | Place
    | Recall
    | DiscardEvents
    | Paradoxes
    | Spend
    | TurnDie
    | FreeReroll
    | Trade
    | Either
    | Manual
)

EFFECTS: tuple[type[tasks.Effect], ...] = tuple(map(resolve_types, get_args(Effect)))
