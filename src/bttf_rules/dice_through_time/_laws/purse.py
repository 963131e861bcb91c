"""What the active player can spend, what things cost, and whether a cost can be met.

A cost can be met if a search finds some way of paying it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from attrs import evolve

from ..._laws.in_force import allowance
from ..._laws.step import minus
from .. import _actions as act
from .._actions import OWN, TOKEN, Clear, Costly, Reroll, Resource
from .._state import RippledDie, State
from .._tasks import Payment
from .._vocabulary import ANY_FACE, Face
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


def in_reach(state: State) -> list[RippledDie]:
    year, column = here(state)
    return [die for die in state.ripples if die.space.column == column and die.space.year <= year]


def spendable(state: State) -> Resources:
    own = [Resource(face) for face in hand(state)]
    tokens = [Resource(face, TOKEN) for face in state.einstein]
    return (*own, *tokens, *(named(state, die) for die in in_reach(state) if not die.fresh))


def faces_from(origin: str, paid: Resources) -> list[Face]:
    return [one.face for one in paid if one.origin == origin]


def rippled(paid: Resources) -> list[Resource]:
    return [one for one in paid if one.year is not None]


def opened(state: State, action: Costly) -> Payment:
    """The payment that an action would start."""
    if isinstance(action, Clear):
        icons = sorted(str(icon) for id_ in stack(state) for icon in state.rules.events[id_].icons)
    else:
        icons = [str(_PRICES[type(action)])]
    fusions, tokens, ripples = (allowance(state, tag) for tag in ALLOWANCES.values())
    return Payment(action, tuple(icons), fusions, tokens, ripples)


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


def settles(payment: Payment, paid: Resources, *, mixed: bool) -> bool:
    """Whether these resources pay for the next icon."""
    if overdrawn(payment, paid):
        return False
    if len(paid) == 1:
        is_wild = paid[0].face is Face.WRENCH and isinstance(payment.action, Clear)
        return is_wild or payment.icons[0] in (ANY_FACE, paid[0].face)
    is_pair = len(paid) == 2 and paid[0].face == paid[1].face
    return is_pair and (mixed or all(one.origin == OWN for one in paid))


def can_pay(state: State, payment: Payment, spent: Sequence[Resource] = ()) -> bool:
    """Whether `payment` can be finished without `spent`, and without the dice it rerolls."""
    action, purse = payment.action, spendable(state)
    aside = [*spent, *map(Resource, action.faces if isinstance(action, Reroll) else ())]
    if not includes(purse, aside):
        return False
    # Where a move leads makes no difference to what pays for it.
    alike = payment if isinstance(action, Clear) else evolve(payment, action=act.Walk(0))
    return _search(alike, minus(purse, *aside), settings(state).mixed_pairs)


def can_afford(state: State, action: Costly) -> bool:
    return can_pay(state, opened(state, action))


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
