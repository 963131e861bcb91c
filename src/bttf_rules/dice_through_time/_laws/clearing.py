"""Clearing the Events at a location."""

from collections.abc import Iterator

from attrs import evolve

from ..._engine.calls import legal_actions
from ..._laws.step import Cases, Step, require
from .._actions import Clear, Pay
from .._state import State
from .._tasks import Payment, Perform
from .._vocabulary import EVENTS, Face
from . import BOOK
from .board import here, stack
from .paying import wrong_face
from .phases import in_a_payment, on_a_turn
from .purse import Resources, can_afford, can_pay, opened, spendable


@BOOK.probe(Clear)
def clearing(_: State) -> Iterator[Clear]:
    yield Clear()


@on_a_turn("dtt.clear.location", on=Clear, refuses=["no Event here"], allows=["here"])
def clearing_needs_an_event_here(state: State, _: Clear) -> str | None:
    return "here" if stack(state) else "no Event here"


@on_a_turn("dtt.biff.blocks", on=Clear, refuses=["Biff is here"], allows=["elsewhere"])
def biff_blocks_clearing(state: State, _: Clear) -> str | None:
    return "Biff is here" if here(state) in state.biffs else "elsewhere"


_NEEDS = {
    (False, False): "needs neither",
    (True, False): "needs a Wrench",
    (False, True): "needs a pair",
    (True, True): "needs a Wrench and a pair",
}


@on_a_turn("dtt.clear.cost", on=Clear, refuses=["too dear"], allows=_NEEDS.values())
def every_icon_must_be_payable(state: State, action: Clear) -> str | None:
    if not stack(state):
        return None
    if not can_afford(state, action):
        return "too dear"
    payment = opened(state, action)
    wrenches = [one for one in spendable(state) if one.face is Face.WRENCH]
    needs_a_wrench = not can_pay(state, payment, wrenches)
    return _NEEDS[needs_a_wrench, not can_pay(state, evolve(payment, fusions=0))]


@in_a_payment("dtt.clear.cost", refuses=["wrong face"])
def an_icon_takes_a_matching_result(_: State, payment: Payment, paid: Resources) -> str | None:
    return "wrong face" if isinstance(payment.action, Clear) and wrong_face(payment, paid) else None


@BOOK.change("dtt.clear.cost", "one Event", "a stack", on=Clear)
def the_whole_stack_is_paid_for_at_once(step: Step[State]) -> Cases:
    step.then(opened(step.before, step.action))
    yield "a stack" if len(stack(step.before)) > 1 else "one Event"


@BOOK.invariant("dtt.clear.exact", "nothing paid yet", "part paid")
def a_clearing_once_begun_can_only_be_finished(state: State) -> Cases:
    payment = state.pending
    if isinstance(payment, Payment) and isinstance(payment.action, Clear):
        cost, due = opened(state, payment.action).icons, payment.icons
        require(due and cost[-len(due) :] == due, f"{due} is not what is left of {cost}")
        kinds = {type(action) for action in legal_actions(state)}
        require(kinds == {Pay}, "it should be possible to pay on, and to do nothing else")
        yield "nothing paid yet" if due == cost else "part paid"


@BOOK.change("dtt.clear.result", "one Event", "a stack", "a Paradox token", on=Perform)
def cleared_events_and_their_token_leave_the_board(step: Step[State]) -> Cases:
    before = step.before
    if not isinstance(step.task.action, Clear):
        return
    space, cards = here(before), stack(before)
    step.sets(
        event_cards=tuple(card for card in before.event_cards if card.space != space),
        paradoxes=tuple(token for token in before.paradoxes if token != space),
        outatime=before.outatime,
    )
    step.discards(EVENTS, *cards)
    yield "a stack" if len(cards) > 1 else "one Event"
    if space in before.paradoxes:
        yield "a Paradox token"
