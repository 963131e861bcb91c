"""The laws' own reading of the board: the numbers in force, and where everything is."""

from ..._engine.actions import Action, verb_of
from ..._engine.looking import Keep, TurnUp
from ..._engine.tasks import ActAs
from ..._laws.in_force import adjusted
from .._actions import Drive, TimeTravel, Walk
from .._state import State
from .._tasks import OfferReclaim, RollAll, StartRound
from .._vocabulary import Face, Space
from ..components import EventCard, ItemCard, Settings, SpecialCard
from ..effects import Paradoxes, Place, Where

Journey = Walk | Drive | TimeTravel


def settings(state: State) -> Settings:
    """The game's numbers, as the cards and house rules in force adjust them."""
    return adjusted(state, state.rules.settings)


def is_free_to_act(state: State) -> bool:
    """Whether it is somebody's turn, with nothing awaited."""
    return state.outcome is None and state.pending is None


def whose_turn(state: State) -> int:
    """The seat that is active once every `each` is over."""
    return [state.active, *(task.seat for task in state._tasks if isinstance(task, ActAs))][-1]


def turned_up(state: State, pile: str) -> list[str]:
    """The cards that are out of a pile until one of them is kept."""
    looks = [task for task in state._tasks if isinstance(task, TurnUp | Keep)]
    return [card for task in looks if task.pile == pile for card in task.cards]


def specials_in_force(state: State) -> list[SpecialCard]:
    """Each is in force for the last of the rounds that it lies there."""
    cards = [state.rules.specials[card] for card in state.specials]
    ends = zip(cards, state.expiries, strict=True)
    return [card for card, last in ends if state.round >= last + 1 - card.rounds]


def here(state: State) -> Space:
    return state.players[state.active].space


def hand(state: State) -> tuple[Face, ...]:
    return state.players[state.active].dice


def dice_of(state: State, seat: int) -> int:
    """How many dice a player has, unspent or rippled."""
    return len(state.players[seat].dice) + sum(die.owner == seat for die in state.ripples)


def is_rolled(state: State) -> bool:
    """Whether this round's roll has been made."""
    return not any(isinstance(task, StartRound | OfferReclaim | RollAll) for task in state._tasks)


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


def tags(state: State, action: Action[State]) -> list[str]:
    """The words by which a rule can name an action."""
    there = heading_for(state, action) if isinstance(action, Journey) else None
    others = [one.space for seat, one in enumerate(state.players) if seat != state.active]
    return [verb_of(type(action)), "meet"] if there in others else [verb_of(type(action))]


def home(state: State, card: EventCard | ItemCard) -> Space:
    """The space that a card names."""
    return Space(card.year, state.rules.years[card.year].locations.index(card.location))


def found_items(state: State) -> list[str]:
    """The Items that are carried or returned."""
    return [*state.returned, *(item for player in state.players for item in player.items)]


def with_biff_at(state: State, to: Space) -> tuple[Space, ...]:
    """The Biffs, once the one of that year has gone there."""
    return tuple(to if biff.year == to.year else biff for biff in state.biffs)


def has_biff(state: State, year: int) -> bool:
    return any(biff.year == year for biff in state.biffs)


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
    board = [Space(year, n) for year in state.rules.years for n in columns(state)]
    column = [space for space in board if space.column == here(state).column]
    allowed = {
        Where.ANYWHERE: board,
        Where.YOUR_YEAR: [space for space in board if space.year == here(state).year],
        Where.YOUR_COLUMN: column,
        Where.LATER_YEARS: [space for space in column if space > here(state)],
        Where.EARLIER_YEARS: [space for space in column if space < here(state)],
        Where.COVERED: sorted({card.space for card in state.event_cards}),
        Where.HERE: [here(state)],
    }[effect.where]
    if effect.paradox < 0:
        return [space for space in allowed if space in state.paradoxes]
    is_adding = effect.paradox > 0 and paradox_supply(state) > 0
    return [space for space in allowed if is_adding and space not in state.paradoxes]
