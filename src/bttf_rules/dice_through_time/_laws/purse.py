"""What the active player can spend, what things cost, and whether a cost can be met.

A cost can be met if a search finds some way of paying it.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from attrs import evolve

from ..._laws.abilities import offered
from ..._laws.in_force import allowance, decided, is_decided
from ..._laws.step import Step, minus
from ..._text.errors import HouseRuleError
from .. import _actions as act
from .. import decisions
from .._actions import OWN, TOKEN, Clear, Costly, Payable, Reroll, Resource
from .._state import RippledDie, State
from .._tasks import Payment, Perform
from .._vocabulary import ANY_FACE, Face, Space
from .board import hand, here, settings, stack

Resources = tuple[Resource, ...]

ALLOWANCES = {"fusions": "fusion", "tokens": "einstein", "ripples": "rippled-die"}
"""The tag behind each of a payment's counters."""

_PRICES: dict[type, str] = {
    act.Walk: ANY_FACE,
    act.Drive: Face.ARROW,
    act.TimeTravel: Face.FLUX,
    act.MoveBiff: Face.FIST,
    act.Reroll: Face.LIGHTNING,
    act.RemoveParadoxes: Face.DOC,
}


def includes(whole: Iterable[object], part: Iterable[object]) -> bool:
    """Whether `whole` has each thing at least as often as `part` has."""
    return not Counter(part) - Counter(whole)


def named(state: State, die: RippledDie) -> Resource:
    return Resource(die.face, state.players[die.owner].color, die.space.year)


def printed_reach(state: State) -> tuple[Space, ...]:
    year, column = here(state)
    return tuple(Space(other, column) for other in sorted(state.rules.years) if other <= year)


def reach_of(state: State, payment: Payment | None = None) -> tuple[Space, ...]:
    """The spaces whose rippled dice can be spent. A payment keeps those that it began with."""
    if payment and payment.reach is not None:
        return payment.reach
    return decided(decisions.ripple_reach, state, printed_reach(state))


def in_reach(state: State, reach: Container[Space]) -> list[RippledDie]:
    return [die for die in state.ripples if die.space in reach]


def spendable(state: State, reach: Container[Space] | None = None) -> Resources:
    if reach is None:
        reach = reach_of(state, state.pending if isinstance(state.pending, Payment) else None)
    own = [Resource(face) for face in hand(state)]
    tokens = [Resource(face, TOKEN) for face in state.einstein]
    return (*own, *tokens, *(named(state, die) for die in in_reach(state, reach) if not die.fresh))


def faces_from(origin: str, paid: Resources) -> list[Face]:
    return [one.face for one in paid if one.origin == origin]


def rippled(paid: Resources) -> list[Resource]:
    return [one for one in paid if one.year is not None]


def printed_cost(state: State, action: Payable) -> tuple[str, ...]:
    """An offer's own icons count as printed."""
    if isinstance(action, Clear):
        cards = [state.rules.events[id_] for id_ in stack(state) if action.event in (None, id_)]
        return tuple(sorted(str(icon) for card in cards for icon in card.icons))
    if isinstance(action, act.UseRule):
        return tuple(getattr(offered(state, action.rule), "cost", ()))
    return () if isinstance(action, act.ReturnItem) else (str(_PRICES[type(action)]),)


def _printed_wilds(action: Payable) -> tuple[Face, ...]:
    return (Face.WRENCH,) if isinstance(action, Clear) else ()


def wilds(payment: Payment) -> tuple[Face, ...]:
    return _printed_wilds(payment.action) if payment.wild is None else payment.wild


def opened(state: State, action: Payable) -> Payment:
    """The payment that an action would start. It has no icons if the action is free."""
    icons = decided(decisions.cost, state, printed_cost(state, action), action)
    fusions, tokens, ripples = (allowance(state, tag) for tag in ALLOWANCES.values())
    payment = Payment(action, icons, fusions, tokens, ripples)
    if is_decided(state, decisions.wild):
        payment = evolve(payment, wild=decided(decisions.wild, state, wilds(payment), action))
    if is_decided(state, decisions.ripple_reach):
        payment = evolve(payment, reach=reach_of(state))
    return payment


