"""Completing Events."""

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import Memo
from ..._engine.tasks import Moment, Tasks
from ..._engine.verbs import Verb
from ..._text.phrases import N_
from .._actions import Clear
from .._purse import Purse
from .._state import Draft, Table
from .._tasks import DrawItem
from ..events import Cleared
from . import event_cards, paradoxes
from .costs import open_payment, unaffordable
from .prices import WILD_ON_EVENTS, icons_here

_CLEAR = (Clear(),)
_NO_EVENT = refuse("dtt.clear.location", "there is no Event here")
_BLOCKED = refuse("dtt.biff.blocks", "Biff is here")


def _gate(table: Table) -> Refusal | None:
    space = table.players[table.active].space
    printed = table.rules._icons_at[space]
    for card in table.event_cards:
        if card.id in printed:
            return _BLOCKED if space in table.biffs else None
    return _NO_EVENT


def _clears(table: Table) -> tuple[Clear, ...]:
    if not table.rules.settings.one_by_one:
        return _CLEAR
    return (*_CLEAR, *map(Clear, table.events_at(table.player.space)))


def stack_refusal(table: Table, action: Clear) -> Refusal | None:
    if action.event is None:
        return None
    if not table.rules.settings.one_by_one:
        return refuse("dtt.clear.cost", "a stack of Events is completed all at once")
    stack = table.events_at(table.player.space)
    if action.event in stack and len(stack) > 1:
        return None
    template = N_("{card} is not one of several Events here")
    return refuse("dtt.clear.one-by-one", template, card=action.event)


def _refusal(table: Table, action: Clear) -> Refusal | None:
    if action.event and (refusal := stack_refusal(table, action)):
        return refusal
    icons = icons_here(table, action.event)
    return None if "clear" in table._in_force.repriced else _SHORTFALLS[table._purse, icons]


def _shortfall(purse: Purse, icons: tuple[str, ...]) -> Refusal | None:
    return None if purse.can_pay(icons, wild=WILD_ON_EVENTS) else _too_dear(icons)


_SHORTFALLS = Memo(_shortfall)


def _too_dear(icons: tuple[str, ...]) -> Refusal:
    return refuse("dtt.clear.cost", "clearing this location needs {icons}", icons=icons)


def _price(table: Table, action: Clear) -> Refusal | None:
    return unaffordable(table, action, _too_dear(icons_here(table, action.event)))


def _begin(draft: Draft, action: Clear) -> Tasks:
    return open_payment(draft, action, icons_here(draft, action.event))


def clear(draft: Draft, action: Clear) -> Tasks:
    """The Item is drawn before anything else can be done (:clause:`dtt.item.draw-first`)."""
    if action.event is not None:
        event_cards.take_off(draft, action.event, "dtt.clear.one-by-one")
        return ()
    space = draft.player.space
    cards = draft.events_at(space)
    draft.event_cards = tuple([card for card in draft.event_cards if card.space != space])
    event_cards.discard(draft, *cards)
    draft.emit(Cleared, "dtt.clear.result", draft.active, space, cards)
    paradoxes.remove(draft, space, "dtt.clear.result")
    return (DrawItem(), Moment("cleared"))


CLEAR = Verb(Clear, _clears, _begin, gate=_gate, refusal=_refusal, price=_price)
