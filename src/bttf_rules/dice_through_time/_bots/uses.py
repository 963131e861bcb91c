"""What a plan does that a rule may ban, limit or answer, counted in the fields of one number."""

from collections.abc import Iterator

_BITS = 8
_FIELD = (1 << _BITS) - 1
_UNITS = [1 << _BITS * n for n in range(15)]
WALK, DRIVE, TIME_TRAVEL, MOVE_BIFF, REROLL, DOC, CLEAR, RETURN, MEET = _UNITS[:9]
DRAW, RIPPLE, FUSION, TOKEN, LOAN, DIE = _UNITS[9:]
MOVES = WALK | DRIVE | TIME_TRAVEL

ACTIONS = {
    "walk": WALK,
    "drive": DRIVE,
    "time-travel": TIME_TRAVEL,
    "move-biff": MOVE_BIFF,
    "reroll": REROLL,
    "remove-paradoxes": DOC,
    "clear": CLEAR,
    "return-item": RETURN,
    "meet": MEET,
    "ripple": RIPPLE,
    "fusion": FUSION,
    "einstein": TOKEN,
    "rippled-die": LOAN,
}
"""By the word that a `ban` takes."""
MOMENTS: dict[str, tuple[int, ...]] = {
    **{word: (use,) for word, use in ACTIONS.items()},
    "moved": (WALK, DRIVE, TIME_TRAVEL),
    "time-traveled": (TIME_TRAVEL,),
    "biff-moves": (MOVE_BIFF,),
    "cleared": (CLEAR,),
    "item-drawn": (DRAW,),
    "item-returned": (RETURN,),
    "outatime-rewinds": (RETURN,),
    "einstein-drawn": (RETURN,),
    "encounter": (MEET,),
    "outatime-advances": (MEET,),
    "rippled": (RIPPLE,),
    "die-spent": (DIE,),
}
"""What sets off each moment."""


def field(use: int) -> int:
    """The mask of one use's count."""
    return use * _FIELD


def counted(uses: int) -> Iterator[tuple[int, int]]:
    """Each use, and how often."""
    return ((use, times) for use in _UNITS if (times := uses // use & _FIELD))


SPENDING = field(TOKEN) | field(DIE)
PAYING = SPENDING | field(FUSION)
"""Those that depend on how the purse pays."""
