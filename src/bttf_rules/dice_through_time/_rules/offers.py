"""The actions that house rules and Special Events offer."""

from ..._engine import playing
from ..._engine.tasks import Tasks
from .._actions import UseRule
from .._state import Draft


def _take_offer(draft: Draft, action: UseRule) -> Tasks:
    return playing.use(draft, draft.rules._abilities[action.rule], "dtt.rule.offer")


USE_RULE = playing.offering(UseRule, lambda _: "own-turn", _take_offer)
