"""The calls that play either game."""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from .._text.errors import ArgumentError, IllegalAction
from .._text.phrases import quoted
from .actions import Action, parse
from .events import Event
from .machine import Machine
from .pending import AwaitedCard, AwaitedDie
from .state import Draft, S, State
from .stepping import Watcher

if TYPE_CHECKING:
    from fractions import Fraction


def machine_of(state: S) -> Machine[S, Draft]:
    if not isinstance(state, State):
        raise ArgumentError(f"expected a game's state, not {quoted(state)}")
    return state._machine


def legal_actions(state: S) -> tuple[Action[S], ...]:
    """Every action that `apply` accepts, in a canonical order. Empty once the game is over.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: if `state` is no game's state.
    """
    machine: Machine[S, Draft] = state._machine if isinstance(state, State) else machine_of(state)
    return machine.legal(state)


def apply(state: S, action: Action[S] | str) -> S:
    """The state after an action or its notation.

    :raises IllegalAction: if the rules refuse the action.
    :raises NotationError: if the text spells no action.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: if `state` is no game's state.
    """
    machine: Machine[S, Draft] = state._machine if isinstance(state, State) else machine_of(state)
    return machine.apply(state, action)


def step(state: S, action: Action[S] | str) -> tuple[S, tuple[Event, ...]]:
    """Like `apply`, but also returns what happened, in order.

    :raises IllegalAction: if the rules refuse the action.
    :raises NotationError: if the text spells no action.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: if `state` is no game's state.
    """
    events: list[Event] = []
    return machine_of(state).apply(state, action, events), tuple(events)


def why_not(state: S, action: Action[S] | str) -> IllegalAction | None:
    """The error that `apply` would raise for this action, or `None` if it is legal.

    :raises NotationError: if the text spells no action.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: if `state` is no game's state.
    """
    machine = machine_of(state)
    refusal = machine.refusal(state, machine.meant(action))
    return refusal.error(state) if refusal else None


def actor(state: S, action: Action[S] | str) -> int | None:
    """The seat whose decision a legal action is, or `None` for a die or a card.

    A helper decides about their own tiles and Items (:clause:`bit.assist.decisions`).

    :raises IllegalAction: if the rules refuse the action.
    :raises NotationError: if the text spells no action.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: if `state` is no game's state.
    """
    machine = machine_of(state)
    return machine.actor(state, machine.checked(state, action))


def chances(state: S) -> tuple[tuple[Action[S], "Fraction"], ...]:
    """Each outcome of the die or card awaited, with its probability; otherwise `()`.

    :raises ArgumentError: if `state` is no game's state.
    """
    from fractions import Fraction

    machine, pending = machine_of(state), state.pending
    answer: Callable[[str], Action[S]]
    if isinstance(pending, AwaitedDie):
        answer, outcomes = machine.rolled, pending.faces
    elif isinstance(pending, AwaitedCard):
        answer, outcomes = machine.drawn, state.pile(pending.pile)._bag
    else:
        return ()
    return tuple((answer(one), Fraction(n, len(outcomes))) for one, n in Counter(outcomes).items())


def with_seed(state: S, seed: int | None) -> S:
    """The same position with another future.

    A seed answers whatever die or card is awaited, and all later ones. `None` plays nothing
    and leaves no trace of the old seed, so the result is safe to show to players.

    :raises SetupError: if `seed` is no whole number.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: if `state` is no game's state.
    """
    machine = machine_of(state)
    return machine.unseeded(state) if seed is None else machine.start(state, seed)


def settled(state: S, watch: Watcher | None = None) -> S:
    """A state whose fields were replaced, with all that follows from them worked out again."""
    draft = machine_of(state).thaw(state)
    draft.update_abilities()
    return machine_of(state).settle(draft, watch)


def parse_action(state: S, text: str) -> Action[S]:
    """The action that `text` spells. Only syntax is checked, so that `why_not` can explain.

    :raises NotationError: if the text spells no action.
    :raises ArgumentError: if `state` is no game's state.
    """
    return parse(text, machine_of(state).actions)
