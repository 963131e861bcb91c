"""Which actions belong to which part of a round."""

from collections.abc import Iterator
from typing import get_args

from ..._engine.actions import Action
from .. import _actions as act
from .._state import State
from .._tasks import Payment, Reclaiming
from .._vocabulary import Face
from . import BOOK
from .table import is_free_to_act

_ANSWERS = (act.Rolled, act.Drawn, act.Choose)
_RECLAIMS = (act.Reclaim, act.FinishReclaiming)
_DEEDS = (*get_args(act.Costly), act.Pay, act.ReturnItem, act.Ripple, act.UseRule, act.EndTurn)
ACTIONS = (*_DEEDS, *_RECLAIMS, *_ANSWERS)


@BOOK.probe(ACTIONS)
def one_action_of_each_kind(state: State) -> Iterator[Action[State]]:
    """Out of its time, above all. Each subject probes its own actions in theirs."""
    yield from (act.Rolled(Face.FLUX), act.Drawn("nothing"), act.Choose("nothing"), act.EndTurn())
    if not isinstance(state.pending, Payment):
        yield act.Pay(Face.FLUX)
    if not is_free_to_act(state):
        yield from (
            act.Walk(0),
            act.Drive(0),
            act.TimeTravel(min(state.rules.years)),
            act.MoveBiff(0),
        )
        yield from (act.Reroll(Face.FLUX), act.RemoveParadoxes(state.paradoxes[:1]), act.Clear())
        yield from (act.ReturnItem("nothing"), act.Ripple(Face.FLUX), act.UseRule("nothing"))


@BOOK.restriction("dtt.round.steps", on=ACTIONS, refuses=["an action before the roll"])
def turns_come_after_the_roll(state: State, action: Action[State]) -> str | None:
    if isinstance(state.pending, Reclaiming) and not isinstance(action, _ANSWERS + _RECLAIMS):
        return "an action before the roll"
    return None


@BOOK.restriction("dtt.reclaim.window", on=_RECLAIMS, refuses=["too late"], allows=["in time"])
def dice_are_taken_back_only_before_the_roll(state: State, action: Action[State]) -> str:
    return "in time" if isinstance(state.pending, Reclaiming) else "too late"


@BOOK.restriction(
    "dtt.action.pay", on=ACTIONS, refuses=["finish paying first", "nothing is being paid for"]
)
def a_payment_is_not_interrupted(state: State, action: Action[State]) -> str | None:
    if isinstance(state.pending, Payment):
        return None if isinstance(action, (act.Pay, *_ANSWERS)) else "finish paying first"
    return "nothing is being paid for" if isinstance(action, act.Pay) else None