def begun(state: State, action: Costly) -> Payment | Perform:
    """The task that follows as an action is taken."""
    payment = opened(state, action)
    return payment if payment.icons else Perform(action)


def carried_out(step: Step[State]) -> Payable | None:
    """The action that a step carries out: once it is paid for, or as a free one is taken."""
    if isinstance(step.task, Perform):
        return step.task.action
    is_free = isinstance(step.action, act.ReturnItem | act.UseRule)
    return step.action if is_free and not opened(step.before, step.action).icons else None


def is_as_printed(state: State, payment: Payment) -> bool:
    """Whether the rules in force leave the icons and the wild faces of a new payment alone."""
    is_alike = sorted(payment.icons) == sorted(printed_cost(state, payment.action))
    return is_alike and set(wilds(payment)) == set(_printed_wilds(payment.action))


def quoted_price(state: State, action: Payable) -> Payment | None:
    """`opened`, for an action that may make no sense, and so may trip up a rule in Python.

    If it does make sense, the engine asks that rule too, and reports it.
    """
    try:
        return opened(state, action)
    except HouseRuleError:
        return None


def uses(paid: Resources) -> dict[str, int]:
    """How much paying one icon this way takes from each counter."""
    tokens = len(faces_from(TOKEN, paid))
    return {"fusions": int(len(paid) > 1), "tokens": tokens, "ripples": len(rippled(paid))}


def overdrawn(payment: Payment, paid: Resources) -> list[str]:
    """The tags that `paid` would use more often than the payment allows."""
    left = {counter: getattr(payment, counter) for counter in ALLOWANCES}
    return [ALLOWANCES[c] for c, n in uses(paid).items() if left[c] is not None and n > left[c]]


def rest_of(payment: Payment, paid: Resources) -> Payment:
    left = {c: getattr(payment, c) - n for c, n in uses(paid).items() if getattr(payment, c)}
    return evolve(payment, icons=payment.icons[1:], **left)


def fits(payment: Payment, face: Face) -> bool:
    """Whether a face pays the next icon by itself."""
    return face in wilds(payment) or payment.icons[0] in (ANY_FACE, face)


def settles(payment: Payment, paid: Resources, *, mixed: bool) -> bool:
    """Whether these resources pay for the next icon."""
    if overdrawn(payment, paid):
        return False
    if len(paid) == 1:
        return fits(payment, paid[0].face)
    is_pair = len(paid) == 2 and paid[0].face == paid[1].face
    return is_pair and (mixed or all(one.origin == OWN for one in paid))


def can_pay(state: State, payment: Payment, spent: Sequence[Resource] = ()) -> bool:
    """Whether `payment` can be finished without `spent`, and without the dice it rerolls."""
    action, purse = payment.action, spendable(state, reach_of(state, payment))
    aside = [*spent, *map(Resource, action.faces if isinstance(action, Reroll) else ())]
    if not includes(purse, aside):
        return False
    # Where a move leads makes no difference to what pays for it.
    alike = evolve(payment, action=act.Walk(0), wild=wilds(payment), reach=None)
    return _search(alike, minus(purse, *aside), settings(state).mixed_pairs)


def is_too_dear(state: State, action: Payable) -> bool:
    """Whether an action has its printed price, and that cannot be paid."""
    payment = quoted_price(state, action)
    return payment is not None and is_as_printed(state, payment) and not can_pay(state, payment)


def singles_and_pairs(purse: Sequence[Resource]) -> Iterator[Resources]:
    for size in (1, 2):
        yield from dict.fromkeys(combinations(purse, size))


@lru_cache(maxsize=4096)
def _search(payment: Payment, purse: Resources, mixed: bool) -> bool:
    if not payment.icons:
        return True
    return len(purse) >= len(payment.icons) and any(
        _search(rest_of(payment, paid), minus(purse, *paid), mixed)
        for paid in singles_and_pairs(purse)
        if settles(payment, paid, mixed=mixed)
    )
