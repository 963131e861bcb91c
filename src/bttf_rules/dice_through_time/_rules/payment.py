"""Spending dice, rippled dice and Einstein tokens, one icon at a time."""

from collections.abc import Callable, Hashable, Iterable
from itertools import combinations
from operator import attrgetter
from typing import TypeVar

from ..._core.caching import remembered
from ..._core.copying import builder
from ..._core.limits import Tags, allowance, applies, count_action
from ..._core.pending import OPEN_TURN, Pending
from ..._core.refusal import Refusal, refuse
from ..._core.state import without
from ..._core.tasks import Tasks
from ..._core.verbs import Verb
from .._actions import OWN, TOKEN, Clear, Costly, MoveBiff, Pay, Reroll, Resource
from .._purse import UNRESTRICTED, Allowances, Faces, Purse, purse_of
from .._state import Draft, RippledDie, Table, new_ripple
from .._tasks import Payment, Perform, Turn
from .._vocabulary import ANY_FACE, PAYMENT_TAGS, Face, Space
from ..events import Spent

A = TypeVar("A", bound=Costly)

_new_payment, _new_perform = builder(Payment), builder(Perform)
_FACE_OF = attrgetter("face")
_resource, _pay = remembered(Resource), remembered(Pay)


def _ripples_in_reach(table: Table) -> list[RippledDie]:
    """Tested as each is spent, whatever for (:clause:`dtt.ripple.any-use`)."""
    year, column = table.players[table.active].space
    found = []
    for die in table.ripples:
        die_year, die_column = die.space
        if die_column == column and die_year <= year and not die.fresh:
            found.append(die)
    return found


def purse(table: Table, allowances: Allowances, reserved: Faces = ()) -> Purse:
    """Only the active player spends tokens (:clause:`dtt.einstein.timing`)."""
    own = table.players[table.active].dice
    for face in reserved:
        own = without(own, face)
    ripples: Faces = ()
    if table.ripples and (dice := _ripples_in_reach(table)):
        ripples = tuple(sorted(map(_FACE_OF, dice)))
    return purse_of(own, table.einstein, ripples, table.rules.settings.mixed_pairs, allowances)


def before_action(draft: Draft, task: Turn) -> Pending:
    allowances = UNRESTRICTED
    if draft._force.restricted:
        allowances = tuple([allowance(draft, tag) for tag in PAYMENT_TAGS])
    draft._purse = purse(draft, allowances)
    return OPEN_TURN


def open_payment(table: Table, action: Costly, icons: tuple[str, ...]) -> Tasks:
    """What the cards allow is fixed now, so that a payment once begun can always be finished."""
    return (_new_payment(action, icons, *table._purse.allowances),)


def before_paying(draft: Draft, payment: Payment) -> Pending:
    reserved = payment.action.faces if type(payment.action) is Reroll else ()
    draft._purse = purse(draft, (payment.fusions, payment.tokens, payment.ripples), reserved)
    return payment


def whole_purse(table: Table) -> Hashable:
    return table._purse


def _whereabouts(table: Table) -> Hashable:
    space = table.players[table.active].space
    return space, space in table.biffs, table._purse.buys


def costing(
    action: type[A],
    icon: str,
    clause: str,
    candidates: Callable[[Table], Iterable[A]],
    refusal: Callable[[Table, A], Refusal | None],
    *,
    depends_on: Callable[[Table], Hashable] | None = _whereabouts,
    gate: Callable[[Table], Refusal | None] | None = None,
    screened: bool = False,
    tags: Callable[[Table, A], Tags] | None = None,
) -> Verb:
    """An action that costs one icon. `clause` refuses it when that cannot be paid."""
    if icon == ANY_FACE:
        unpayable = refuse(clause, "there is nothing left to spend")
    else:
        unpayable = refuse(clause, "this needs one {face} or a matching pair", face=icon)

    def cost(table: Table) -> Refusal | None:
        return None if icon in table._purse.buys else unpayable

    def begin(draft: Draft, chosen: A) -> Tasks:
        return open_payment(draft, chosen, (icon,))

    return Verb(
        action,
        candidates,
        begin,
        gate=gate,
        refusal=refusal,
        cost=cost,
        screened=screened,
        depends_on=depends_on,
        tags=tags,
        aliases=["meet"] if tags else [],
    )


def _payment(table: Table) -> Payment:
    assert isinstance(table.pending, Payment)  # `Pay` is a verb only of a payment.
    return table.pending


def _resources(table: Table) -> list[Resource]:
    """Everything within reach. The tokens are the whole team's (:clause:`dtt.einstein.pool`)."""
    found = list(map(_resource, table.players[table.active].dice))
    for face in table.einstein:
        found.append(_resource(face, TOKEN))
    for die in _ripples_in_reach(table):
        found.append(_resource(die.face, table.players[die.owner].color, die.space.year))
    return found


def _situation(table: Table) -> Hashable:
    payment, purse = _payment(table), table._purse
    situation: tuple[Hashable, ...] = (purse, payment.icons, type(payment.action) is Clear)
    for die in _ripples_in_reach(table) if purse.ripples else ():
        situation += (die.face, table.players[die.owner].color, die.space.year)
    return situation


def _payments(table: Table) -> list[Pay]:
    payment, purse, found = _payment(table), table._purse, _resources(table)
    for face in payment.action.faces if isinstance(payment.action, Reroll) else ():
        found.remove(_resource(face))
    pairs = [pair for pair in combinations(found, 2) if pair[0].face is pair[1].face]
    ways = [way for way in [*zip(found), *pairs] if not _terms_refusal(table, payment, purse, way)]
    return list(dict.fromkeys(map(_pay, ways)))


