"""Trying rules out: whether they hold together, and how they move the odds."""

from ._across_boxes import Agreement, Unknown
from ._arguments import RulesetOf
from ._bots import Bot, default_bot, random_bot, search_bot
from ._boxes import boxes
from ._headline import Headline, Tone, headline
from ._measure import measure
from ._measurement import Measurement
from ._report import ClauseResult, Evidence, Failure, Report, RuleResult, Status, Verdict
from ._results import Comparison, Simulation, StandIns, Usage
from ._rows import Row
from ._simulate import compare, simulate
from ._tune import offset, tune
from ._tuning import Tuning
from ._verify import verify

__all__ = [
    "Agreement",
    "Bot",
    "ClauseResult",
    "Comparison",
    "Evidence",
    "Failure",
    "Headline",
    "Measurement",
    "Report",
    "Row",
    "RuleResult",
    "RulesetOf",
    "Simulation",
    "StandIns",
    "Status",
    "Tone",
    "Tuning",
    "Unknown",
    "Usage",
    "Verdict",
    "boxes",
    "compare",
    "default_bot",
    "headline",
    "measure",
    "offset",
    "random_bot",
    "search_bot",
    "simulate",
    "tune",
    "verify",
]
