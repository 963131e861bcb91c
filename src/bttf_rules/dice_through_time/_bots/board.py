"""The board as numbers, with sets of spaces as bit masks, and journeys across it."""

from collections.abc import Iterable
from functools import lru_cache

from ..._engine.actions import Action
from ..._engine.speed import cached
from .. import Drive, Ruleset, Space, State, TimeTravel, Walk
from .._elsewhere import standing_at
from .._rules.prices import ripple_reach
from . import weights
from .purses import ARROW, letters

UNSEEN = -1
"""The home of an Item that a plan draws."""

Reaches = tuple[tuple[Space, ...], ...]
"""For each space, those whose rippled dice can be spent there."""


class Board:
    """The geometry of a ruleset."""

    def __init__(self, rules: Ruleset, reaches: Reaches | None = None) -> None:
        self.spaces, self.columns, self.years = rules.spaces, rules.columns, tuple(rules.years)
        self.numbers = {space: number for number, space in enumerate(rules.spaces)}
        self.homes = {item: self.numbers[rules.home(item)] for item in rules.items}
        self.icons = {id_: letters(event.icons) for id_, event in rules.events.items()}
        self.rows = [self.mask(s for s in self.spaces if s.year == year) for year in self.years]
        self.earliest_first = [row for _, row in sorted(zip(self.years, self.rows, strict=True))]
        self.distances = [[_distance(a, b) for b in self.spaces] for a in self.spaces]
        pasts = dict(zip(self.spaces, reaches, strict=True)) if reaches else rules._past_and_present
        self.futures = [self.mask(b for b in self.spaces if a in pasts[b]) for a in self.spaces]
        """Where a die rippled on each space can be spent."""

    def mask(self, spaces: Iterable[Space]) -> int:
        return sum([1 << self.numbers[space] for space in spaces])


def _distance(one: Space, other: Space) -> float:
    """About how many dice the journey takes."""
    columns = min(abs(one.column - other.column), len(weights.COLUMN_DISTANCE) - 1)
    return weights.COLUMN_DISTANCE[columns] + weights.YEAR_DISTANCE * (one.year != other.year)


_board = lru_cache(maxsize=32)(Board)


def board_of(state: State) -> Board:
    if ripple_reach.name not in state._in_force.deciders:
        return _board(state.rules)
    spaces = state.rules.spaces
    return _board(state.rules, tuple(ripple_reach(standing_at(state, at)) for at in spaces))


@cached
def members(mask: int) -> tuple[int, ...]:
    return tuple([n for n in range(mask.bit_length()) if mask >> n & 1])


@cached
def route(
    board: Board, start: int, to: int, sideways: str, travel_first: bool
) -> tuple[int, Action[State]]:
    """The spaces that a journey enters, and its first action."""
    (year, column), goal = board.spaces[start], board.spaces[to]
    legs: list[tuple[int, int, Action[State]]] = []
    if travel_first:
        year = goal.year
        legs.append((year, column, TimeTravel(year)))
    for icon in sideways:
        column = goal.column if icon == ARROW else column + (1 if goal.column > column else -1)
        legs.append((year, column, Drive(column) if icon == ARROW else Walk(column)))
    if year != goal.year:
        legs.append((goal.year, column, TimeTravel(goal.year)))
    return board.mask(Space(*leg[:2]) for leg in legs), legs[0][2]


@cached
def offsets(board: Board, start: int) -> list[tuple[int, bool]]:
    """For each space, how many columns away it is, and whether it is in another year."""
    year, column = board.spaces[start]
    return [(abs(to.column - column), to.year != year) for to in board.spaces]


@cached
def homeward_of(width: int, space: int, homes: tuple[int, ...]) -> int:
    """The homes of the Items held, and the spaces that lie on the way there."""
    goals = 0
    for home in homes:
        if home != UNSEEN:
            sideways = home % width - space % width
            goals |= 1 << home | 1 << home - sideways | 1 << space + sideways
            if abs(sideways) > 1:
                goals |= 1 << space + (1 if sideways > 0 else -1)
    return goals
