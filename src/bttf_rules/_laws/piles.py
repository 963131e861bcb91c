"""Checks on drawing from a pile, discarding to it and making it anew, in both games."""

from typing import Any

from .._engine.pending import AwaitedCard
from .in_force import minus
from .step import Step, require


def drawn(step: Step[Any], pile: str) -> str | None:
    """What was drawn from this pile, or `None` if it had nothing to give."""
    if step.action is None:
        require(not step.before.pile(pile).size, f"nothing was drawn from {pile}")
        return None
    require(step.before.pending == AwaitedCard(pile), f"the draw should be from {pile}")
    return str(step.action.card)


def takes(step: Step[Any], pile: str, card: str) -> None:
    """The step must take this one card out of the pile."""
    old = step.before.pile(pile)
    require(old.size > 0 and card in old._bag, f"{pile} has no {card} to draw")
    step.sets_pile(pile, size=old.size - 1, _bag=minus(old._bag, card))


def discards(step: Step[Any], pile: str, *cards: str) -> None:
    """The step must add just these cards to the pile's discards."""
    step.sets_pile(pile, discards=(*step.before.pile(pile).discards, *cards))


def is_reshuffle(step: Step[Any], pile: str) -> bool:
    """Whether a draw must first make a new pile, which is a step of its own."""
    return not step.before.pile(pile).size and bool(step.before.pile(pile).discards)


def reshuffles(step: Step[Any], pile: str) -> None:
    """The step must make a new pile of the discards, and then try its draw again."""
    cards = tuple(sorted(step.before.pile(pile).discards))
    step.sets_pile(pile, size=len(cards), _bag=cards, discards=())
    step.then(step.task)
