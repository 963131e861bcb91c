"""Whether an effect has anything to work on, and who it can be used with."""

from ..._core.tasks import Effect, Trade
from ...dice_through_time import _effects as fx
from ...dice_through_time._state import State
from ...dice_through_time._vocabulary import Space, item_deck
from ..reading import adjusted


def is_related(state: State, relation: str, seat: int) -> bool:
    here, there = state.players[state.active].space, state.players[seat].space
    return {
        "any": True,
        "same-location": there == here,
        "same-column": there.column == here.column,
        "same-year": there.year == here.year,
    }[relation]


def has_work(state: State, effect: Effect, partner: int | None) -> bool:
    you = state.players[state.active]
    other = you if partner is None else state.players[partner]
    match effect:
        case fx.DiscardEvents():
            return bool(state.event_cards)
        case fx.Paradoxes(amount, where):
            allowed, marked = _allowed(state, where), set(state.paradoxes)
            if amount < 0:
                return bool(allowed & marked)
            return bool(allowed - marked) and len(marked) < state.rules.settings.paradox_tokens
        case fx.Einstein(amount):
            return len(state.einstein) >= -amount
        case fx.DrawItems():
            has_room = len(you.items) < adjusted(state, state.rules.settings).item_limit
            return has_room and state.pile(item_deck(you.space.year)).size > 0
        case fx.Place(mover):
            return _moves(state, effect, other.space if mover is fx.Mover.PARTNER else you.space)
        case fx.Spend(price):
            return len(you.dice) >= price
        case fx.TurnDie(face):
            return any(die != face for die in you.dice)
        case fx.FreeReroll():
            return bool(you.dice)
        case fx.Recall():
            return bool(state.ripples)
        case Trade():
            limit = adjusted(state, state.rules.settings).item_limit
            return bool(you.items and other.items) or (bool(you.items or other.items) and limit > 0)
    return True


def _allowed(state: State, where: fx.Where) -> set[Space]:
    if where is fx.Where.HERE:
        return {state.players[state.active].space}
    if where is fx.Where.COVERED:
        return {card.space for card in state.event_cards}
    rows = state.rules.years.items()
    return {Space(year, column) for year, row in rows for column in range(len(row.locations))}


def _moves(state: State, effect: fx.Place, car: Space) -> bool:
    """Whether the mover would end up elsewhere. What is not named is taken from `car`."""
    if effect.at == "anywhere":
        return True
    year = effect.year or car.year
    # A location of another year stands for its column.
    rows = [row.locations for row in (state.rules.years[year], *state.rules.years.values())]
    there = Space(
        year, next((row.index(effect.at) for row in rows if effect.at in row), car.column)
    )
    return there not in state.biffs if effect.place is fx.Mover.BIFF else there != car
