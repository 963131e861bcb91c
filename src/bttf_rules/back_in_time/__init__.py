"""Back to the Future: Back in Time."""

from . import components, conditions, decisions, effects, events
from ._actions import (
    AddDice,
    Attempt,
    Choose,
    Discard,
    Drawn,
    EndTurn,
    Modify,
    Move,
    Reroll,
    Resolve,
    Roll,
    Rolled,
    UseItem,
    UsePower,
    UseRule,
    Walk,
)
from ._arranging import arrange
from ._odds import Odds, odds
from ._pieces import Conversion
from ._python_rule import Rule
from ._ruleset import Ruleset
from ._starting import STANDARD, new_game
from ._state import Die, Discarding, Held, OpenAttempt, Player, State, Waiver
from ._supposing import Need, need, suppose_attempt
from ._vocabulary import Challenge, Face, Icon, Kind, Modifier, Symbol
from .conditions import Condition
from .effects import Effect

__all__ = [
    "STANDARD",
    "AddDice",
    "Attempt",
    "Challenge",
    "Choose",
    "Condition",
    "Conversion",
    "Die",
    "Discard",
    "Discarding",
    "Drawn",
    "Effect",
    "EndTurn",
    "Face",
    "Held",
    "Icon",
    "Kind",
    "Modifier",
    "Modify",
    "Move",
    "Need",
    "Odds",
    "OpenAttempt",
    "Player",
    "Reroll",
    "Resolve",
    "Roll",
    "Rolled",
    "Rule",
    "Ruleset",
    "State",
    "Symbol",
    "UseItem",
    "UsePower",
    "UseRule",
    "Waiver",
    "Walk",
    "arrange",
    "components",
    "conditions",
    "decisions",
    "effects",
    "events",
    "need",
    "new_game",
    "odds",
    "suppose_attempt",
]
