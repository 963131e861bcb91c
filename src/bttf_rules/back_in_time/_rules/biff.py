"""Biff's behavior. Only his symbols do harm (:clause:`bit.biff.presence`)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._engine.decisions import Decision, one_of
from ..._engine.fields import Between
from ..._engine.tasks import Effect, Moment, Tasks, Times
from ..._engine.terms import Term
from ..._text.phrases import N_, Phrase, count, say
from .._tasks import BiffSymbol
from ..events import BiffChanged
from .chasing import chase
from .love import change_love

if TYPE_CHECKING:
    from .._state import Draft, State, Table

BIFF_SYMBOL = BiffSymbol()


class BiffAct(Term):
    """What a Biff symbol can do."""

    REMOVE_TOKEN = "remove-token", N_("a Biff symbol removes a Knockdown Token")
    STAND_UP = "stand-up", N_("a Biff symbol stands Biff up")
    LOWER_LOVE = "lower-love", N_("a Biff symbol lowers the Love Meter")
    CHASE = "chase", N_("a Biff symbol moves Biff toward his target")
    NOTHING = "nothing", N_("a Biff symbol does nothing")


_REMOVE_TOKEN, _STAND_UP, _LOWER_LOVE, _CHASE, _ = BiffAct


def _printed_act(table: Table) -> BiffAct:
    if table.knockdown_tokens:
        return _REMOVE_TOKEN
    if table.biff_down:
        return _STAND_UP
    return _LOWER_LOVE if table.biff in (table.george, table.lorraine) else _CHASE


biff_symbol: Decision[State, BiffAct] = Decision(
    "biff-symbol",
    ("bit.biff.lower-love", "bit.biff.remove-token", "bit.biff.stand-up", "bit.biff.chase"),
    N_("what a Biff symbol does"),
    printed=_printed_act,
    named=lambda act, table, so_far: act,
    checked=lambda answer, table, so_far: one_of(answer, BiffAct),
    words=lambda act: [say(act._wording)],
)


def resolve_symbol(draft: Draft, task: BiffSymbol) -> Tasks:
    act = biff_symbol(draft) if draft._in_force.deciders else _printed_act(draft)
    if act is _REMOVE_TOKEN and draft.knockdown_tokens:
        draft.knockdown_tokens -= 1
        draft.emit(BiffChanged, "bit.biff.remove-token", True, draft.knockdown_tokens)
    elif act is _STAND_UP and draft.biff_down:
        return _stand_up(draft, "bit.biff.stand-up")
    elif act is _LOWER_LOVE:
        return change_love(draft, -draft.settings.biff_damage, "bit.biff.lower-love")
    elif act is _CHASE:
        chase(draft)
    return ()


def knock_down(draft: Draft, tokens: int, clause: str) -> Tasks:
    was_down, most = draft.biff_down, draft.rules.settings.knockdown_tokens
    draft.biff_down = True
    draft.knockdown_tokens = min(draft.knockdown_tokens + tokens, most)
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
