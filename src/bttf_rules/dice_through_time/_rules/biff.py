"""Moving Biff. All he does is block (:clause:`dtt.biff.harmless`)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import replaced
from ..._engine.tasks import Amount, Effect, References, Tasks
from ..._text.phrases import Phrase, count, say
from .._actions import MoveBiff
from .._vocabulary import NO_YEAR, Space
from ..events import BiffMoved
from .costs import costing

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, Table

_move_biff = cached(MoveBiff)
_NOT_HERE = refuse("dtt.biff.move", "Biff is not here")


def put_biff(draft: Draft, to: Space, clause: str) -> None:
    """Move the Biff of `to`'s year."""
    for index, biff in enumerate(draft.biffs):
        if biff.year == to.year and biff != to:
            draft.biffs = replaced(draft.biffs, index, to)
            draft.emit(BiffMoved, clause, biff, to)


def _moves(table: Table) -> Iterable[MoveBiff]:
    return map(_move_biff, range(table.rules.columns))


def _gate(table: Table) -> Refusal | None:
    return None if table.players[table.active].space in table.biffs else _NOT_HERE


def _refusal(table: Table, action: MoveBiff) -> Refusal | None:
    if action.column == table.player.space.column or not 0 <= action.column < table.rules.columns:
        return refuse("dtt.biff.move", "Biff must go to another location of this year")
    return None


def move_biff(draft: Draft, action: MoveBiff) -> Tasks:
    put_biff(draft, Space(draft.player.space.year, action.column), "dtt.biff.move")
    return ()


@frozen
class ShiftBiffs(Effect):
    """Move Biff so many columns right, or left if negative. Without `year`, every Biff moves."""

    clause, _governing = "dtt.effect.shift-biff", "dtt.biff.move"
    shift_biff: Amount
    year: int | None = None

    def phrase(self) -> Phrase:
        who = self._say("{year}'s Biff") if self.year else say("every Biff")
        spaces = count(abs(self.shift_biff), "{n} space", "{n} spaces")
        if self.shift_biff < 0:
            return say("move {who} {spaces} to the left", who=who, spaces=spaces)
        return say("move {who} {spaces} to the right", who=who, spaces=spaces)

    def _references(self, rules: Ruleset) -> References:
        return {"year": (rules.years, NO_YEAR)}

    def _run(self, draft: Draft) -> Tasks:
        for year, column in draft.biffs:
            if self.year in (None, year):
                to = max(0, min(column + self.shift_biff, draft.rules.columns - 1))
                put_biff(draft, Space(year, to), self.clause)
        return ()


MOVE_BIFF = costing(MoveBiff, "dtt.biff.fist-only", _moves, _refusal, gate=_gate)
