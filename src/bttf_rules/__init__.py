"""Unofficial rules for Back to the Future: Back in Time and Dice Through Time.

Start a game with `back_in_time.new_game` or `dice_through_time.new_game`, then play either
with `legal_actions` and `apply`.
"""

from ._api import actor, apply, chances, legal_actions, parse_action, step, why_not, with_seed
from ._core.actions import Action
from ._core.clauses import Basis, Clause
from ._core.components import Source
from ._core.errors import (
    ArgumentError,
    Error,
    IllegalAction,
    MissingExtra,
    NotationError,
    Problem,
    RulesError,
    RunawayError,
    SetupError,
    UnknownClause,
)
from ._core.events import Event
from ._core.pending import AwaitedCard, AwaitedDie, Choice, Pending
from ._core.ruleset import Ruleset
from ._core.state import Outcome, Pile, State
from ._describing import describe
from ._lookup import clause, clauses
from ._rules_files import load_rules

__all__ = [
    "Action",
    "ArgumentError",
    "AwaitedCard",
    "AwaitedDie",
    "Basis",
    "Choice",
    "Clause",
    "Error",
    "Event",
    "IllegalAction",
    "MissingExtra",
    "NotationError",
    "Outcome",
    "Pending",
    "Pile",
    "Problem",
    "RulesError",
    "Ruleset",
    "RunawayError",
    "SetupError",
    "Source",
    "State",
    "UnknownClause",
    "actor",
    "apply",
    "chances",
    "clause",
    "clauses",
    "describe",
    "legal_actions",
    "load_rules",
    "parse_action",
    "step",
    "why_not",
    "with_seed",
]
