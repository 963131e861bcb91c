"""Character powers, Items used on your turn, and the actions that house rules offer.

Only the active player's power can be named (:clause:`bit.assist.no-powers`).
"""

from ..._engine import playing
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.tasks import Tasks
from ..._engine.verbs import Verb
from .._actions import UseItem, UsePower, UseRule
from .._state import Draft, Table
from ..components import Character
from . import holdings

PRINTED = (
    *("bit.power.marty", "bit.power.doc", "bit.power.jennifer", "bit.power.einstein"),
    *("bit.item.notebook", "bit.item.remote-control", "bit.item.sci-fi-magazine"),
    "bit.item.backpack",
)
"""The clauses that state one character's power or one Item. The components name their own."""

_USE_POWER = (UsePower(),)
_use_item = cached(UseItem)
_MID_ROLL = refuse("bit.power.mid-roll", "only modifiers can be used during an attempt")
_ITEMS_WAIT = refuse("bit.item.mid-roll", "during an attempt, an Item can only modify the dice")
_USED = refuse("bit.power.once", "the power has been used this turn")


def _mid_roll_gate(table: Table) -> Refusal | None:
    return _MID_ROLL if table.attempt and not table.rules.settings.powers_mid_roll else None


def _item_gate(table: Table) -> Refusal | None:
    if not table.attempt:
        return None
    return _mid_roll_gate(table) or (None if table.rules.settings.items_mid_roll else _ITEMS_WAIT)


def _power_gate(table: Table) -> Refusal | None:
    """A power's condition is tested once, now (:clause:`bit.power.einstein-range`)."""
    if table.attempt and (refusal := _mid_roll_gate(table)):
        return refusal
    player = table.players[table.active]
    if player.power_used:
        return _USED
    power = table.rules._abilities[player.character]
    assert isinstance(power, Character)
    return playing.use_refusal(table, power, power.clause, "bit.power.must-move")


def _use_power(draft: Draft, action: UsePower) -> Tasks:
    power = draft.rules.characters[draft.player.character]
    draft.steps_left = 0
    draft.set_power_used(draft.active, True)
    return playing.use(draft, power, power.clause or "bit.power.once")


def _items(table: Table) -> list[UseItem]:
    items = table.players[table.active].items
    return [_use_item(held.id) for held in items if held.ready] if items else []


def _item_refusal(table: Table, action: UseItem) -> Refusal | None:
    held = next((held for held in table.player.items if held.id == action.item), None)
    if held is None:
        seat = table.active
        return refuse("bit.item.use", "{seat} does not hold {card}", seat=seat, card=action.item)
    item = table.rules.items[held.id]
    if item.modifier:
        return refuse("bit.modify.use", "{card} modifies a roll: use `modify`", card=item.id)
    if item.is_passive:
        return refuse(item.clause or "bit.item.passive", "{card} works by itself", card=item.id)
    if not held.ready:
        return refuse("bit.item.use", "{card} is exhausted", card=item.id)
    return playing.use_refusal(table, item)


def _play_item(draft: Draft, action: UseItem) -> Tasks:
    """Exhausting the Item is what keeps it to one use (:clause:`bit.item.once`)."""
    item = draft.rules.items[action.item]
    draft.steps_left = 0
    tasks = playing.use(draft, item, item.clause or "bit.item.use")
    holdings.flip(draft, draft.active, item.id, "bit.item.use")
    return tasks


def _time(table: Table) -> str:
    return "mid-roll" if table.attempt else "own-turn"


def _take_offer(draft: Draft, action: UseRule) -> Tasks:
    draft.steps_left = 0
    return playing.use(draft, draft.rules._abilities[action.rule], "bit.rule.offer")


USE_POWER = Verb(UsePower, lambda _: _USE_POWER, _use_power, gate=_power_gate)
USE_ITEM = Verb(UseItem, _items, _play_item, gate=_item_gate, refusal=_item_refusal)
MID_ROLL = [
    USE_POWER.only_if(lambda active: active.settings.powers_mid_roll),
    USE_ITEM.only_if(lambda active: active.settings.items_mid_roll),
]
USE_RULE = playing.offering(UseRule, _time, _take_offer)
