"""Judging offers and choices by trying them, so that no card or house rule need be known."""

from collections.abc import Sequence

from ..._engine.actions import Action
from ..._engine.calls import apply, legal_actions, with_seed
from ..._engine.chance import mix
from ..._engine.pending import AwaitedCard, AwaitedDie, Choice
from ..._text.errors import RunawayError
from .. import Payment, State, UseRule
from .._tasks import Turn
from . import weights
from .context import context_of
from .evaluation import Evaluator
from .planner import plans_for

_TRIES = 24
"""About how many ends of a chain of choices are looked at."""
_LONGEST_CHAIN = 30
_SAMPLES = 3
_MOST_ROLLS = 6
"""Of each die in a round. Hope alone would keep a free reroll going for very long."""


def _in_turn(state: State) -> bool:
    return Turn in map(type, state._tasks)


def _worth(state: State, *, planning: bool) -> float:
    """The worth of the whole state, now or after the active player's best plan."""
    context = context_of(state)
    evaluator = Evaluator(context)
    seats = context.waiting + context.done
    others = sum([evaluator.seat(seat, context.start.shared) for seat in seats])
    others += weights.TOKEN * (len(state.einstein) - len(context.tokens))
    if planning:
        return others + max([plan.worth for plan in plans_for(context)])
    return others + sum(evaluator.stop(context.start))


def _tried(state: State, action: Action[State], tries: int, chain: int = 0) -> float:
    try:
        after = apply(state, action)
        if _in_turn(state) and isinstance(after.pending, AwaitedDie | AwaitedCard):
            # Made-up luck that follows from the position, and is the same for rival options.
            luck = mix(state.round + 1000 * (sum(state._rolls) + 1000 * len(state.einstein_spent)))
            samples = [with_seed(after, luck + n) for n in range(_SAMPLES)]
            return sum([_settled(s, tries // _SAMPLES, chain) for s in samples]) / _SAMPLES
    except RunawayError:
        return -10 * weights.GAME
    return _settled(after, tries, chain)


def _settled(state: State, tries: int, chain: int) -> float:
    if state.outcome is not None:
        return 10 * weights.GAME * (1 if state.outcome.won else -1)
    if isinstance(state.pending, Choice | Payment) and chain < _LONGEST_CHAIN:
        options = legal_actions(state)[: max(1, tries)]
        return max([_tried(state, option, tries // len(options), chain + 1) for option in options])
    return _worth(state, planning=_in_turn(state))


def best_choice(state: State) -> Action[State]:
    options = legal_actions(state)
    return max(options, key=lambda option: _tried(state, option, _TRIES // len(options)))


def has_rolled_enough(state: State) -> bool:
    rolls = sum(state._rolls[state.active : state.active + 1])
    return rolls > _MOST_ROLLS * state.settings.dice


def best_offer(state: State, legal: Sequence[Action[State]]) -> Action[State] | None:
    """The offer that gains most, if any gains."""
    offers = [action for action in legal if isinstance(action, UseRule)]
    if not offers or has_rolled_enough(state):
        return None
    best, most = None, _worth(state, planning=True) + weights.MARGIN
    for offer in offers:
        if (worth := _tried(state, offer, _TRIES)) > most:
            best, most = offer, worth
    return best


def is_harmless(state: State, ripple: Action[State]) -> bool:
    """Whether a house rule makes rippling cost more than the die."""
    die = weights.SPARE_DIE + weights.LENT_DIE + weights.MARGIN
    return _tried(state, ripple, _TRIES) >= _worth(state, planning=True) - die
