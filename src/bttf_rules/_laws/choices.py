"""Checks that a task offered the choice that it should have, in both games."""

from collections.abc import Iterable
from math import inf
from typing import Any

from .._engine.pending import Choice
from .in_force import minus, partner_of
from .step import Step, Unlawful, require


def chosen(step: Step[Any], options: Iterable[str]) -> str | None:
    """The active player's pick from exactly these options, or `None` if there are none."""
    choice, due = step.before.pending, sorted(options)
    if step.action is None:
        require(not due, f"{due} should have been offered")
        return None
    if not isinstance(choice, Choice):
        raise Unlawful("a choice should have been awaited")
    require(choice.seat == step.before.active, "the active player should choose")
    require(sorted(choice.options) == due, f"the options should be {due}, not {choice.options}")
    return str(step.action.option)


def traded(step: Step[Any], limit: float = inf) -> str | None:
    """Require a choice of every trade that takes no hand past `limit`, and that it is made.

    It returns "give", "take" or "swap", or `None` if there is nothing to trade.
    """
    state, things = step.before, step.task.trade
    if (partner := partner_of(state)) is None:
        return chosen(step, ())
    mine, theirs = (getattr(state.players[seat], things) for seat in (state.active, partner))
    deals = {f"swap:{_id(one)}:{_id(other)}": ([one], [other]) for one in mine for other in theirs}
    if len(theirs) < limit:
        deals |= {f"give:{_id(one)}": ([one], []) for one in mine}
    if len(mine) < limit:
        deals |= {f"take:{_id(other)}": ([], [other]) for other in theirs}
    if (deal := chosen(step, deals)) is None:
        return None
    given, taken = deals[deal]
    step.sets_player(state.active, **{things: (*minus(mine, *given), *taken)})
    step.sets_player(partner, **{things: (*minus(theirs, *taken), *given)})
    return deal.partition(":")[0]


def _id(held: Any) -> str:
    """Back in Time holds a card face up or down; Dice Through Time holds just its id."""
    return str(getattr(held, "id", held))
