"""Biff's behavior. Only his symbols do harm (:clause:`bit.biff.presence`)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._engine.fields import Between
from ..._engine.tasks import Effect, Moment, Tasks, Times
from ..._text.phrases import N_, Phrase, count, say
from .._tasks import BiffSymbol
from .._vocabulary import BIFF
from ..events import BiffChanged
from .love import change_love
from .movers import relocate

if TYPE_CHECKING:
    from .._state import Draft, Table

BIFF_SYMBOL = BiffSymbol()


def resolve_symbol(draft: Draft, task: BiffSymbol) -> Tasks:
    if draft.knockdown_tokens:
        draft.knockdown_tokens -= 1
        draft.emit(BiffChanged, "bit.biff.remove-token", True, draft.knockdown_tokens)
        return ()
    if draft.biff_down:
        return _stand_up(draft, "bit.biff.stand-up")
    if draft.biff in (draft.george, draft.lorraine):
        return change_love(draft, -draft.settings.biff_damage, "bit.biff.lower-love")
    _chase(draft)
    return ()


def _chase(draft: Draft) -> None:
    """One step around the ring (:clause:`bit.biff.distance`); clockwise if both ways are equal."""
    distance, biff = draft.rules.ring_distance, draft.biff
    to_george, to_lorraine = distance(biff, draft.george), distance(biff, draft.lorraine)
    quarry = draft.george if to_george < to_lorraine else draft.lorraine
    step = draft.rules.around(biff, 1)
    if distance(step, quarry) >= min(to_george, to_lorraine):
        step = draft.rules.around(biff, -1)
    relocate(draft, BIFF, step, "bit.biff.tie" if to_george == to_lorraine else "bit.biff.chase")


def knock_down(draft: Draft, tokens: int, clause: str) -> Tasks:
    was_down = draft.biff_down
    draft.biff_down = True
    draft.knockdown_tokens = min(draft.knockdown_tokens + tokens, draft.settings.knockdown_tokens)
    draft.emit(BiffChanged, clause, True, draft.knockdown_tokens)
    return () if was_down else (Moment("knockdown"),)


def _stand_up(draft: Draft, clause: str) -> Tasks:
    draft.biff_down, draft.knockdown_tokens = False, 0
    draft.emit(BiffChanged, clause, False, 0)
    return (Moment("biff-stands"),)


@frozen
class BiffSymbols(Effect):
    """Resolve so many Biff symbols."""

    clause, _governing = "bit.effect.icons", "bit.biff.chase"
    biff: Times

    def phrase(self) -> Phrase:
        return count(self.biff, "resolve {n} Biff symbol", "resolve {n} Biff symbols")

    def _run(self, draft: Draft) -> Tasks:
        return (BIFF_SYMBOL,) * self.biff


@frozen
class KnockDown(Effect):
    """Knock Biff down, and add so many Knockdown Tokens."""

    clause, _governing = "bit.biff.card-knockdown", "bit.fight.result"
    knock_down: Annotated[int, Between(0, 20)]

    def phrase(self) -> Phrase:
        if not self.knock_down:
            return say("knock Biff down")
        tokens = count(self.knock_down, "{n} Knockdown Token", "{n} Knockdown Tokens")
        return say("knock Biff down and add {tokens}", tokens=tokens)

    def _run(self, draft: Draft) -> Tasks:
        clause = "bit.biff.card-token" if draft.biff_down else self.clause
        return knock_down(draft, self.knock_down, clause)


@frozen
class StandUp(Effect):
    """Stand Biff up. Only `true` is allowed."""

    clause, _governing = "bit.effect.stand-up", "bit.biff.stand-up"
    sentence = N_("stand Biff up")
    stand_up: bool

    def _is_possible(self, table: Table) -> bool:
        return table.biff_down

    def _run(self, draft: Draft) -> Tasks:
        return _stand_up(draft, self.clause) if draft.biff_down else ()
