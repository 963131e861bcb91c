"""Moving Biff. All he does is block (:clause:`dtt.biff.harmless`)."""

from collections.abc import Iterable

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import replaced
from ..._engine.tasks import Tasks
from .. import _effects as effects
from .._actions import MoveBiff
from .._state import Draft, Table
from .._vocabulary import Face, Space
from ..events import BiffMoved
from .costs import costing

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


def shift_biffs(draft: Draft, effect: effects.ShiftBiffs) -> Tasks:
    for year, column in draft.biffs:
        if effect.year in (None, year):
            to = max(0, min(column + effect.shift_biff, draft.rules.columns - 1))
            put_biff(draft, Space(year, to), "dtt.effect.shift-biff")
    return ()


MOVE_BIFF = costing(MoveBiff, Face.FIST, "dtt.biff.fist-only", _moves, _refusal, gate=_gate)
