"""Other plausible boxes of Back in Time, and the numbers that sum one up.

The weights are a logistic regression on about 2,000 games of the default bot. To fit them
afresh, run `python -m tests.lab.fit_boxes back-in-time`.
"""

from collections.abc import Callable
from statistics import fmean

from ..._stand_ins import Box, Unknown, is_made_up, made_up, put
from ..._text.phrases import N_
from . import board, cards, tracker
from .parts import PARTS as PARTS


def vary(box: Box) -> None:
    settings, start = box["settings"], box.luck("love").between(1, 9)
    put(settings, "love-start", min(max(start, settings["love-min"]), settings["love-max"]))
    tracker.vary(box)
    board.vary(box)
    cards.vary(box)


def _any_made_up(table: str, key: str) -> Callable[[Box], bool]:
    return lambda box: bool(made_up(box.cards(table), key))


def _side_is_made_up(box: Box) -> bool:
    return is_made_up(tracker.main_side(box), "columns")


BASE_LOG_ODDS = 8.358
UNKNOWNS: tuple[Unknown, ...] = (
    Unknown(
        "settings.love-start",
        N_("Which space of the Love Meter is marked Start?"),
        lambda box: box["settings"]["love-start"],
        lambda box: is_made_up(box["settings"], "love-start"),
        weight=0.176,
    ),
    Unknown(
        "settings.tracker-start",
        N_("How many spaces of the Turn Tracker come before the one marked 2P, 3P or 4P?"),
        lambda box: fmean(box["settings"]["tracker-start"].values()),
        lambda box: is_made_up(box["settings"], "tracker-start"),
        weight=-0.159,
    ),
    Unknown(
        "totals.early-love-checks",
        N_(
            "How many love checks are on the first ten spaces of the Turn Tracker's side for 2 or "
            "4 players? A x2 is two."
        ),
        tracker.early_checks,
        _side_is_made_up,
        weight=-0.237,
    ),
    Unknown(
        "totals.late-love-checks",
        N_(
            "How many love checks come after the first ten spaces of the Turn Tracker's side for 2 "
            "or 4 players? A x2 is two."
        ),
        tracker.late_checks,
        _side_is_made_up,
        weight=-0.064,
    ),
    Unknown(
        "totals.double-movements",
        N_(
            "How many spaces draw two Movement Cards on the Turn Tracker's side for 2 or 4 players?"
        ),
        tracker.double_movements,
        _side_is_made_up,
        weight=-0.062,
    ),
    Unknown(
        "totals.track-spots",
        N_("How many spots has the DeLorean Track, with its start and the Ready Zone?"),
        lambda box: len(box["track"]["spots"]),
        lambda box: is_made_up(box["track"], "spots"),
        weight=-0.121,
    ),
    Unknown(
        "totals.part-symbols",
        N_("How many Knowledge symbols are on the three DeLorean Parts together?"),
        lambda box: sum(part["cost"] for part in box.cards("part")),
        _any_made_up("part", "cost"),
        weight=-0.226,
    ),
    Unknown(
        "totals.biff-symbols",
        N_("How many Biff symbols are on all the Movement Cards together?"),
        lambda box: sum(map(cards.biff_symbols, box.cards("movement"))),
        _any_made_up("movement", "do"),
        weight=-0.064,
    ),
    Unknown(
        "totals.opportunity-symbols",
        N_("How many symbols to roll are on all the Opportunity Cards together?"),
        lambda box: sum(map(cards.symbols, box.cards("opportunity"))),
        lambda box: bool(cards.free_costs(box, "opportunity")),
        weight=-0.066,
    ),
    Unknown(
        "totals.opportunity-love",
        N_("By how much do all the Opportunity Cards together raise the Love Meter?"),
        lambda box: sum(map(cards.love, box.cards("opportunity"))),
        _any_made_up("opportunity", "reward"),
        weight=0.042,
    ),
)
