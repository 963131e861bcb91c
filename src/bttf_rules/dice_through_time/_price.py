"""What an action would cost."""

from .._engine.actions import Action
from .._text.errors import ArgumentError
from .._text.phrases import quoted
from ._actions import Clear
from ._machine import MACHINE
from ._rules.clearing import icons_here
from ._rules.costs import ICONS
from ._state import State


def price(state: State, action: Action[State] | str) -> tuple[str, ...]:
    """The icons that an action costs here, as in `Payment.icons`, even if they cannot be paid.

    Each is a `Face`, or "any". An action that opens no payment costs `()`.
    """
    if not isinstance(state, State):
        raise ArgumentError(f"expected a state of Dice Through Time, not {quoted(state)}")
    kind = type(MACHINE.meant(action))
    if kind not in MACHINE.actions:
        raise ArgumentError(f"expected an action of Dice Through Time, not {quoted(action)}")
    if kind is Clear:
        return icons_here(state)
    return (ICONS[kind],) if kind in ICONS else ()
