"""Whether an effect has anything to work on, and who it can be used with."""

from ..._engine.tasks import Effect, Trade
from ..._laws.in_force import as_seat
from .. import effects as fx
from .._state import State
from .._vocabulary import item_deck
from .board import destination, dice_of, has_biff, here, is_rolled, paradox_spaces, settings
from .free_moves import free_moves


def is_related(state: State, relation: str, seat: int) -> bool:
    there = state.players[seat].space
    return {
        "any": True,
        "same-location": there == here(state),
        "same-column": there.column == here(state).column,
        "same-year": there.year == here(state).year,
        "later-year": there.year > here(state).year,
        "earlier-year": there.year < here(state).year,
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
            if mover is fx.Mover.BIFF and not has_biff(state, effect.year or car.year):
                return False
            taken = state.biffs if mover is fx.Mover.BIFF else (car,)
            return destination(state, effect, car) not in taken
        case fx.Spend(price, shown):
            return sum(shown in (None, die) for die in you.dice) >= price
        case fx.TurnDie(face):
            return any(die != face for die in you.dice)
        case fx.FreeReroll():
            return bool(you.dice)
        case fx.Recall():
            return bool(state.ripples)
        case Trade():
            theirs = as_seat(state, state.active if partner is None else partner)
            ways = {
                "give": you.items and len(other.items) < settings(theirs).item_limit,
                "take": other.items and len(you.items) < settings(state).item_limit,
                "swap": you.items and other.items,
            }
            return any(can for way, can in ways.items() if effect.only in (None, way))
        case fx.Free():
            return bool(free_moves(state, effect))
        case fx.AddDie():
            return is_rolled(state) and dice_of(state, state.active) < 8
        case fx.RemoveBiff():
            return has_biff(state, you.space.year)
    return True
