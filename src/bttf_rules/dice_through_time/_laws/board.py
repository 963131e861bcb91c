"""The laws' own reading of the board: the numbers in force, and where everything is."""

from ..._laws.in_force import adjusted
from .._actions import Drive, TimeTravel, Walk
from .._state import State
from .._vocabulary import Face, Space
from ..components import EventCard, ItemCard, Settings
from ..effects import Paradoxes, Place, Where

Journey = Walk | Drive | TimeTravel


def settings(state: State) -> Settings:
    """The game's numbers, as the cards and house rules in force adjust them."""
    return adjusted(state, state.rules.settings)


def is_free_to_act(state: State) -> bool:
    """Whether it is somebody's turn, with nothing awaited."""
    return state.outcome is None and state.pending is None


def here(state: State) -> Space:
    return state.players[state.active].space


def hand(state: State) -> tuple[Face, ...]:
    return state.players[state.active].dice


def stack(state: State) -> list[str]:
    """The Events at the active player's location."""
    return [card.id for card in state.event_cards if card.space == here(state)]


def columns(state: State) -> range:
    return range(len(state.rules.years[here(state).year].locations))


def name_of(state: State, space: Space) -> str:
    return state.rules.years[space.year].locations[space.column]


def heading_for(state: State, action: Journey) -> Space:
    """Where a move leads."""
    if isinstance(action, TimeTravel):
        return here(state)._replace(year=action.year)
    return here(state)._replace(column=action.column)


def home(state: State, card: EventCard | ItemCard) -> Space:
    """The space that a card names."""
    return Space(card.year, state.rules.years[card.year].locations.index(card.location))


def found_items(state: State) -> list[str]:
    """The Items that are carried or returned."""
    return [*state.returned, *(item for player in state.players for item in player.items)]


def with_biff_at(state: State, to: Space) -> tuple[Space, ...]:
    """The Biffs, once the one of that year has gone there."""
    return tuple(to if biff.year == to.year else biff for biff in state.biffs)


def destination(state: State, effect: Place, car: Space) -> Space | None:
    """Where an effect leads, unless that is a choice. What it does not name is taken from `car`."""
    if effect.at == "anywhere":
        return None
    year = effect.year or car.year
    if effect.at is None:
        return Space(year, car.column)
    # A location of another year stands for its column.
    rows = [row.locations for row in (state.rules.years[year], *state.rules.years.values())]
    return Space(year, next(row.index(effect.at) for row in rows if effect.at in row))


def paradox_supply(state: State) -> int:
    return state.rules.settings.paradox_tokens - len(state.paradoxes)


def paradox_spaces(state: State, effect: Paradoxes) -> list[Space]:
    """Where an effect could add its next Paradox token, or remove it."""
    allowed = {
        Where.ANYWHERE: [Space(year, n) for year in state.rules.years for n in columns(state)],
        Where.COVERED: sorted({card.space for card in state.event_cards}),
        Where.HERE: [here(state)],
    }[effect.where]
    if effect.paradox < 0:
        return [space for space in allowed if space in state.paradoxes]
    is_adding = effect.paradox > 0 and paradox_supply(state) > 0
    return [space for space in allowed if is_adding and space not in state.paradoxes]
