"""Back to the Future: Dice Through Time."""

from . import components, conditions, decisions, effects, events
from ._actions import (
    Choose,
    Clear,
    Drawn,
    Drive,
    EndTurn,
    FinishReclaiming,
    MoveBiff,
    Pay,
    Reclaim,
    RemoveParadoxes,
    Reroll,
    Resource,
    ReturnItem,
    Ripple,
    Rolled,
    TimeTravel,
    UseRule,
    Walk,
)
from ._arranging import arrange
from ._price import price
from ._python_rule import Rule
from ._ruleset import Ruleset
from ._starting import STANDARD, new_game
from ._state import PlacedEvent, Player, RippledDie, State
from ._tasks import Payment, Reclaiming
from ._vocabulary import Difficulty, Face, Space
from .conditions import Condition
from .effects import Effect

__all__ = [
    "STANDARD",
    "Choose",
    "Clear",
    "Condition",
    "Difficulty",
    "Drawn",
    "Drive",
    "Effect",
    "EndTurn",
    "Face",
    "FinishReclaiming",
    "MoveBiff",
    "Pay",
    "Payment",
    "PlacedEvent",
    "Player",
    "Reclaim",
    "Reclaiming",
    "RemoveParadoxes",
    "Reroll",
    "Resource",
    "ReturnItem",
    "Ripple",
    "RippledDie",
    "Rolled",
    "Rule",
    "Ruleset",
    "Space",
    "State",
    "TimeTravel",
    "UseRule",
    "Walk",
    "arrange",
    "components",
    "conditions",
    "decisions",
    "effects",
    "events",
    "new_game",
    "price",
]
