"""Biff's behavior. Only his symbols do harm (:clause:`bit.biff.presence`)."""

from ..._engine.tasks import Moment, Tasks
from .. import _effects as effects
from .._state import Draft, Table
from .._tasks import BiffSymbol
from .._vocabulary import BIFF
from ..events import BiffChanged
from .love import change_love
from .movers import relocate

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


def symbols_effect(draft: Draft, effect: effects.BiffSymbols) -> Tasks:
    """:clause:`bit.effect.icons`"""
    return (BIFF_SYMBOL,) * effect.biff


def knock_down_effect(draft: Draft, effect: effects.KnockDown) -> Tasks:
    clause = "bit.biff.card-token" if draft.biff_down else "bit.biff.card-knockdown"
    return knock_down(draft, effect.knock_down, clause)


def stand_up_effect(draft: Draft, effect: effects.StandUp) -> Tasks:
    return _stand_up(draft, "bit.effect.stand-up") if draft.biff_down else ()


def is_down(table: Table, effect: effects.StandUp) -> bool:
    return table.biff_down
