"""Unofficial rules for Back to the Future: Back in Time and Dice Through Time.

Start a game with `back_in_time.new_game` or `dice_through_time.new_game`, then play either
with `legal_actions` and `apply`.
"""

from typing import TYPE_CHECKING

from ._api import actor, apply, chances, legal_actions, parse_action, step, why_not, with_seed
from ._core.actions import Action
from ._core.components import Component, Source
from ._core.errors import (
    ArgumentError,
    Error,
    IllegalAction,
    MissingExtra,
    NotationError,
    Problem,
    ReplayError,
    RulesError,
    RunawayError,
    SaveError,
    SetupError,
    UnknownClause,
)
from ._core.events import Event
from ._core.lazy import lazily as _lazily
from ._core.pending import AwaitedCard, AwaitedDie, Choice, Pending
from ._core.ruleset import Ruleset
from ._core.state import Outcome, Pile, State

if TYPE_CHECKING:
    from ._core.clauses import Basis, Clause
    from ._describing import describe
    from ._lookup import clause, clauses
    from ._rules_files import load_rules
    from ._saving.calls import dumps, load, loads, save
    from ._saving.record import Record, replay
else:
    __getattr__, __dir__ = _lazily(
        __name__,
        {
            "._core.clauses": ("Basis", "Clause"),
            "._describing": ("describe",),
            "._lookup": ("clause", "clauses"),
            "._rules_files": ("load_rules",),
            "._saving.calls": ("dumps", "load", "loads", "save"),
            "._saving.record": ("Record", "replay"),
        },
    )

__all__ = [
    "Action",
    "ArgumentError",
    "AwaitedCard",
    "AwaitedDie",
    "Basis",
    "Choice",
    "Clause",
    "Component",
    "Error",
    "Event",
    "IllegalAction",
    "MissingExtra",
    "NotationError",
    "Outcome",
    "Pending",
    "Pile",
    "Problem",
    "Record",
    "ReplayError",
    "RulesError",
    "Ruleset",
    "RunawayError",
    "SaveError",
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
    "dumps",
    "legal_actions",
    "load",
    "load_rules",
    "loads",
    "parse_action",
    "replay",
    "save",
    "step",
    "why_not",
    "with_seed",
]
