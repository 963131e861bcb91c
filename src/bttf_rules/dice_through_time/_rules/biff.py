"""Moving Biff. All he does is block (:clause:`dtt.biff.harmless`)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import replaced, without
from ..._engine.tasks import Amount, Effect, References, Tasks
from ..._text.phrases import N_, Phrase, count, say
from .._actions import MoveBiff
from .._vocabulary import NO_YEAR, Lure, Space
from ..events import BiffChanged, BiffMoved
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
    """Move Biff so many columns right, or left if negative. Without `year`, every Biff moves.

    With `toward`, he goes that far toward the nearest such thing in his year, or away if negative.
    """

    clause, _governing = "dtt.effect.shift-biff", "dtt.biff.move"
    shift_biff: Amount
    year: int | None = None
    toward: Lure | None = None

    def phrase(self) -> Phrase:
        who = self._say("{year}'s Biff") if self.year else say("every Biff")
        spaces = count(abs(self.shift_biff), "{n} space", "{n} spaces")
        if self.toward:
            away = N_("move {who} {spaces} away from {lure} in his year")
            template = (
                away if self.shift_biff < 0 else N_("move {who} {spaces} toward {lure} in his year")
            )
            return say(template, who=who, spaces=spaces, lure=say(self.toward._wording))
        if self.shift_biff < 0:
            return say("move {who} {spaces} to the left", who=who, spaces=spaces)
        return say("move {who} {spaces} to the right", who=who, spaces=spaces)

    def _references(self, rules: Ruleset) -> References:
        return {"year": (rules.years, NO_YEAR)}

    def _run(self, draft: Draft) -> Tasks:
        for year, column in draft.biffs:
            if self.year in (None, year):
                by = self._lured(draft, year, column) if self.toward else self.shift_biff
                to = max(0, min(column + by, draft.rules.columns - 1))
                put_biff(draft, Space(year, to), self.clause)
        return ()

    def _lured(self, table: Table, year: int, column: int) -> int:
        """How far he goes to the right. Of two that are as near, the left one counts."""
        cars = [player.space for player in table.players]
        lures = {"event": table.covered, "paradox": table.paradoxes}.get(str(self.toward), cars)
        gaps = sorted(space.column - column for space in lures if space.year == year)
        gap = min(gaps, key=abs, default=0)
        return min(self.shift_biff, abs(gap)) * ((gap > 0) - (gap < 0))


@frozen
class RemoveBiff(Effect):
    """Take your year's Biff off the board, until an Event brings him. Only `true` is allowed."""

    clause, _governing, _personal = "dtt.effect.remove-biff", "dtt.biff.move", True
    sentence = N_("take your year's Biff off the board")
    remove_biff: bool

    def _is_possible(self, table: Table) -> bool:
        return any(biff.year == table.player.space.year for biff in table.biffs)

    def _run(self, draft: Draft) -> Tasks:
        for biff in draft.biffs:
            if biff.year == draft.player.space.year:
                draft.biffs = without(draft.biffs, biff)
                draft.emit(BiffChanged, self.clause, biff, False)
        return ()


def bring_biff(draft: Draft, to: Space, clause: str) -> None:
    """An Event brings the Biff of its year, even from off the board."""
    if len(draft.biffs) < len(draft.rules.years) and all(b.year != to.year for b in draft.biffs):
        draft.biffs = tuple(sorted((*draft.biffs, to)))
        draft.emit(BiffChanged, clause, to, True)
    put_biff(draft, to, clause)


MOVE_BIFF = costing(MoveBiff, "dtt.biff.fist-only", _moves, _refusal, gate=_gate)
