"""Trading with a partner, in any game."""

from collections.abc import Callable
from math import inf

from .._engine.state import S
from .in_force import (
    as_seat,
    partner_of,
)
from .step import Step, T, minus


def traded(
    step: Step[S], id_of: Callable[[T], str], limit: Callable[[S], float] = lambda state: inf
) -> str | None:
    """Require a choice of every trade that takes no hand past its `limit`, and that it is made.

    It returns "give", "take" or "swap", or `None` if there is nothing to trade.
    """
    state, things = step.before, step.task.trade
    if (partner := partner_of(state)) is None:
        return step.chosen(())
    mine, theirs = (getattr(state.players[seat], things) for seat in (state.active, partner))
    deals = {f"swap:{id_of(a)}:{id_of(b)}": ([a], [b]) for a in mine for b in theirs}
    if len(theirs) < limit(as_seat(state, partner)):
        deals |= {f"give:{id_of(one)}": ([one], []) for one in mine}
    if len(mine) < limit(state):
        deals |= {f"take:{id_of(other)}": ([], [other]) for other in theirs}
    deals = {key: deal for key, deal in deals.items() if key.startswith(step.task.only or "")}
    if (deal := step.chosen(deals)) is None:
        return None
    given, taken = deals[deal]
    step.sets_player(state.active, **{things: (*minus(mine, *given), *taken)})
    step.sets_player(partner, **{things: (*minus(theirs, *taken), *given)})
    return deal.partition(":")[0]
