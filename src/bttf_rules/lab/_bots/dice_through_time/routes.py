"""Journeys across the board."""

from ...._core.actions import Action
from ...._core.caching import remembered
from ....dice_through_time import Drive, Space, State, TimeTravel, Walk
from .purses import ARROW
from .scenes import UNSEEN, Board


@remembered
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


@remembered
def offsets(board: Board, start: int) -> list[tuple[int, bool]]:
    """For each space, how many columns away it is, and whether it is in another year."""
    year, column = board.spaces[start]
    return [(abs(to.column - column), to.year != year) for to in board.spaces]


@remembered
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
