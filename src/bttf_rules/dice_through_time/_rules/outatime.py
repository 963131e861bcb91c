"""The OUTATIME marker, and the end of the round that advances it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.tasks import Amount, Effect, Moment, Tasks
from ..._text.phrases import Phrase, count, say
from .._tasks import AddParadoxes, AdvanceOutatime
from ..events import OutatimeChanged

if TYPE_CHECKING:
    from .._state import Draft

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


@frozen
class Outatime(Effect):
    """Advance the OUTATIME marker, or move it back if negative."""

    clause, _governing = "dtt.effect.outatime", "dtt.outatime.advance"
    outatime: Amount

    def phrase(self) -> Phrase:
        spaces = count(abs(self.outatime), "{n} space", "{n} spaces")
        if self.outatime < 0:
            return say("move the OUTATIME marker back {spaces}", spaces=spaces)
        return say("advance the OUTATIME marker {spaces}", spaces=spaces)

    def _run(self, draft: Draft) -> Tasks:
        return move_marker(draft, self.outatime, self.clause)
