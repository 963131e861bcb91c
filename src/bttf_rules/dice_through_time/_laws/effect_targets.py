"""Whether an effect has anything to work on, and who it can be used with."""

from ..._engine.tasks import Effect, Trade
from .. import effects as fx
from .._state import State
from .._vocabulary import item_deck
from .board import destination, here, paradox_spaces, settings


def is_related(state: State, relation: str, seat: int) -> bool:
    there = state.players[seat].space
    return {
        "any": True,
        "same-location": there == here(state),
        "same-column": there.column == here(state).column,
        "same-year": there.year == here(state).year,
    }[relation]


def has_work(state: State, effect: Effect, partner: int | None) -> bool:
    you = state.players[state.active]
    other = you if partner is None else state.players[partner]
    match effect:
        case fx.DiscardEvents():
            return bool(state.event_cards)
        case fx.Paradoxes():
            return bool(paradox_spaces(state, effect))
        case fx.Einstein(amount):
            return len(state.einstein) >= -amount
        case fx.DrawItems():
            has_room = len(you.items) < settings(state).item_limit
            return has_room and state.pile(item_deck(you.space.year)).size > 0
        case fx.Place(mover):
            car = other.space if mover is fx.Mover.PARTNER else you.space
            taken = state.biffs if mover is fx.Mover.BIFF else (car,)
            return destination(state, effect, car) not in taken
        case fx.Spend(price):
            return len(you.dice) >= price
        case fx.TurnDie(face):
            return any(die != face for die in you.dice)
        case fx.FreeReroll():
            return bool(you.dice)
        case fx.Recall():
            return bool(state.ripples)
        case Trade():
            limit = settings(state).item_limit
            return bool(you.items and other.items) or (bool(you.items or other.items) and limit > 0)
    return True
