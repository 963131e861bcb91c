"""The actions that house rules and Special Events offer."""

from collections.abc import Iterable

from ..._engine import playing
from ..._engine.refusal import Refusal
from ..._engine.speed import cached
from ..._engine.tasks import Tasks
from ..._engine.verbs import Verb
from .._actions import UseRule
from .._state import Draft, Table

_use_rule = cached(UseRule)


def _offers(table: Table) -> Iterable[UseRule]:
    return map(_use_rule, table._in_force.offers)


def _refusal(table: Table, action: UseRule) -> Refusal | None:
    return playing.rule_refusal(table, action.rule, "own-turn")


def _take_offer(draft: Draft, action: UseRule) -> Tasks:
    return playing.use(draft, draft.rules._abilities[action.rule], "dtt.rule.offer")


USE_RULE = Verb(UseRule, _offers, _take_offer, refusal=_refusal).only_if(playing.any_offers)
