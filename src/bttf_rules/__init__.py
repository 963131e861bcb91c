"""Unofficial rules for Back to the Future: Back in Time and Dice Through Time.

Start a game with `back_in_time.new_game` or `dice_through_time.new_game`, then play either
with `legal_actions` and `apply`.
"""

from ._api.describing import describe
from ._api.record import Record, opening_events, replay
from ._api.rules_files import load_rules
from ._api.saves import configure_converter, dumps, from_dict, load, loads, save, to_dict
from ._engine.abilities import Ability, HouseRule, Partner
from ._engine.actions import Action
from ._engine.calls import (
    actor,
    apply,
    chances,
    legal_actions,
    parse_action,
    step,
    why_not,
    with_seed,
)
from ._engine.components import Component, Source, Sourced
from ._engine.conditions import Condition, Range
from ._engine.decisions import Answers, Decision
from ._engine.events import Event
from ._engine.frozen_map import FrozenMap
from ._engine.in_force import InForce
from ._engine.pending import AwaitedCard, AwaitedDie, Choice, Pending
from ._engine.periods import Counter, Limit, Period
from ._engine.ruleset import Ruleset
from ._engine.state import Outcome, Pile, Player, State
from ._engine.supposing import allowance, in_force, suppose
from ._engine.tasks import Effect, Exchange, Seen
from ._text.clauses import Basis, Clause
from ._text.errors import (
    ArgumentError,
    Error,
    HouseRuleError,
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
from ._text.search import clause, clauses
from .svg import board as _board

__version__ = "0.1.0"

# Jupyter shows a state as its board. Drawing lies above the engine, so it is joined on here.
State._repr_svg_ = _board  # type: ignore[attr-defined]

__all__ = [
    "Ability",
    "Action",
    "Answers",
    "ArgumentError",
    "AwaitedCard",
    "AwaitedDie",
    "Basis",
    "Choice",
    "Clause",
    "Component",
    "Condition",
    "Counter",
    "Decision",
    "Effect",
    "Error",
    "Event",
    "Exchange",
    "FrozenMap",
    "HouseRule",
    "HouseRuleError",
    "IllegalAction",
    "InForce",
    "Limit",
    "MissingExtra",
    "NotationError",
    "Outcome",
    "Partner",
    "Pending",
    "Period",
    "Pile",
    "Player",
    "Problem",
    "Range",
    "Record",
    "ReplayError",
    "RulesError",
    "Ruleset",
    "RunawayError",
    "SaveError",
    "Seen",
    "SetupError",
    "Source",
    "Sourced",
    "State",
    "UnknownClause",
    "actor",
    "allowance",
    "apply",
    "chances",
    "clause",
    "clauses",
    "configure_converter",
    "describe",
    "dumps",
    "from_dict",
    "in_force",
    "legal_actions",
    "load",
    "load_rules",
    "loads",
    "opening_events",
    "parse_action",
    "replay",
    "save",
    "step",
    "suppose",
    "to_dict",
    "why_not",
    "with_seed",
]
