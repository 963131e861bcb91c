"""Looking ahead to the end of the round, for which everybody's dice already lie open."""

from math import inf
from operator import attrgetter

from .context import Context, Seat
from .evaluation import split
from .planner import TurnPlan, plans_for
from .purses import joined

_RIVALS = 8
"""How many of the active player's plans are followed up."""
_WORTH = attrgetter("worth")


def best_for_team(context: Context, plans: list[TurnPlan]) -> TurnPlan:
    """The plan after which the players still to come can do most."""
    rivals = sorted(plans, key=_WORTH, reverse=True)[:_RIVALS]
    if not context.waiting or all(plan.first == rivals[0].first for plan in rivals):
        return rivals[0]
    return max(rivals, key=lambda plan: _by_round_end(context, plan))


def _by_round_end(context: Context, plan: TurnPlan) -> float:
    """The worth of a plan, if each later player follows it with the best plan of their own."""
    if not plan.end.shared.to_return and plan.worth > 0:
        return inf
    if not context.waiting:
        return plan.worth
    following = _handed_on(context, plan)
    return plan.own + _by_round_end(following, max(plans_for(following), key=_WORTH))


def _handed_on(context: Context, plan: TurnPlan) -> Context:
    """The next player's context, with the spare dice rippled."""
    end, player = plan.end, context.waiting[0]
    dice, tokens, _ = split(end.purse, context.tokens)
    if not context.banned.isdisjoint(("ripple", "rippled-die", "reclaim")):
        dice = ""
    start = end._replace(
        space=player.space,
        purse=joined(player.dice, tokens),
        ripples=(*end.ripples, *[(end.space, face) for face in dice]),
        homes=player.homes,
        trips=max(1, context.start.trips),
    )
    done = (*context.done, Seat(end.space, "", end.homes))
    return context._replace(tokens=tokens, waiting=context.waiting[1:], done=done, start=start)
