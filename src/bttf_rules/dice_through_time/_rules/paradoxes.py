"""Paradox tokens, and Doc Brown removing them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import without
from ..._engine.tasks import Amount, Question, Tasks
from ..._text.phrases import Phrase, count, say
from .._actions import RemoveParadoxes
from .._tasks import AddParadoxes
from .._vocabulary import Space, Where
from ..events import ParadoxChanged
from .costs import costing

if TYPE_CHECKING:
    from .._state import Draft, Table

_remove = cached(RemoveParadoxes)
_NONE = refuse("dtt.paradox.remove-last", "no Paradox token is on the board")


def _has_room(table: Table, space: Space) -> bool:
    """:clause:`dtt.paradox.limit`, :clause:`dtt.paradox.supply`"""
    return (
        space not in table.paradoxes and len(table.paradoxes) < table.rules.settings.paradox_tokens
    )


def _add(draft: Draft, space: Space, clause: str) -> None:
    draft.paradoxes = tuple(sorted((*draft.paradoxes, space)))
    draft.emit(ParadoxChanged, clause, space, True)


def remove(draft: Draft, space: Space, clause: str) -> None:
    if space in draft.paradoxes:
        draft.paradoxes = without(draft.paradoxes, space)
        draft.emit(ParadoxChanged, clause, space, False)


def add_paradoxes(draft: Draft, task: AddParadoxes) -> Tasks:
    for space in draft.covered:
        if space.year == task.year and _has_room(draft, space):
            _add(draft, space, "dtt.paradox.add")
    return ()


def _due(table: Table) -> int:
    return min(table.settings.paradoxes_removed, len(table.paradoxes))


def _removals(table: Table) -> Iterable[RemoveParadoxes]:
    return _ways_to_remove(table.paradoxes, _due(table))


@lru_cache(maxsize=256)  # Smaller than `cached`, since each answer is long.
def _ways_to_remove(paradoxes: tuple[Space, ...], due: int) -> tuple[RemoveParadoxes, ...]:
    return tuple(map(_remove, combinations(paradoxes, due)))


def _gate(table: Table) -> Refusal | None:
    return None if table.paradoxes else _NONE


def missing_token(table: Table, action: RemoveParadoxes) -> Refusal | None:
    for space in action.spaces:
        if space not in table.paradoxes or action.spaces.count(space) > 1:
            return refuse("dtt.paradox.remove", "{space} has no such Paradox token", space=space)
    return None


def _refusal(table: Table, action: RemoveParadoxes) -> Refusal | None:
    if refusal := missing_token(table, action):
        return refusal
    if len(action.spaces) != (due := _due(table)):
        clause = "dtt.paradox.remove-last" if len(action.spaces) < due else "dtt.paradox.remove"
        return refuse(clause, "the number of tokens to remove is {n}", n=due)
    return None


def remove_paradoxes(draft: Draft, action: RemoveParadoxes) -> Tasks:
    for space in action.spaces:
        remove(draft, space, "dtt.paradox.remove")
    return ()


@frozen
class Paradoxes(Question):
    """Add Paradox tokens, or remove them if negative. `where` is optional."""

    clause, _governing, _about = "dtt.effect.paradox", "dtt.paradox.remove", "space"
    paradox: Amount
    where: Where = Where.ANYWHERE

    def phrase(self) -> Phrase:
        tokens = count(abs(self.paradox), "{n} Paradox token", "{n} Paradox tokens")
        where = say(self.where._wording)
        if self.paradox < -1:
            return self._say("remove {tokens}, each from {where}", tokens=tokens, where=where)
        if self.paradox > 1:
            return self._say("add {tokens}, each to {where}", tokens=tokens, where=where)
        if self.paradox < 0:
            return self._say("remove {tokens} from {where}", tokens=tokens, where=where)
        return self._say("add {tokens} to {where}", tokens=tokens, where=where)

    def _is_personal(self) -> bool:
        return self.where not in (Where.ANYWHERE, Where.COVERED)

    def _options(self, table: Table) -> list[Space]:
        (year, column), board = table.player.space, table.rules.spaces
        spaces = {
            "anywhere": board,
            "covered": table.covered,
            "here": (table.player.space,),
            "your-year": [space for space in board if space.year == year],
            "your-column": [space for space in board if space.column == column],
            "later-years": [s for s in board if s.column == column and s.year > year],
            "earlier-years": [s for s in board if s.column == column and s.year < year],
        }[self.where]
        if self.paradox < 0:
            return [space for space in spaces if space in table.paradoxes]
        return [space for space in spaces if self.paradox and _has_room(table, space)]

    def _take(self, draft: Draft, space: Space) -> Tasks:
        change, step = (_add, 1) if self.paradox > 0 else (remove, -1)
        change(draft, space, self.clause)
        left = self.paradox - step
        return (Paradoxes(left, self.where),) if left else ()


REMOVE_PARADOXES = costing(
    RemoveParadoxes,
    "dtt.paradox.remove",
    _removals,
    _refusal,
    gate=_gate,
    screened=True,
    depends_on=None,
)
