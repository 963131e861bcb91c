"""Other plausible boxes of Dice Through Time, and the numbers that sum one up.

The weights are a logistic regression on about 2,000 games of the default bot. To fit them
afresh, run `python -m tests.lab.fit_boxes dice-through-time`.
"""

from collections.abc import Callable

from ..._formats.strict import Entry
from ..._stand_ins import Box, Unknown, is_made_up, made_up, put
from ..._text.phrases import N_
from . import board, cards, specials
from .parts import PARTS as PARTS


def vary(box: Box) -> None:
    put(box["settings"], "game-over", box.luck("tracker").between(8, 17))
    board.vary(box)
    cards.vary(box)
    specials.vary(box)


def _count(
    key: str, question: str, table: str, field: str, test: Callable[[Entry], bool], weight: float
) -> Unknown:
    """How many cards of a table pass a test, which reads their `field`."""
    return Unknown(
        f"totals.{key}",
        question,
        lambda box: sum(map(test, box.cards(table))),
        lambda box: bool(made_up(box.cards(table), field)),
        weight,
    )


BASE_LOG_ODDS = -1.32
UNKNOWNS: tuple[Unknown, ...] = (
    Unknown(
        "settings.game-over",
        N_("How many spaces come before Game Over on the OUTATIME tracker?"),
        lambda box: box["settings"]["game-over"],
        lambda box: is_made_up(box["settings"], "game-over"),
        weight=0.174,
    ),
    _count(
        "one-icon-events",
        N_("How many Events need just one icon?"),
        "event",
        "icons",
        cards.needs_one,
        weight=0.065,
    ),
    _count(
        "three-icon-events",
        N_("How many Events need three icons or more?"),
        "event",
        "icons",
        cards.needs_three,
        weight=-0.076,
    ),
    _count(
        "wrench-events",
        N_("How many Events need a Wrench?"),
        "event",
        "icons",
        cards.needs_wrench,
        weight=-0.026,
    ),
    _count(
        "biff-events",
        N_("How many Events show the Biff icon?"),
        "event",
        "biff",
        cards.brings_biff,
        weight=-0.014,
    ),
    _count(
        "harmful-specials",
        N_("How many Special Events hurt the players?"),
        "special",
        "do",
        specials.hurts,
        weight=-0.159,
    ),
    _count(
        "same-year-items",
        N_("How many Items belong in the year of the deck that they come from?"),
        "item",
        "year",
        cards.stays_in_its_year,
        weight=0.073,
    ),
)
