"""Paying for an action icon by icon, with dice, pairs and Einstein tokens."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from attrs import evolve

from ..._engine.abilities import Ability
from ..._engine.calls import actor, legal_actions
from ..._laws.in_force import in_force
from ..._laws.step import Cases, Step, minus, require
from .._actions import OWN, TOKEN, Clear, Costly, MoveBiff, Pay, Resource
from .._state import State
from .._tasks import Payment, Perform, Turn
from .._vocabulary import ANY_FACE, Face
from ..components import SpecialCard
from . import BOOK, purse
from .board import hand, here, is_free_to_act, settings, stack
from .phases import in_a_payment
from .purse import Resources, faces_from, includes, spendable


def wrong_face(payment: Payment, paid: Resources) -> bool:
    """Whether `paid` is one resource that is not the icon due, not wild and not a Wrench."""
    if len(paid) != 1 or paid[0].face is Face.WRENCH:
        return False
    return not purse.fits(payment, paid[0].face)


def is_a_fist_due(payment: Payment) -> bool:
    return isinstance(payment.action, MoveBiff) and payment.icons[0] == Face.FIST


@BOOK.probe(Pay)
def ways_to_pay(state: State) -> Iterator[Pay]:
    held = spendable(state)
    if not isinstance(state.pending, Payment):
        yield Pay(held[:1] or [Resource(Face.WRENCH)])
        return
    unknown_values = [Resource(face, origin) for face in Face for origin in (OWN, TOKEN)]
    unknown_values += [purse.named(state, die) for die in state.ripples]
    yield from map(Pay, purse.singles_and_pairs(held))
    yield from (Pay([one]) for one in unknown_values)
    yield from (Pay([one, one]) for one in held)
    yield from (Pay(()), Pay(held[:3]), Pay(held[:1] * 3))


@BOOK.change("dtt.action.pay", "opens", "opens restricted", on=get_args(Costly))
def an_action_opens_a_payment_of_its_whole_cost(step: Step[State]) -> Cases:
    payment = purse.opened(step.before, step.action)
    step.then(purse.begun(step.before, step.action))
    require(step.stays, "the turn should go on")
    is_free = payment == Payment(payment.action, payment.icons)
    if payment.icons:
        yield "opens" if is_free else "opens restricted"


@BOOK.change("dtt.action.pay", "more to pay", "paid in full", on=Pay)
def the_action_happens_once_its_last_icon_is_paid(step: Step[State]) -> Cases:
    rest = purse.rest_of(step.task, step.action.resources)
    step.then(rest if rest.icons else Perform(rest.action))
    require(not step.stays, "the icon should be paid only once")
    yield "more to pay" if rest.icons else "paid in full"


@in_a_payment("dtt.action.pay", refuses=["neither one nor two", "wrong face", "dead end"])
def the_rest_must_stay_payable(state: State, payment: Payment, paid: Resources) -> str | None:
    if len(paid) not in (1, 2):
        return "neither one nor two"
    has_its_own_clause = isinstance(payment.action, Clear) or is_a_fist_due(payment)
    if wrong_face(payment, paid) and not has_its_own_clause:
        return "wrong face"
    fits = purse.settles(payment, paid, mixed=settings(state).mixed_pairs)
    if len(payment.icons) > 1 and fits and includes(spendable(state), paid):
        return None if purse.can_pay(state, purse.rest_of(payment, paid), paid) else "dead end"
    return None


@in_a_payment("dtt.action.spend", refuses=["not in hand"])
def only_an_unspent_die_is_spent(state: State, _: Payment, paid: Resources) -> str | None:
    return None if includes(hand(state), faces_from(OWN, paid)) else "not in hand"


@BOOK.invariant("dtt.action.spend", "a die would have to pay twice")
def no_die_matches_an_icon_and_is_half_a_pair(state: State) -> Cases:
    if not is_free_to_act(state) or here(state) in state.biffs or not stack(state):
        return
    payment = purse.opened(state, Clear())
    for face in dict.fromkeys(hand(state)):
        if (hand(state).count(face), payment.icons.count(face)) == (2, 1):
            others = evolve(payment, icons=minus(payment.icons, face))
            if purse.can_pay(state, others) and not purse.can_pay(state, payment):
                require(Clear() not in legal_actions(state), f"a {face} would pay twice")
                yield "a die would have to pay twice"


@BOOK.change("dtt.action.spend", "on an action", "on an Event", on=Pay)
def a_spent_die_leaves_the_hand(step: Step[State]) -> Cases:
    if faces := faces_from(OWN, step.action.resources):
        step.sets_player(step.before.active, dice=minus(hand(step.before), *faces))
        yield "on an Event" if isinstance(step.task.action, Clear) else "on an action"


@in_a_payment("dtt.action.wrench", refuses=["for an action"], allows=["on an Event", "for a step"])
def a_wrench_is_wild_only_on_events(_: State, payment: Payment, paid: Resources) -> str | None:
    if [one.face for one in paid] != [Face.WRENCH]:
        return None
    if isinstance(payment.action, Clear):
        return "on an Event"
    if not purse.fits(payment, Face.WRENCH):
        return "for an action"
    return "for a step" if payment.icons == (ANY_FACE,) else None


@in_a_payment("dtt.fusion.pair", refuses=["unlike"], allows=["for an action", "on an Event"])
def a_matching_pair_pays_for_anything(_: State, payment: Payment, paid: Resources) -> str | None:
    faces = {one.face for one in paid}
    if len(paid) != 2 or Face.WRENCH in faces:
        return None
    if len(faces) > 1:
        return "unlike"
    return "on an Event" if isinstance(payment.action, Clear) else "for an action"


@in_a_payment("dtt.fusion.wrenches", refuses=["one Wrench"], allows=["two Wrenches"])
def a_wrench_pairs_only_with_a_wrench(_: State, __: Payment, paid: Resources) -> str | None:
    faces = {one.face for one in paid}
    if len(paid) != 2 or Face.WRENCH not in faces:
        return None
    return "one Wrench" if len(faces) > 1 else "two Wrenches"


@in_a_payment(
    "dtt.fusion.mixed-pairs",
    refuses=["mixed with the option off"],
    allows=["own with the option off", "with a token", "with a rippled die"],
)
def pairs_are_mixed_if_the_option_allows(state: State, _: Payment, paid: Resources) -> str | None:
    if len(paid) != 2:
        return None
    is_own = faces_from(OWN, paid) == [one.face for one in paid]
    if not settings(state).mixed_pairs:
        return "own with the option off" if is_own else "mixed with the option off"
    if is_own:
        return None
    return "with a rippled die" if purse.rippled(paid) else "with a token"


@BOOK.change("dtt.fusion.at-once", "one pair", "another pair to come", on=Pay)
def a_fused_result_is_spent_at_once(step: Step[State]) -> Cases:
    paid = step.action.resources
    if len(paid) > 1:
        reach = purse.reach_of(step.before, step.task)
        due, left = minus(spendable(step.before, reach), *paid), spendable(step.after, reach)
        require(Counter(left) == Counter(due), "both halves should go, and nothing come back")
        unfused = evolve(purse.rest_of(step.task, paid), fusions=0)
        yield "one pair" if purse.can_pay(step.after, unfused) else "another pair to come"


@in_a_payment("dtt.einstein.spend", refuses=["not face up"])
def only_a_face_up_token_is_spent(state: State, _: Payment, paid: Resources) -> str | None:
    return None if includes(state.einstein, faces_from(TOKEN, paid)) else "not face up"


@BOOK.change("dtt.einstein.spend", "alone", "in a pair", on=Pay)
def a_spent_token_leaves_the_game(step: Step[State]) -> Cases:
    before, paid = step.before, step.action.resources
    if faces := faces_from(TOKEN, paid):
        step.sets(einstein=minus(before.einstein, *faces))
        step.sets(einstein_spent=(*before.einstein_spent, *faces))
        yield "alone" if len(paid) == 1 else "in a pair"


@BOOK.change("dtt.einstein.timing", "first in the round", "later in the round", on=Pay)
def tokens_are_spent_by_the_player_whose_turn_it_is(step: Step[State]) -> Cases:
    before = step.before
    if faces_from(TOKEN, step.action.resources):
        require(actor(before, step.action) == before.active, "the active player should pay")
        require(Turn() in before._tasks, "a token should be spent during a turn")
        yield "first in the round" if before.active == before.first_player else "later in the round"


def _restricting(state: State, payment: Payment, paid: Resources) -> list[Ability]:
    """What may be behind a counter that `paid` overdraws. Any `if` was read as it opened."""
    tags = set(purse.overdrawn(payment, paid))
    return [one for one in in_force(state) if tags & {*one.ban, *one.action}] if tags else []


@in_a_payment("dtt.special.lasting", refuses=["payment"])
def a_special_restricts_a_payment(state: State, payment: Payment, paid: Resources) -> str | None:
    found = _restricting(state, payment, paid)
    return "payment" if any(isinstance(one, SpecialCard) for one in found) else None


@in_a_payment("dtt.rule.ban", refuses=["payment"])
def a_house_rule_bans_a_payment(state: State, payment: Payment, paid: Resources) -> str | None:
    found = _restricting(state, payment, paid)
    return "payment" if any(one.ban and not isinstance(one, SpecialCard) for one in found) else None


@in_a_payment("dtt.rule.limit", refuses=["payment"])
def a_house_rule_limits_a_payment(state: State, payment: Payment, paid: Resources) -> str | None:
    found = [one for one in _restricting(state, payment, paid) if one.action]
    return "payment" if any(not isinstance(one, SpecialCard) for one in found) else None
