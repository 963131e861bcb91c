"""Which actions belong to which part of a round."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import get_args

from ..._engine.actions import Action
from ..._laws.book import Kinds, Restriction
from .. import _actions as act
from .._state import State
from .._tasks import Payment, Reclaiming
from .._vocabulary import Face
from . import BOOK
from .board import is_free_to_act
from .purse import Resources

_ANSWERS = (act.Rolled, act.Drawn, act.Choose)
_RECLAIMS = (act.Reclaim, act.FinishReclaiming)
_DEEDS = (*get_args(act.Costly), act.Pay, act.ReturnItem, act.Ripple, act.UseRule, act.EndTurn)
ACTIONS = (*_DEEDS, *_RECLAIMS, *_ANSWERS)
TurnLaw = Restriction[State]
PaymentLaw = Callable[[State, Payment, Resources], str | None]


def on_a_turn(clause: str, *, on: Kinds, **cases: Iterable[str]) -> Callable[[TurnLaw], object]:
    """`BOOK.restriction`, for a law that speaks only while a player is free to act."""
    add = BOOK.restriction(clause, on=on, **cases)
    return lambda law: add(lambda state, one: law(state, one) if is_free_to_act(state) else None)


def in_a_payment(clause: str, **cases: Iterable[str]) -> Callable[[PaymentLaw], object]:
    """`BOOK.restriction` on `Pay`, for a law about a payment and what is offered for it."""

    def check(law: PaymentLaw, state: State, action: act.Pay) -> str | None:
        payment = state.pending
        return law(state, payment, action.resources) if isinstance(payment, Payment) else None

    return lambda law: BOOK.restriction(clause, on=act.Pay, **cases)(partial(check, law))


@BOOK.probe(ACTIONS)
def one_action_of_each_kind(state: State) -> Iterator[Action[State]]:
    """Out of its time, above all. Each subject probes its own actions in theirs."""
    yield from (act.Rolled(Face.FLUX), act.Drawn("nothing"), act.Choose("nothing"), act.EndTurn())
    if not isinstance(state.pending, Payment):
        yield act.Pay(Face.FLUX)
    if not is_free_to_act(state):
        yield from (act.Walk(0), act.Drive(0), act.MoveBiff(0))
        yield act.TimeTravel(min(state.rules.years))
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
