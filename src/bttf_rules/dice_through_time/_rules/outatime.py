"""The OUTATIME marker, and the end of the round that advances it."""

from ..._engine.tasks import Moment, Tasks
from .. import _effects as effects
from .._state import Draft
from .._tasks import AddParadoxes, AdvanceOutatime
from ..events import OutatimeChanged

_ADVANCES, _REWINDS = Moment("outatime-advances"), Moment("outatime-rewinds")


def move_marker(draft: Draft, by: int, clause: str) -> Tasks:
    """It stops at the first space (:clause:`dtt.outatime.start`), and loses at the last."""
    before, game_over = draft.outatime, draft.settings.game_over
    draft.outatime = max(0, min(before + by, game_over))
    if draft.outatime == before:
        return ()
    draft.emit(OutatimeChanged, clause, before, draft.outatime)
    if draft.outatime == game_over:
        draft.end("dtt.end.loss", won=False)
    return (_ADVANCES if draft.outatime > before else _REWINDS,)


def advance(draft: Draft, task: AdvanceOutatime) -> Tasks:
    """:clause:`dtt.outatime.year`, :clause:`dtt.outatime.tie`, :clause:`dtt.outatime.no-events`"""
    years = sorted([year for year, _ in {card.space for card in draft.event_cards}])
    if not years:
        return ()
    worst = max(years, key=years.count)  # They are sorted, so a tie gives the earliest.
    spaces = years.count(worst) + [year for year, _ in draft.paradoxes].count(worst)
    return (*move_marker(draft, spaces, "dtt.outatime.advance"), AddParadoxes(worst))


def outatime_effect(draft: Draft, effect: effects.Outatime) -> Tasks:
    return move_marker(draft, effect.outatime, "dtt.effect.outatime")
