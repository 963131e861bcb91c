"""Finding and returning Items, and the Einstein tokens that they earn.

Only a house rule lets an Item change hands (:clause:`dtt.item.keep`).
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine import tasks
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import without
from ..._engine.tasks import Amount, Effect, Exchange, Moment, References, Tasks, Times
from ..._engine.verbs import Verb
from ..._text.phrases import N_, Phrase, count, say
from .._actions import ReturnItem
from .._tasks import DrawEinstein, DrawItem, LoseEinstein
from .._vocabulary import Face, item_deck
from ..events import EinsteinChanged, Given, ItemDrawn, ItemReturned
from .costs import open_payment, unaffordable
from .outatime import move_marker
from .payment import spend_token
from .prices import cost

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, Table

_return_item = cached(ReturnItem)


def item_pile(table: Table, task: DrawItem | DrawItems) -> str | None:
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


def _begin_return(draft: Draft, action: ReturnItem) -> Tasks:
    """It costs nothing (:clause:`dtt.item.free`), unless a rule decides otherwise."""
    if draft._in_force.deciders and (icons := cost(draft, action)):
        return open_payment(draft, action, icons)
    return give_back(draft, action)


def give_back(draft: Draft, action: ReturnItem) -> Tasks:
    draft.set_items(draft.active, without(draft.player.items, action.item))
    draft.returned += (action.item,)
    draft.emit(ItemReturned, "dtt.item.return", draft.active, action.item)
    if not draft.items_to_return:
        draft.end("dtt.end.win", won=True)
        return ()
    settings = draft.settings  # Read once, since the marker's move could change them.
    rewound = move_marker(draft, -settings.item_rewind, "dtt.item.reward")
    return (*rewound, *(DrawEinstein(),) * settings.item_einsteins, Moment("item-returned"))


def take_token(draft: Draft, task: DrawEinstein, face: str) -> Tasks:
    draft.einstein = tuple(sorted((*draft.einstein, Face(face))))
    draft.emit(EinsteinChanged, "dtt.einstein.earn", Face(face), True)
    return ()


@frozen
class DrawItems(Effect):
    """Draw so many Items from your year."""

    clause, _governing = "dtt.effect.item", "dtt.item.draw"
    _personal = True
    item: Times

    def phrase(self) -> Phrase:
        return count(self.item, "draw {n} Item from your year", "draw {n} Items from your year")

    def _is_possible(self, table: Table) -> bool:
        pile = item_pile(table, self)
        return pile is not None and table.pile(pile).size > 0

    def _run(self, draft: Draft) -> Tasks:
        return (DrawItem(),) * self.item


@frozen
class Einstein(Effect):
    """Draw Einstein tokens, or lose them if negative."""

    clause, _governing = "dtt.effect.einstein", "dtt.einstein.earn"
    einstein: Amount

    def phrase(self) -> Phrase:
        tokens = count(abs(self.einstein), "{n} Einstein token", "{n} Einstein tokens")
        return say(N_("lose {tokens}") if self.einstein < 0 else N_("draw {tokens}"), tokens=tokens)

    def _is_possible(self, table: Table) -> bool:
        return len(table.einstein) >= -self.einstein

    def _run(self, draft: Draft) -> Tasks:
        return (DrawEinstein() if self.einstein > 0 else LoseEinstein(),) * abs(self.einstein)


def token_options(table: Table, task: LoseEinstein) -> list[Face]:
    return [*dict.fromkeys(table.einstein)]


def lose_token(draft: Draft, task: LoseEinstein, face: Face) -> Tasks:
    spend_token(draft, face)
    draft.emit(EinsteinChanged, "dtt.effect.einstein", face, False)
    return ()


@frozen
class Trade(tasks.Trade):
    """Trade "items" with the partner: give one, take one, or swap one for one.

    `only` allows just one of the three.
    """

    clause, _governing = "dtt.effect.trade", "dtt.item.keep"

    def _references(self, rules: Ruleset) -> References:
        return {"trade": (("items",), say("cannot be traded"))}

    def _options(self, table: Table) -> list[Exchange]:
        partner = table._seat_for("partner")
        room = (table.settings.item_limit, table._settings_for(partner).item_limit)
        return self._exchanges(table.player.items, table.players[partner].items, room)

    def _take(self, draft: Draft, exchange: Exchange) -> Tasks:
        for item, giver, receiver in exchange._passes(draft.active, draft._seat_for("partner")):
            draft.set_items(giver, without(draft.players[giver].items, item))
            draft.set_items(receiver, (*draft.players[receiver].items, item))
            draft.emit(Given, self.clause, item, giver, receiver)
        return ()


RETURN_ITEM = Verb(
    ReturnItem, _returns, _begin_return, refusal=_refusal, price=unaffordable, screened=True
)
