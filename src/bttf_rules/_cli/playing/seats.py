"""Whose decision it is, and the decisions that need nobody."""

from collections.abc import Collection, Iterator
from typing import Any

from ... import back_in_time as bit
from ... import dice_through_time as dtt
from ..._engine.actions import Action
from ..._engine.calls import actor, apply, legal_actions, with_seed
from ..._engine.pending import Choice
from ...lab._bots import BOTS


def is_manual(state: Any) -> bool:
    return isinstance(state.pending, Choice) and state.pending.about == "manual"


def decider(state: Any) -> int:
    """The active seat, unless all that is open is for another to decide."""
    seats = [actor(state, action) for action in legal_actions(state)]
    others = [seat for seat in seats if seat is not None]
    return others[0] if others and state.active not in others else int(state.active)


def only_way(state: Any) -> Action[Any] | None:
    """The next action of a choice or a payment that can come out just one way."""
    if not isinstance(state.pending, Choice | dtt.Payment) or is_manual(state):
        return None
    legal = legal_actions(state)
    if isinstance(state.pending, Choice) or len(legal) < 2:
        return legal[0] if len(legal) == 1 else None
    endings = _paid(with_seed(state, None))
    first = next(endings)
    return legal[0] if all(ending == first for ending in endings) else None


def _paid(state: Any) -> Iterator[Any]:
    if not isinstance(state.pending, dtt.Payment):
        yield state
        return
    for action in legal_actions(state):
        yield from _paid(apply(state, action))


def spent_by(action: Action[Any]) -> str:
    """The tile or Item that a helper's action uses up."""
    if isinstance(action, bit.AddDice):
        return action.tile
    return action.source if isinstance(action, bit.Modify) else str(action)


def bot_action(bot: str, state: Any, withheld: Collection[str]) -> Action[Any]:
    """What a bot does if it cannot have the tiles and Items that their owners withhold."""
    seen = with_seed(state, None)
    if withheld and isinstance(seen, bit.State):
        held = [one for player in seen.players for one in player.tiles + player.items]
        seen = bit.arrange(seen, exhausted=[h.id for h in held if not h.ready or h.id in withheld])
    action = BOTS[bot](seen)
    allowed = [one for one in legal_actions(state) if spent_by(one) not in withheld]
    return action if action in allowed or not allowed else allowed[-1]
