"""What the active player can afford, and the actions that open a payment."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from ..._engine.actions import verb_of
from ..._engine.limits import Tags, allowance
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import builder
from ..._engine.tasks import Tasks
from ..._engine.verbs import Verb
from .._actions import Costly, Payable, Reroll
from .._pieces import RippledDie
from .._purse import PURSES, UNRESTRICTED, Allowances, Faces, Purse
from .._tasks import Payment, Perform, Turn
from .._vocabulary import ANY_FACE, PAYMENT_TAGS, Space
from .prices import ICONS, cost, ripple_reach, wild

if TYPE_CHECKING:
    from .._state import Draft, Table

A = TypeVar("A", bound=Costly)

new_payment = builder(Payment)
whole_purse = attrgetter("_purse")
_FACE_OF = attrgetter("face")


def ripples_in_reach(table: Table, reach: Container[Space] | None = None) -> list[RippledDie]:
    """Tested as each is spent, whatever for (:clause:`dtt.ripple.any-use`)."""
    if reach is None:
        here = table.players[table.active].space
        is_decided = ripple_reach.name in table._in_force.deciders
        reach = ripple_reach(table) if is_decided else table.rules._past_and_present[here]
    found = []
    for die in table.ripples:
        if die.space in reach and not die.fresh:
            found.append(die)
    return found


def purse(table: Table, allowances: Allowances, reach: Container[Space] | None = None) -> Purse:
    """Only the active player spends tokens (:clause:`dtt.einstein.timing`)."""
    ripples: Faces = ()
    if table.ripples and (dice := ripples_in_reach(table, reach)):
        ripples = tuple(sorted(map(_FACE_OF, dice)))
    own = table.players[table.active].dice
    return PURSES[own, table.einstein, ripples, table._in_force.settings.mixed_pairs, allowances]


def before_action(draft: Draft, task: Turn) -> None:
    allowances = UNRESTRICTED
    if draft._in_force.restricted and not draft._in_force.restricted.isdisjoint(PAYMENT_TAGS):
        allowances = tuple([allowance(draft, tag) for tag in PAYMENT_TAGS])
    draft._purse = purse(draft, allowances)


def open_payment(table: Table, action: Payable, icons: tuple[str, ...]) -> Tasks:
    """What the cards allow is fixed now, so that a payment once begun can always be finished.

    `icons` is the printed cost.
    """
    fusions, tokens, ripples = table._purse.allowances
    faces, reach, decided = None, None, table._in_force.deciders
    if decided:
        icons = cost(table, action) if cost.name in decided else icons
        faces = wild(table, action) if wild.name in decided else None
        reach = ripple_reach(table) if ripple_reach.name in decided else None
    if not icons:
        return (Perform(action),)
    return (new_payment(action, icons, fusions, tokens, ripples, faces, reach),)


def unaffordable(table: Table, action: Payable, printed: Refusal | None = None) -> Refusal | None:
    """Why an action's cost cannot be met, as the rules in force decide it.

    `printed` is the refusal if they leave its icons and its wild faces as they are.
    """
    icons, faces = cost(table, action), wild(table, action)
    left = table._purse.setting_aside(action.faces) if isinstance(action, Reroll) else table._purse
    if left.can_pay(icons, wild=faces):
        return None
    is_alike = sorted(icons) == sorted(cost.printed(table, action))
    if printed and is_alike and set(faces) == set(wild.printed(table, action)):
        return printed
    return refuse("dtt.action.other-cost", "this needs {icons}", icons=icons)


def _whereabouts(table: Table) -> Hashable:
    space = table.players[table.active].space
    return space, space in table.biffs, table._purse.buys


def costing(
    action: type[A],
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
    icon, name = ICONS[action], verb_of(action)
    if icon == ANY_FACE:
        unpayable = refuse(clause, "there is nothing left to spend")
    else:
        unpayable = refuse(clause, "this needs one {face} or a matching pair", face=icon)

    def cost(table: Table) -> Refusal | None:
        return None if icon in table._purse.buys or name in table._in_force.repriced else unpayable

    def begin(draft: Draft, chosen: A) -> Tasks:
        return open_payment(draft, chosen, (icon,))

    return Verb(
        action,
        candidates,
        begin,
        gate=gate,
        refusal=refusal,
        cost=cost,
        price=partial(unaffordable, printed=unpayable),
        one_price=True,
        screened=screened,
        depends_on=depends_on,
        tags=tags,
        aliases=["meet"] if tags else [],
    )
