"""Offers that have a cost, and the costs, wild faces and reach that a rule decides."""

from typing import get_args

from ..._engine.calls import legal_actions
from ..._laws.abilities import offered, opening
from ..._laws.step import Cases, Step, Unlawful, minus, require
from .._actions import Clear, Costly, Pay, Payable, ReturnItem, UseRule
from .._state import State
from .._tasks import Payment, Perform
from .._vocabulary import ANY_FACE, Face
from . import BOOK, purse
from .board import here
from .phases import in_a_payment, on_a_turn
from .purse import Resources
from .rippling import like_dice, spent_dice


@on_a_turn("dtt.rule.cost", on=UseRule, refuses=["too dear"], allows=["it can be paid"])
def an_offer_needs_all_its_icons(state: State, action: UseRule) -> str | None:
    if not purse.printed_cost(state, action):
        return None
    return "too dear" if purse.is_too_dear(state, action) else "it can be paid"


@BOOK.change("dtt.rule.cost", "one icon", "several", on=UseRule)
def an_offer_with_icons_opens_a_payment(step: Step[State]) -> Cases:
    payment = purse.opened(step.before, step.action)
    if payment.icons:
        step.then(payment)
        yield "several" if payment.icons[1:] else "one icon"


@BOOK.change("dtt.rule.cost", "its effects follow", on=Perform)
def an_offers_effects_follow_its_last_icon(step: Step[State]) -> Cases:
    if isinstance(action := step.task.action, UseRule):
        if not (ability := offered(step.before, action.rule)):
            raise Unlawful(f"nothing in force offers `{action}`")
        step.then(opening(step.before, ability))
        yield "its effects follow"


@on_a_turn(
    "dtt.action.other-cost",
    on=get_args(Payable),
    refuses=["other icons", "other wild faces"],
    allows=["it can be paid", "it is free"],
)
def a_decided_cost_must_be_payable(state: State, action: Payable) -> str | None:
    payment = purse.quoted_price(state, action)
    if payment is None or purse.is_as_printed(state, payment):
        return None
    if purse.can_pay(state, payment):
        return "it can be paid" if payment.icons else "it is free"
    is_alike = payment.icons == purse.printed_cost(state, action)
    return "other wild faces" if is_alike else "other icons"


@BOOK.change("dtt.action.other-cost", "opens", "at once", "a return", on=get_args(Payable))
def a_decided_cost_is_paid_or_is_nothing(step: Step[State]) -> Cases:
    payment = purse.opened(step.before, step.action)
    if purse.is_as_printed(step.before, payment):
        return
    if payment.icons:
        step.then(payment)
        require(step.stays, "the turn should go on")
        yield "a return" if isinstance(step.action, ReturnItem) else "opens"
    elif isinstance(step.action, Costly):
        step.then(Perform(step.action))
        yield "at once"


@in_a_payment(
    "dtt.action.other-cost",
    refuses=["a Wrench that is not wild"],
    allows=["a wild face", "any one result"],
)
def a_wild_face_pays_any_icon(_: State, payment: Payment, paid: Resources) -> str | None:
    if len(paid) != 1 or paid[0].face == payment.icons[0]:
        return None
    is_printed_wild = paid[0].face is Face.WRENCH and isinstance(payment.action, Clear)
    if not purse.fits(payment, paid[0].face):
        return "a Wrench that is not wild" if is_printed_wild else None
    if payment.icons[0] == ANY_FACE:
        return "any one result" if payment.icons[1:] else None
    return None if is_printed_wild else "a wild face"


@BOOK.change("dtt.action.other-cost", "the price has changed since", on=Pay)
def a_price_is_fixed_as_its_payment_begins(step: Step[State]) -> Cases:
    rest = purse.rest_of(step.task, step.action.resources)
    if rest.icons:
        step.then(rest)
        old, new = (purse.opened(state, rest.action) for state in (step.before, step.after))
        if (old.icons, old.wild) != (new.icons, new.wild):
            yield "the price has changed since"


@BOOK.invariant("dtt.action.other-cost", "a payment can go on")
def every_payment_can_be_finished(state: State) -> Cases:
    if isinstance(state.pending, Payment):
        require(legal_actions(state), "the payment cannot go on")
        yield "a payment can go on"


@in_a_payment(
    "dtt.ripple.other-reach",
    refuses=["out of reach", "no longer in reach"],
    allows=["beyond the printed reach"],
)
def a_die_reaches_as_far_as_is_decided(
    state: State, payment: Payment, paid: Resources
) -> str | None:
    dice, reach = purse.rippled(paid), purse.reach_of(state, payment)
    if not dice or reach == purse.printed_reach(state):
        return None
    is_reached, is_as_printed = (
        purse.includes([purse.named(state, die) for die in purse.in_reach(state, spaces)], dice)
        for spaces in (reach, purse.printed_reach(state))
    )
    if is_reached:
        return None if is_as_printed else "beyond the printed reach"
    return "no longer in reach" if is_as_printed else "out of reach"


@BOOK.change(
    "dtt.ripple.other-reach", "the nearest", "the left one", "the reach has changed since", on=Pay
)
def the_nearest_of_like_dice_is_spent(step: Step[State]) -> Cases:
    state, payment = step.before, step.task
    if payment.reach is None:
        return
    step.sets(ripples=minus(state.ripples, *spent_dice(step)))
    for resource in purse.rippled(step.action.resources):
        columns = {die.space.column for die in like_dice(step, resource)}
        gaps = sorted(abs(column - here(state).column) for column in columns)
        if gaps[1:]:
            yield "the left one" if gaps[0] == gaps[1] else "the nearest"
    if payment.reach != purse.reach_of(state):
        yield "the reach has changed since"
