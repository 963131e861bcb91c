"""Ranking plans by playing out the rest of the turn after each."""

from functools import lru_cache

from .planning import Errand, Plan, plans, sequels
from .position import Position

_WIDTH = 10
"""How many plans are played out."""
_POOLS = 3
"""How many of them may differ only in their dice."""
_UNLIKELY = 0.15
"""A roll less likely than this is not played out."""


def _then(position: Position, plan: Plan) -> float:
    """The gain of a plan and of the rest of the turn."""
    if not plan.pool.left:
        return plan.gain
    likely = [(after, chance) for after, chance in sequels(position, plan) if chance > _UNLIKELY]
    rest = sum(chance * _rest_of_turn(after) for after, chance in likely)
    return plan.gain + rest / sum(chance for _, chance in likely)


@lru_cache(maxsize=1 << 12)
def _rest_of_turn(position: Position) -> float:
    found = plans(position)
    # With a very large hand, playing it all out would branch without end.
    if found and len(position.ready) > _LONGEST:
        return found[0].score
    return _then(position, found[0]) if found else 0.0


_LONGEST = 8


def deepened(position: Position, ranked: list[Plan], width: int = _WIDTH) -> list[Plan]:
    """The most promising plans, scored by the whole turn that follows, the best first."""
    seen: dict[Errand, int] = {}
    found: list[Plan] = []
    for plan in ranked:
        seen[plan.errand] = seen.get(plan.errand, 0) + 1
        if seen[plan.errand] <= (_POOLS if plan.errand.goal else 1):
            found.append(plan._replace(score=_then(position, plan)))
            if len(found) == width:
                break
    return sorted(found, key=lambda plan: -plan.score)
