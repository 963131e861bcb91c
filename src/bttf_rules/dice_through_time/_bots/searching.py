"""Looking ahead to the end of the round, for which everybody's dice already lie open."""

from math import inf
from operator import attrgetter

from .evaluation import split
from .planning import Plan, plans_for
from .position import Scene, Seat
from .purses import joined

_RIVALS = 8
"""How many of the active player's plans are followed up."""
_WORTH = attrgetter("worth")


def best_for_team(scene: Scene, plans: list[Plan]) -> Plan:
    """The plan after which the players still to come can do most."""
    rivals = sorted(plans, key=_WORTH, reverse=True)[:_RIVALS]
    if not scene.waiting or all(plan.first == rivals[0].first for plan in rivals):
        return rivals[0]
    return max(rivals, key=lambda plan: _by_round_end(scene, plan))


def _by_round_end(scene: Scene, plan: Plan) -> float:
    """The worth of a plan, if each later player follows it with the best plan of their own."""
    if not plan.end.shared.to_return and plan.worth > 0:
        return inf
    if not scene.waiting:
        return plan.worth
    following = _handed_on(scene, plan)
    return plan.own + _by_round_end(following, max(plans_for(following), key=_WORTH))


def _handed_on(scene: Scene, plan: Plan) -> Scene:
    """The next player's scene, with the spare dice rippled."""
    end, player = plan.end, scene.waiting[0]
    dice, tokens, _ = split(end.purse, scene.tokens)
    if not scene.banned.isdisjoint(("ripple", "rippled-die", "reclaim")):
        dice = ""
    start = end._replace(
        space=player.space,
        purse=joined(player.dice, tokens),
        ripples=(*end.ripples, *[(end.space, face) for face in dice]),
        homes=player.homes,
        trips=max(1, scene.start.trips),
    )
    done = (*scene.done, Seat(end.space, "", end.homes))
    return scene._replace(tokens=tokens, waiting=scene.waiting[1:], done=done, start=start)
