"""Clearing the Events at a location."""

from collections.abc import Iterator

from attrs import evolve

from ..._engine.calls import legal_actions
from ..._laws.in_force import is_decided
from ..._laws.step import Cases, Step, require
from .. import decisions
from .._actions import Clear, Pay
from .._state import State
from .._tasks import Payment, Perform
from .._vocabulary import EVENTS, Face
from . import BOOK
from .board import here, is_free_to_act, settings, stack
from .paying import wrong_face
from .phases import in_a_payment, on_a_turn
from .purse import Resources, begun, can_pay, is_too_dear, printed_cost, quoted_price, spendable


@BOOK.probe(Clear)
def clearing(state: State) -> Iterator[Clear]:
    yield Clear()
    if is_free_to_act(state) and stack(state):
        elsewhere = [card.id for card in state.event_cards if card.space != here(state)]
        yield from map(Clear, [*stack(state), *elsewhere[:1]])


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
    if is_too_dear(state, action):
        return "too dear"
    if action.event is not None or not (payment := quoted_price(state, action)):
        return None
    wrenches = [one for one in spendable(state) if one.face is Face.WRENCH]
    needs_a_wrench = not can_pay(state, payment, wrenches)
    return _NEEDS[needs_a_wrench, not can_pay(state, evolve(payment, fusions=0))]


@on_a_turn("dtt.clear.cost", on=Clear, refuses=["one card at a time"])
def a_stack_goes_all_at_once(state: State, action: Clear) -> str | None:
    is_split = action.event is not None and not settings(state).one_by_one
    return "one card at a time" if is_split else None


@in_a_payment("dtt.clear.cost", refuses=["wrong face"])
def an_icon_takes_a_matching_result(_: State, payment: Payment, paid: Resources) -> str | None:
    return "wrong face" if isinstance(payment.action, Clear) and wrong_face(payment, paid) else None


@BOOK.change("dtt.clear.cost", "one Event", "a stack", on=Clear)
def the_whole_stack_is_paid_for_at_once(step: Step[State]) -> Cases:
    step.then(begun(step.before, step.action))
    if step.action.event is None:
        yield "a stack" if len(stack(step.before)) > 1 else "one Event"


@BOOK.invariant("dtt.clear.exact", "nothing paid yet", "part paid")
def a_clearing_once_begun_can_only_be_finished(state: State) -> Cases:
    payment = state.pending
    if isinstance(payment, Payment) and isinstance(payment.action, Clear):
        # What a rule decided as the payment began cannot be asked again.
        due, is_fixed = payment.icons, is_decided(state, decisions.cost)
        cost = due if is_fixed else printed_cost(state, payment.action)
        require(due and cost[-len(due) :] == due, f"{due} is not what is left of {cost}")
        kinds = {type(action) for action in legal_actions(state)}
        require(kinds == {Pay}, "it should be possible to pay on, and to do nothing else")
        if not is_fixed:
            yield "nothing paid yet" if due == cost else "part paid"


@BOOK.change("dtt.clear.result", "one Event", "a stack", "a Paradox token", on=Perform)
def cleared_events_and_their_token_leave_the_board(step: Step[State]) -> Cases:
    before = step.before
    if step.task.action != Clear():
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


@on_a_turn(
    "dtt.clear.one-by-one",
    on=Clear,
    refuses=["not here", "the last Event"],
    allows=["one of a stack", "the rest is too dear"],
)
def one_event_of_several_may_be_completed(state: State, action: Clear) -> str | None:
    if action.event is None or not settings(state).one_by_one:
        return None
    if action.event not in stack(state):
        return "not here"
    if len(stack(state)) == 1:
        return "the last Event"
    return "the rest is too dear" if is_too_dear(state, Clear()) else "one of a stack"


@BOOK.change("dtt.clear.one-by-one", "discarded", "a Paradox token stays", on=Perform)
def a_completed_event_goes_and_nothing_else_happens(step: Step[State]) -> Cases:
    before, action = step.before, step.task.action
    if isinstance(action, Clear) and action.event is not None:
        left = tuple(card for card in before.event_cards if card.id != action.event)
        step.sets(event_cards=left, paradoxes=before.paradoxes)
        step.discards(EVENTS, action.event)
        step.then()
        yield "a Paradox token stays" if here(before) in before.paradoxes else "discarded"
