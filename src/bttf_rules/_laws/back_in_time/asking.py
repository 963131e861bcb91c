"""Checks that a task asked for the choice or the card that it should have."""

from collections.abc import Iterable

from ..._core.pending import AwaitedCard, Choice
from ...back_in_time._state import State
from ..step import Step, require


def chosen(step: Step[State], options: Iterable[str]) -> str | None:
    """The active player's pick from exactly these options, or `None` if there are none."""
    due, pending = sorted(options), step.before.pending
    choice = pending if step.action is not None and isinstance(pending, Choice) else None
    offered = sorted(choice.options) if choice else []
    require(offered == due, f"the options should be {due}, not {offered}")
    if choice is None:
        return None
    require(choice.seat == step.before.active, "the active player should choose")
    return str(step.action.option)


def is_reshuffle(step: Step[State], pile: str) -> bool:
    """Whether a draw must first make a new pile, which is a step of its own."""
    return not step.before.pile(pile).size and bool(step.before.pile(pile).discards)


def drawn(step: Step[State], pile: str) -> str | None:
    """What was drawn from this pile, or `None` if it had nothing to give."""
    if step.action is None:
        require(not step.before.pile(pile).size, f"nothing was drawn from {pile}")
        return None
    require(step.before.pending == AwaitedCard(pile), f"the draw should be from {pile}")
    return str(step.action.card)
