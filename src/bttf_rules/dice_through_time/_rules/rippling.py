"""Rippling dice, and reclaiming them before the roll."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import starmap
from operator import attrgetter
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import without
from ..._engine.tasks import Effect, Moment, Tasks
from ..._engine.verbs import Verb
from ..._text.phrases import N_
from .._actions import FinishReclaiming, Reclaim, Ripple
from .._pieces import RippledDie, new_ripple
from .._tasks import OfferReclaim, Reclaiming, RollAll
from ..events import DieReclaimed, DieRippled
from .costs import whole_purse

if TYPE_CHECKING:
    from .._state import Draft, Table

_ripple, _reclaim = cached(Ripple), cached(Reclaim)
_ORDER = attrgetter("space", "owner", "face", "fresh")
_RIPPLED, _FINISH = (Moment("rippled"),), (FinishReclaiming(),)


def _ripples(table: Table) -> Iterable[Ripple]:
    return map(_ripple, dict.fromkeys(table.player.dice))


def _ripple_refusal(table: Table, action: Ripple) -> Refusal | None:
    if action.face in table.player.dice:
        return None
    return refuse("dtt.ripple.own-dice", "you have no such unspent {face}", face=action.face)


def _leave_die(draft: Draft, action: Ripple) -> Tasks:
    player = draft.player
    draft.set_dice(draft.active, without(player.dice, action.face))
    die = new_ripple(player.space, draft.active, action.face, True)
    draft.ripples = tuple(sorted((*draft.ripples, die), key=_ORDER))
    draft.emit(DieRippled, "dtt.ripple.place", draft.active, action.face, player.space)
    return _RIPPLED


def offer_reclaim(draft: Draft, task: OfferReclaim) -> Tasks:
    """:clause:`dtt.reclaim.window`"""
    owners = [die.owner for die in draft.ripples]
    for offset in range(task.offset, len(draft.players)):
        seat = (draft.first_player + offset) % len(draft.players)
        if seat in owners:
            draft.active = seat
            return (Reclaiming(), OfferReclaim(offset + 1))
    return (RollAll(),)


def _reclaims(table: Table) -> Iterable[Reclaim]:
    own = {(die.face, die.space): None for die in table.ripples if die.owner == table.active}
    return starmap(_reclaim, own)


def _reclaim_refusal(table: Table, action: Reclaim) -> Refusal | None:
    if RippledDie(action.space, table.active, action.face) in table.ripples:
        return None
    return refuse("dtt.reclaim.own", "{seat} has no such die on the board", seat=table.active)


def _take_back(draft: Draft, action: Reclaim) -> Tasks:
    draft.ripples = without(draft.ripples, RippledDie(action.space, draft.active, action.face))
    draft.emit(DieReclaimed, "dtt.reclaim.own", draft.active, action.face, action.space)
    return ()


@frozen
class Recall(Effect):
    """Send every rippled die back to its owner. Only `true` is allowed."""

    clause, _governing = "dtt.effect.recall", "dtt.reclaim.window"
    sentence = N_("send every rippled die back to its owner's mat")
    recall: bool

    def _is_possible(self, table: Table) -> bool:
        return bool(table.ripples)

    def _run(self, draft: Draft) -> Tasks:
        for die in draft.ripples:
            draft.emit(DieReclaimed, self.clause, die.owner, die.face, die.space)
        draft.ripples = ()
        return ()


RIPPLE = Verb(
    Ripple, _ripples, _leave_die, refusal=_ripple_refusal, screened=True, depends_on=whole_purse
)
RECLAIM = Verb(Reclaim, _reclaims, _take_back, refusal=_reclaim_refusal, screened=True)
FINISH_RECLAIMING = Verb(FinishReclaiming, lambda _: _FINISH, lambda _draft, _action: ())
