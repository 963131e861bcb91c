"""Looking ahead to the end of the round, for which everybody's dice already lie open."""

from operator import attrgetter

from ._judging import split
from ._planning import Plan, plans_for
from ._purses import joined
from ._scenes import Scene, Seat

_WIDTHS = (10, 2)
"""How many plans are followed up: the active player's, then the next player's. Then one each."""
_WORTH = attrgetter("worth")


def best_for_team(scene: Scene, plans: list[Plan]) -> Plan:
    """The plan after which the players still to come can do most."""
    rivals = _promising(scene, plans, _WIDTHS[0])
    if all(plan.first == rivals[0].first for plan in rivals):
        return rivals[0]
    return max(rivals, key=lambda plan: _by_round_end(scene, plan, 1))


def _promising(scene: Scene, plans: list[Plan], most: int) -> list[Plan]:
    if most == 1 or not scene.waiting:
        return [max(plans, key=_WORTH)]
    return sorted(plans, key=_WORTH, reverse=True)[:most]


def _by_round_end(scene: Scene, plan: Plan, depth: int) -> float:
    end = plan.end
    if not scene.waiting or not end.shared.to_return:
        return plan.worth
    following = _handed_on(scene, plan)
    width = _WIDTHS[depth] if depth < len(_WIDTHS) else 1
    replies = _promising(following, plans_for(following), width)
    return plan.own + max([_by_round_end(following, reply, depth + 1) for reply in replies])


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
