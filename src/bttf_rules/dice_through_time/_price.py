"""What an action would cost."""

from .._engine.actions import Action
from .._text.errors import ArgumentError
from .._text.phrases import quoted
from ._actions import Payable
from ._machine import MACHINE
from ._rules.prices import cost
from ._state import State


def price(state: State, action: Action[State] | str) -> tuple[str, ...]:
    """The icons that an action costs here, as in `Payment.icons`, even if they cannot be paid.

    Each is a `Face`, or "any". An action that opens no payment costs `()`.

    :raises NotationError: if the text spells no action.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    if not isinstance(state, State):
        raise ArgumentError(f"expected a state of Dice Through Time, not {quoted(state)}")
    meant = MACHINE.meant(action)
    if type(meant) not in MACHINE.actions:
        raise ArgumentError(f"expected an action of Dice Through Time, not {quoted(action)}")
    return cost(state, meant) if isinstance(meant, Payable) else ()
