"""The OUTATIME marker, and the end of the round that advances it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.decisions import Decision
from ..._engine.endings import outcome_decision
from ..._engine.tasks import Amount, Effect, Moment, Tasks
from ..._engine.upcoming import Upcoming
from ..._text.phrases import Phrase, count, say
from .._tasks import AddParadoxes, AdvanceOutatime
from ..events import OutatimeChanged

if TYPE_CHECKING:
    from .._state import Draft, State

_ADVANCES, _REWINDS = Moment("outatime-advances"), Moment("outatime-rewinds")


def move_marker(draft: Draft, by: int, clause: str, *, now: bool = False) -> Tasks:
    """It stops at the first space (:clause:`dtt.outatime.start`), and loses at the last.

    Unless it is to happen `now`, a rule may come before it.
    """
    before, game_over = draft.outatime, draft.rules.settings.game_over
    after = max(0, min(before + by, game_over))
    if after == before:
        return ()
    moment = _ADVANCES if after > before else _REWINDS
    if moment.name in draft.rules._foreseen and not now:
        return (Upcoming(moment.name, abs(by), clause),)
    draft.outatime = after
    draft.emit(OutatimeChanged, clause, before, after)
    if after == game_over:
        draft.end("dtt.end.loss", won=False)
    return (moment,)


outcome: Decision[State, bool | None] = outcome_decision("dtt.end.win", "dtt.end.loss")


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
