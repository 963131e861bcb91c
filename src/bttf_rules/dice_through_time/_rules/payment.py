"""Spending dice, rippled dice and Einstein tokens, one icon at a time."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable
from itertools import combinations, starmap
from operator import attrgetter
from typing import TYPE_CHECKING

from ..._engine.limits import applies, count_action
from ..._engine.pending import Pending
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import builder, cached
from ..._engine.state import without
from ..._engine.tasks import Tasks
from ..._engine.verbs import Verb
from .._actions import OWN, TOKEN, Clear, MoveBiff, Pay, Reroll, Resource
from .._pieces import RippledDie
from .._purse import PURSES, UNCOUNTED, UNRESTRICTED, Allowances, Faces, Purse
from .._tasks import Payment, Perform
from .._vocabulary import ANY_FACE, PAYMENT_TAGS, Face
from ..events import Spent
from .costs import new_payment, purse, ripples_in_reach
from .prices import printed_wild, ripple_reach

if TYPE_CHECKING:
    from .._state import Draft, Table

_new_perform = builder(Perform)
_EVERY_FACE = frozenset(Face)

Holding = tuple[Face, str, int | None]
"""The fields of a `Resource`, which are quicker to compare than it is."""


def before_paying(draft: Draft, payment: Payment) -> Pending:
    """Only a position that was loaded or arranged in mid-payment has its purse still to count."""
    if draft._purse is UNCOUNTED:
        draft._purse = purse(
            draft, (payment.fusions, payment.tokens, payment.ripples), payment.reach
        )
        if type(payment.action) is Reroll:
            draft._purse = draft._purse.setting_aside(payment.action.faces)
    return payment


_payment: Callable[[Table], Payment] = attrgetter("pending")
"""`Pay` is a verb only of a payment."""


def _holdings(table: Table, own: Faces) -> list[Holding]:
    """Everything within reach. The tokens are the whole team's (:clause:`dtt.einstein.pool`)."""
    found: list[Holding] = []
    for face in own:
        found.append((face, OWN, None))
    for face in table.einstein:
        found.append((face, TOKEN, None))
    for die in ripples_in_reach(table, _payment(table).reach):
        found.append((die.face, table.players[die.owner].color, die.space.year))
    return found


def _situation(table: Table) -> Hashable | None:
    """Rippled dice also have owners and years, which make too many situations to remember."""
    if table._purse.ripples:
        return None
    payment = _payment(table)
    return table._purse, payment.icons, type(payment.action) is Clear, payment.wild


@cached
def _pay(*spent: Holding) -> Pay:
    return Pay(starmap(Resource, spent))


def _payments(table: Table) -> list[Pay]:
    payment, purse = _payment(table), table._purse
    held, faces = _holdings(table, purse.own), _faces_that_pay(payment)
    singles = [(one,) for one in held if one[0] in faces]
    pairs = [(one, other) for one, other in combinations(held, 2) if one[0] is other[0]]
    ways = starmap(_pay, dict.fromkeys(singles + pairs))
    if len(payment.icons) == 1 and purse.allowances == UNRESTRICTED and purse.mixed_pairs:
        return list(ways)
    return [way for way in ways if not _terms_refusal(table, payment, purse, way.resources)]


def _refusal(table: Table, action: Pay) -> Refusal | None:
    spent, purse = action.resources, table._purse
    in_reach = _holdings(table, table.player.dice)
    if not 1 <= len(spent) <= 2:
        return refuse("dtt.action.pay", "an icon is paid with one resource or with a pair")
    for resource in spent:
        if in_reach.count((resource.face, resource.origin, resource.year)) < spent.count(resource):
            return _out_of_reach(table, resource)
        if resource.origin == OWN and purse.own.count(resource.face) < spent.count(resource):
            return refuse("dtt.action.reroll-own", "a die to be rerolled cannot pay for the reroll")
    return _terms_refusal(table, _payment(table), purse, spent)


def _terms_refusal(
    table: Table, payment: Payment, purse: Purse, spent: tuple[Resource, ...]
) -> Refusal | None:
    """Why resources that are within reach cannot pay the next icon."""
    refusal = _single_refusal(payment, *spent) if len(spent) == 1 else _pair_refusal(purse, *spent)
    if refusal:
        return refusal
    for tag, left in zip(PAYMENT_TAGS, _allowed_after(purse, spent), strict=True):
        if left is not None and left < 0:
            return _restricted(table, tag)
    rest = payment.icons[1:]
    if rest and not _less(purse, spent).can_pay(rest, wild=wild_in(payment)):
        return refuse("dtt.action.pay", "the rest of the cost could not be paid after that")
    return None


def _out_of_reach(table: Table, resource: Resource) -> Refusal:
    if resource.origin == OWN:
        return refuse("dtt.action.spend", "you have no such unspent {face}", face=resource.face)
    if resource.origin == TOKEN:
        return refuse("dtt.einstein.spend", "no such {face} token is face up", face=resource.face)
    named, reach = (resource.face, resource.origin, resource.year), _payment(table).reach
    column = table.player.space.column
    if any(
        (die.face, table.players[die.owner].color, die.space.year) == named
        for die in table.ripples
        if die.fresh and (die.space.column == column or die.space in (reach or ()))
    ):
        return refuse("dtt.ripple.later-turn", "a die cannot be spent in the turn it is rippled")
    is_printed = reach is None or set(reach) == set(ripple_reach.printed(table))
    clause = "dtt.ripple.reach" if is_printed else "dtt.ripple.other-reach"
    return refuse(clause, "no such rippled die is within reach")


