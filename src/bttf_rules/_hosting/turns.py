"""Who decides next, and what needs no deciding."""

from collections.abc import Callable, Collection, Iterator

from .._engine.actions import Action
from .._engine.calls import actor, apply, legal_actions, with_seed
from .._engine.pending import Choice, Pending
from .._engine.state import S, State
from .host import Host


def is_manual(state: State) -> bool:
    return isinstance(state.pending, Choice) and state.pending.about == "manual"


def decider(state: State) -> int:
    """The active seat, unless all that is open is for another to decide."""
    seats = [actor(state, action) for action in legal_actions(state)]
    others = [seat for seat in seats if seat is not None]
    return others[0] if others and state.active not in others else state.active


def only_way(state: S, payments: tuple[type[Pending], ...]) -> Action[S] | None:
    """The next action of a choice or a payment that can come out just one way."""
    if not isinstance(state.pending, (Choice, *payments)) or is_manual(state):
        return None
    legal = legal_actions(state)
    if isinstance(state.pending, Choice) or len(legal) < 2:
        return legal[0] if len(legal) == 1 else None
    endings = _paid(with_seed(state, None), payments)
    first = next(endings)
    return legal[0] if all(ending == first for ending in endings) else None


def _paid(state: S, payments: tuple[type[Pending], ...]) -> Iterator[S]:
    if not isinstance(state.pending, payments):
        yield state
        return
    for action in legal_actions(state):
        yield from _paid(apply(state, action), payments)


def bot_action(
    host: Host[S], bot: Callable[[S], Action[S]], state: S, withheld: Collection[str]
) -> Action[S]:
    """What a bot does if it cannot have the help that was refused."""
    seen = with_seed(state, None)
    action = bot(host.without(seen, withheld) if withheld else seen)
    allowed = [one for one in legal_actions(seen) if host.spent_by(one) not in withheld]
    return action if action in allowed or not allowed else allowed[-1]