def _refusal(table: Table, action: Pay) -> Refusal | None:
    spent, purse, in_reach = action.resources, table._purse, _resources(table)
    if not 1 <= len(spent) <= 2:
        return refuse("dtt.action.pay", "an icon is paid with one resource or with a pair")
    for resource in spent:
        if in_reach.count(resource) < spent.count(resource):
            return _out_of_reach(table, resource)
        if resource.origin == OWN and purse.own.count(resource.face) < spent.count(resource):
            return refuse("dtt.action.reroll-own", "a die to be rerolled cannot pay for the reroll")
    return _terms_refusal(table, _payment(table), purse, spent)


def _terms_refusal(
    table: Table, payment: Payment, purse: Purse, spent: tuple[Resource, ...]
) -> Refusal | None:
    """Why resources that are within reach cannot pay the next icon."""
    refusal = _single_refusal(payment, *spent) if len(spent) == 1 else _pair_refusal(purse, *spent)
    if refusal or (len(payment.icons) == 1 and purse.allowances == UNRESTRICTED):
        return refusal
    for tag, left in zip(PAYMENT_TAGS, _allowed_after(purse, spent), strict=True):
        if left is not None and left < 0:
            return _restricted(table, tag)
    if not _less(purse, spent).can_pay(
        payment.icons[1:], clearing=isinstance(payment.action, Clear)
    ):
        return refuse("dtt.action.pay", "the rest of the cost could not be paid after that")
    return None


def _out_of_reach(table: Table, resource: Resource) -> Refusal:
    if resource.origin == OWN:
        return refuse("dtt.action.spend", "you have no such unspent {face}", face=resource.face)
    if resource.origin == TOKEN:
        return refuse("dtt.einstein.spend", "no such {face} token is face up", face=resource.face)
    named = (resource.face, resource.origin, (resource.year, table.player.space.column))
    if any(
        d.fresh and (d.face, table.players[d.owner].color, d.space) == named for d in table.ripples
    ):
        return refuse("dtt.ripple.later-turn", "a die cannot be spent in the turn it is rippled")
    return refuse("dtt.ripple.reach", "no such rippled die is within reach")


def _single_refusal(payment: Payment, resource: Resource) -> Refusal | None:
    icon, clearing = payment.icons[0], isinstance(payment.action, Clear)
    if icon in (ANY_FACE, resource.face) or (clearing and resource.face is Face.WRENCH):
        return None
    if resource.face is Face.WRENCH:
        return refuse("dtt.action.wrench", "a Wrench is wild only on an Event")
    clause = "dtt.biff.fist-only" if isinstance(payment.action, MoveBiff) else "dtt.action.pay"
    return refuse("dtt.clear.cost" if clearing else clause, "the next icon is {face}", face=icon)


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
    naming = [a for a in table._force.restrictions if tag in a.ban + a.action]
    if not naming:  # The position was rearranged in the middle of the payment.
        return refuse("dtt.rule.limit", "this payment does not allow {action}", action=tag)
    ability = next((a for a in naming if tag in a.ban and applies(table, a)), naming[-1])
    clause = ability.cites or ("dtt.rule.ban" if tag in ability.ban else "dtt.rule.limit")
    return refuse(clause, "{cause} does not allow {action} now", cause=ability.id, action=tag)


def _tags(spent: tuple[Resource, ...]) -> list[str]:
    borrowed = [r.origin for r in spent if r.origin != OWN]
    return ["fusion"] * (len(spent) - 1) + [
        "einstein" if o == TOKEN else "rippled-die" for o in borrowed
    ]


def _allowed_after(purse: Purse, spent: tuple[Resource, ...]) -> Allowances:
    used = map(_tags(spent).count, PAYMENT_TAGS)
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
    return purse_of(own, tokens, ripples, purse.mixed_pairs, _allowed_after(purse, spent))


def _pay_icon(draft: Draft, action: Pay) -> Tasks:
    """The action happens once the last icon is paid, and not before (:clause:`dtt.clear.exact`)."""
    payment, spent = _payment(draft), action.resources
    for tag in _tags(spent) if draft._force.restricted else ():
        count_action(draft, (tag,))
    for resource in spent:
        clause = _take(draft, resource)
    draft.emit(Spent, "dtt.fusion.pair" if len(spent) > 1 else clause, draft.active, spent)
    if len(payment.icons) == 1:
        return (_new_perform(payment.action),)
    return (Payment(payment.action, payment.icons[1:], *_allowed_after(draft._purse, spent)),)


def _take(draft: Draft, resource: Resource) -> str:
    """Use a resource up, and say under which clause."""
    if resource.origin == OWN:
        draft.change_player(
            draft.active, dice=without(draft.players[draft.active].dice, resource.face)
        )
        return "dtt.action.spend"
    if resource.year is None:
        spend_token(draft, resource.face)
        return "dtt.einstein.spend"
    # It does not go back into its owner's hand (:clause:`dtt.ripple.stays-spent`).
    space = Space(resource.year, draft.player.space.column)
    die = new_ripple(space, draft._seat_of(resource.origin), resource.face, False)
    draft.ripples = without(draft.ripples, die)
    return "dtt.ripple.return"


def spend_token(draft: Draft, face: Face) -> None:
    draft.einstein = without(draft.einstein, face)
    draft.einstein_spent += (face,)


PAY = Verb(Pay, _payments, _pay_icon, refusal=_refusal, screened=True, depends_on=_situation)
