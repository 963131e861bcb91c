"""Finding and returning Items, and the Einstein tokens that they earn.

Only a house rule lets an Item change hands (:clause:`dtt.item.keep`).
"""

from collections.abc import Iterable

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import without
from ..._engine.tasks import Moment, Tasks, Trade
from ..._engine.verbs import Verb
from .. import _effects as effects
from .._actions import ReturnItem
from .._state import Draft, Table
from .._tasks import DrawEinstein, DrawItem, LoseEinstein
from .._vocabulary import EINSTEIN, Face, item_deck
from ..events import EinsteinChanged, Given, ItemDrawn, ItemReturned
from .outatime import move_marker
from .payment import spend_token

_return_item = cached(ReturnItem)


def item_pile(table: Table, task: DrawItem | effects.DrawItems) -> str | None:
    """:clause:`dtt.item.limit`"""
    player = table.player
    return item_deck(player.space.year) if len(player.items) < table.settings.item_limit else None


def take_item(draft: Draft, task: DrawItem, item: str) -> Tasks:
    draft.set_items(draft.active, (*draft.player.items, item))
    draft.emit(ItemDrawn, "dtt.item.draw", draft.active, item)
    return ()


def _returns(table: Table) -> Iterable[ReturnItem]:
    legal = []
    for item in table.players[table.active].items:
        if not _refusal(table, action := _return_item(item)):
            legal.append(action)
    return legal


def _refusal(table: Table, action: ReturnItem) -> Refusal | None:
    item, player = action.item, table.player
    if item not in player.items:
        return refuse(
            "dtt.item.return", "{seat} does not hold {card}", seat=table.active, card=item
        )
    home = table.rules.home(item)
    if home != player.space:
        return refuse("dtt.item.return", "{item} belongs at {space}", item=item, space=home)
    if home in table.biffs:
        return refuse("dtt.item.blocked", "Biff is here")
    if table.events_at(home):
        return refuse("dtt.item.blocked", "an Event is here")
    return None


def _give_back(draft: Draft, action: ReturnItem) -> Tasks:
    """It costs nothing (:clause:`dtt.item.free`)."""
    draft.set_items(draft.active, without(draft.player.items, action.item))
    draft.returned += (action.item,)
    draft.emit(ItemReturned, "dtt.item.return", draft.active, action.item)
    if not draft.items_to_return:
        draft.end("dtt.end.win", won=True)
        return ()
    rewound = move_marker(draft, -draft.settings.item_rewind, "dtt.item.reward")
    return (*rewound, *(DrawEinstein(),) * draft.settings.item_einsteins, Moment("item-returned"))


def einstein_pile(table: Table, task: DrawEinstein) -> str:
    return EINSTEIN


def take_token(draft: Draft, task: DrawEinstein, face: str) -> Tasks:
    draft.einstein = tuple(sorted((*draft.einstein, Face(face))))
    draft.emit(EinsteinChanged, "dtt.einstein.earn", Face(face), True)
    return ()


def can_draw_item(table: Table, effect: effects.DrawItems) -> bool:
    pile = item_pile(table, effect)
    return pile is not None and table.pile(pile).size > 0


def items_effect(draft: Draft, effect: effects.DrawItems) -> Tasks:
    """:clause:`dtt.effect.item`"""
    return (DrawItem(),) * effect.item


def has_tokens(table: Table, effect: effects.Einstein) -> bool:
    return len(table.einstein) >= -effect.einstein


def einstein_effect(draft: Draft, effect: effects.Einstein) -> Tasks:
    return (DrawEinstein() if effect.einstein > 0 else LoseEinstein(),) * abs(effect.einstein)


def token_options(table: Table, task: LoseEinstein) -> list[str]:
    return [str(face) for face in dict.fromkeys(table.einstein)]


def lose_token(draft: Draft, task: LoseEinstein, face: str) -> Tasks:
    spend_token(draft, Face(face))
    draft.emit(EinsteinChanged, "dtt.effect.einstein", Face(face), False)
    return ()


def trade_options(table: Table, effect: Trade) -> list[str]:
    assert table._partner is not None  # A rules file cannot trade without a `with`.
    theirs = table.players[table._partner].items
    return effect.options(table.player.items, theirs, table.settings.item_limit)


def trade(draft: Draft, effect: Trade, option: str) -> Tasks:
    assert draft._partner is not None
    seats = (draft.active, draft._partner)
    for items, (giver, receiver) in zip(effect.terms(option), (seats, seats[::-1]), strict=True):
        for item in items:
            draft.set_items(giver, without(draft.players[giver].items, item))
            draft.set_items(receiver, (*draft.players[receiver].items, item))
            draft.emit(Given, "dtt.effect.trade", item, giver, receiver)
    return ()


RETURN_ITEM = Verb(ReturnItem, _returns, _give_back, refusal=_refusal, screened=True)