def _faces_that_pay(payment: Payment) -> Container[str]:
    """The faces that settle the next icon by themselves."""
    icon = payment.icons[0]
    if icon == ANY_FACE:
        return _EVERY_FACE
    return (icon, *wild_in(payment))


def wild_in(payment: Payment) -> Faces:
    return printed_wild(payment.action) if payment.wild is None else payment.wild


def _single_refusal(payment: Payment, resource: Resource) -> Refusal | None:
    if resource.face in _faces_that_pay(payment):
        return None
    icon, clearing = payment.icons[0], type(payment.action) is Clear
    if resource.face is Face.WRENCH and not clearing:
        return refuse("dtt.action.wrench", "a Wrench is wild only on an Event")
    if clearing:
        clause = "dtt.action.other-cost" if resource.face is Face.WRENCH else "dtt.clear.cost"
    else:
        is_for_biff = isinstance(payment.action, MoveBiff) and icon == Face.FIST
        clause = "dtt.biff.fist-only" if is_for_biff else "dtt.action.pay"
    return refuse(clause, "the next icon is {face}", face=icon)


def _pair_refusal(purse: Purse, one: Resource, other: Resource) -> Refusal | None:
    if one.face is not other.face:
        clause = (
            "dtt.fusion.wrenches" if Face.WRENCH in (one.face, other.face) else "dtt.fusion.pair"
        )
        return refuse(clause, "Mr. Fusion needs two of the same face")
    if not purse.mixed_pairs and (one.origin, other.origin) != (OWN, OWN):
        return refuse("dtt.fusion.mixed-pairs", "only your own dice can be fused")
    return None


def _restricted(table: Table, tag: str) -> Refusal:
    """Name a card or house rule that restricts a way of paying."""
    naming = [a for a in table._in_force.restrictions if tag in a.ban + a.action]
    if not naming:  # The position was rearranged in the middle of the payment.
        return refuse("dtt.rule.limit", "this payment does not allow {action}", action=tag)
    ability = next((a for a in naming if tag in a.ban and applies(table, a)), naming[-1])
    clause = ability.cites or ("dtt.rule.ban" if tag in ability.ban else "dtt.rule.limit")
    return refuse(clause, "{cause} does not allow {action} now", cause=ability.id, action=tag)


def ways_of_paying(spent: tuple[Resource, ...]) -> list[str]:
    borrowed = [r.origin for r in spent if r.origin != OWN]
    return ["fusion"] * (len(spent) - 1) + [
        "einstein" if o == TOKEN else "rippled-die" for o in borrowed
    ]


def _allowed_after(purse: Purse, spent: tuple[Resource, ...]) -> Allowances:
    used = map(ways_of_paying(spent).count, PAYMENT_TAGS)
    return tuple(
        [None if most is None else most - n for most, n in zip(purse.allowances, used, strict=True)]
    )


def _less(purse: Purse, spent: tuple[Resource, ...]) -> Purse:
    own, tokens, ripples = purse.own, purse.tokens, purse.ripples
    for resource in spent:
        if resource.origin == OWN:
            own = without(own, resource.face)
        elif resource.origin == TOKEN:
            tokens = without(tokens, resource.face)
        else:
            ripples = without(ripples, resource.face)
    return PURSES[own, tokens, ripples, purse.mixed_pairs, _allowed_after(purse, spent)]


def _pay_icon(draft: Draft, action: Pay) -> Tasks:
    """The action happens once the last icon is paid, and not before (:clause:`dtt.clear.exact`)."""
    payment, spent = _payment(draft), action.resources
    for tag in ways_of_paying(spent) if draft._in_force.restricted else ():
        count_action(draft, (tag,))
    for resource in spent:
        clause = _take(draft, resource)
    draft.emit(Spent, "dtt.fusion.pair" if len(spent) > 1 else clause, draft.active, spent)
    if len(payment.icons) == 1:
        return (_new_perform(payment.action),)
    draft._purse = _less(draft._purse, spent)
    fusions, tokens, ripples = draft._purse.allowances
    rest, wild, reach = payment.icons[1:], payment.wild, payment.reach
    return (new_payment(payment.action, rest, fusions, tokens, ripples, wild, reach),)


def _take(draft: Draft, resource: Resource) -> str:
    """Use a resource up, and say under which clause."""
    if resource.origin == OWN:
        draft.set_dice(draft.active, without(draft.players[draft.active].dice, resource.face))
        return "dtt.action.spend"
    if resource.year is None:
        spend_token(draft, resource.face)
        return "dtt.einstein.spend"
    # It does not go back into its owner's hand (:clause:`dtt.ripple.stays-spent`).
    draft.ripples = without(draft.ripples, _nearest(draft, resource))
    return "dtt.ripple.return"


def _nearest(table: Table, resource: Resource) -> RippledDie:
    """A rule may let like dice be reached in several columns (:clause:`dtt.ripple.other-reach`)."""
    named, column = (
        (resource.face, table._seat_of(resource.origin), resource.year),
        table.player.space.column,
    )
    dice = ripples_in_reach(table, _payment(table).reach)
    alike = [die for die in dice if (die.face, die.owner, die.space.year) == named]
    return min(alike, key=lambda die: abs(die.space.column - column))


def spend_token(draft: Draft, face: Face) -> None:
    draft.einstein = without(draft.einstein, face)
    draft.einstein_spent += (face,)


PAY = Verb(Pay, _payments, _pay_icon, refusal=_refusal, screened=True, depends_on=_situation)
