"""Rippling dice, and reclaiming them before the roll."""

from collections.abc import Iterable

from ..._core.caching import remembered
from ..._core.handlers import Verb
from ..._core.refusal import Refusal, refuse
from ..._core.state import without
from ..._core.tasks import Moment, Tasks
from .. import _effects as effects
from .._actions import FinishReclaiming, Reclaim, Ripple
from .._state import Draft, RippledDie, Table
from .._tasks import OfferReclaim, Reclaiming, RollAll
from ..events import DieReclaimed, DieRippled

_ripple, _reclaim = remembered(Ripple), remembered(Reclaim)
_RIPPLED, _FINISH = (Moment("rippled"),), (FinishReclaiming(),)


def _ripples(table: Table) -> Iterable[Ripple]:
    return map(_ripple, dict.fromkeys(table.player.dice))


def _ripple_refusal(table: Table, action: Ripple) -> Refusal | None:
    if action.face in table.player.dice:
        return None
    return refuse("dtt.ripple.own-dice", "you have no such unspent {face}", face=action.face)


def _leave_die(draft: Draft, action: Ripple) -> Tasks:
    player = draft.player
    draft.change_player(draft.active, dice=without(player.dice, action.face))
    die = RippledDie(player.space, draft.active, action.face, fresh=True)
    draft.ripples = tuple(sorted((*draft.ripples, die)))
    draft.emit(DieRippled("dtt.ripple.place", draft.active, action.face, player.space))
    return _RIPPLED


def offer_reclaim(draft: Draft, task: OfferReclaim) -> Tasks:
    """:clause:`dtt.reclaim.window`"""
    for offset in range(task.offset, len(draft.players)):
        seat = (draft.first_player + offset) % len(draft.players)
        if any(die.owner == seat for die in draft.ripples):
            draft.active = seat
            return (Reclaiming(), OfferReclaim(offset + 1))
    return (RollAll(),)


def _reclaims(table: Table) -> Iterable[Reclaim]:
    own = (die for die in table.ripples if die.owner == table.active)
    return dict.fromkeys(_reclaim(die.face, die.space) for die in own)


def _reclaim_refusal(table: Table, action: Reclaim) -> Refusal | None:
    if RippledDie(action.space, table.active, action.face) in table.ripples:
        return None
    return refuse("dtt.reclaim.own", "{seat} has no such die on the board", seat=table.active)


def _take_back(draft: Draft, action: Reclaim) -> Tasks:
    draft.ripples = without(draft.ripples, RippledDie(action.space, draft.active, action.face))
    draft.emit(DieReclaimed("dtt.reclaim.own", draft.active, action.face, action.space))
    return ()


def has_ripples(table: Table, effect: effects.Recall) -> bool:
    return bool(table.ripples)


def recall(draft: Draft, effect: effects.Recall) -> Tasks:
    for die in draft.ripples:
        draft.emit(DieReclaimed("dtt.effect.recall", die.owner, die.face, die.space))
    draft.ripples = ()
    return ()


RIPPLE = Verb(Ripple, _ripples, _leave_die, refusal=_ripple_refusal)
RECLAIM = Verb(Reclaim, _reclaims, _take_back, refusal=_reclaim_refusal)
FINISH_RECLAIMING = Verb(FinishReclaiming, lambda _: _FINISH, lambda _draft, _action: ())
