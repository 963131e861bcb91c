"""Trying rules out: whether they hold together, and how they move the odds."""

from ._arguments import RulesetOf
from ._bots import Bot, default_bot, random_bot, search_bot
from ._boxes import boxes
from ._report import ClauseResult, Evidence, Failure, Report, RuleResult, Status, Verdict
from ._results import Comparison, Simulation, StandIns
from ._simulate import compare, simulate
from ._verify import verify

__all__ = [
    "Bot",
    "ClauseResult",
    "Comparison",
    "Evidence",
    "Failure",
    "Report",
    "RuleResult",
    "RulesetOf",
    "Simulation",
    "StandIns",
    "Status",
    "Verdict",
    "boxes",
    "compare",
    "default_bot",
    "random_bot",
    "search_bot",
    "simulate",
    "verify",
]
