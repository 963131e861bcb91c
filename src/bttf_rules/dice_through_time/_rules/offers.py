"""The actions that house rules and Special Events offer."""

from ..._engine import playing
from ..._engine.refusal import Refusal, refuse
from ..._engine.tasks import Tasks
from .._actions import UseRule
from .._state import Draft, Table
from .costs import open_payment, unaffordable
from .prices import cost


def _price(table: Table, action: UseRule) -> Refusal | None:
    icons = cost.printed(table, action)
    if not icons and "use-rule" not in table._in_force.repriced:
        return None
    return unaffordable(table, action, refuse("dtt.rule.cost", "this needs {icons}", icons=icons))


def _take_offer(draft: Draft, action: UseRule) -> Tasks:
    icons = cost(draft, action)
    return open_payment(draft, action, icons) if icons else use_rule(draft, action)


def use_rule(draft: Draft, action: UseRule) -> Tasks:
    return playing.use(draft, draft.rules._abilities[action.rule], "dtt.rule.offer")


USE_RULE = playing.offering(UseRule, lambda _: "own-turn", _take_offer, _price)
