"""The board as numbers, with sets of spaces as bit masks, and the routes across it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..._engine.actions import Action
from .. import Drive, Space, State, TimeTravel, Walk
from . import uses
from .purses import Fare, Memo

_LONGEST_WALK = 4


class Board:
    """The geometry, which rulesets share. It hashes by identity, so make it with `board_of`."""

    def __init__(self, years: tuple[int, ...], width: int) -> None:
        self.years, self.width = years, width
        self.spaces = [Space(year, column) for year in years for column in range(width)]
        self.numbers = {space: number for number, space in enumerate(self.spaces)}
        self.bits = {space: 1 << number for space, number in self.numbers.items()}
        self.rows = [self.mask(s for s in self.spaces if s.year == year) for year in years]
        self.earliest_first = [row for _, row in sorted(zip(years, self.rows, strict=True))]
        self.row_of = [row for row in self.rows for _ in range(width)]
        self.beside = [(5 << at >> 1) & row for at, row in enumerate(self.row_of)]
        self.later = tuple(
            self.mask(Space(year, column) for year in years if year >= since)
            for since, column in self.spaces
        )
        """For each space, itself and the same column in every later year."""

    def mask(self, spaces: Iterable[Space]) -> int:
        return sum(map(self.bits.__getitem__, spaces))


board_of = lru_cache(maxsize=32)(Board)

MEMBERS = Memo[int, tuple[int, ...]](
    lambda mask: tuple([n for n in range(mask.bit_length()) if mask >> n & 1])
)


Leg = tuple[Action[State], int, Fare, int]
"""One action of a plan, the space where it is paid for, its fare and its uses."""


class Route(NamedTuple):
    debt: int
    uses: int
    entered: int
    departed: int
    to: int
    legs: tuple[Leg, ...]


class Atlas:
    """The routes between all spaces at some fares. Make it with `atlas_of`."""

    def __init__(self, board: Board, walk: Fare, drive: Fare, travel: Fare, is_plain: bool) -> None:
        """Where the rules are plain, nobody drives to the next column or walks across the board."""
        self._board, self._is_plain = board, is_plain
        self._walk, self._drive, self._travel = walk, drive, travel
        self.routes = Memo(self._routes_from)
        """By start and goal."""
        self.outings = Memo(self._outings_from)
        """By start, every route, grouped by first leg, debt and uses, the cheapest first."""

    def _routes_from(self, start: int) -> list[list[Route]]:
        return [self._between(start, goal) for goal in range(len(self._board.spaces))]

    def _outings_from(self, start: int) -> list[tuple[Leg, int, int, list[Route]]]:
        groups: dict[tuple[int, int, int], list[Route]] = {}
        for routes in self.routes[start]:
            for route in routes:
                if route.legs:
                    groups.setdefault((route.debt, route.uses, route.legs[0][3]), []).append(route)
        return [(groups[key][0].legs[0], key[0], key[1], groups[key]) for key in sorted(groups)]

    def _between(self, start: int, goal: int) -> list[Route]:
        here, there = self._board.spaces[start], self._board.spaces[goal]
        gap, step = abs(there.column - here.column), 1 if there.column > here.column else -1
        ways: list[list[Walk | Drive | TimeTravel]] = []
        if gap > self._is_plain:
            ways.append([Drive(there.column)])
        if gap <= _LONGEST_WALK - self._is_plain:
            ways.append([Walk(here.column + step * (n + 1)) for n in range(gap)])
        if there.year != here.year:
            trip = TimeTravel(there.year)
            ways = [way for w in ways for way in ([trip, *w], [*w, trip])[: 1 + bool(w)]]
        return [self._route(start, way) for way in ways]

    def _route(self, at: int, actions: list[Walk | Drive | TimeTravel]) -> Route:
        board, legs = self._board, list[Leg]()
        debt = used = entered = departed = 0
        for action in actions:
            year, column = board.spaces[at]
            if isinstance(action, TimeTravel):
                year, price = action.year, (self._travel, uses.TIME_TRAVEL)
            elif isinstance(action, Drive):
                column, price = action.column, (self._drive, uses.DRIVE)
            else:
                column, price = action.column, (self._walk, uses.WALK)
            legs.append((action, at, *price))
            debt, used, departed = debt + price[0].debt, used + price[1], departed | 1 << at
            at = board.numbers[Space(year, column)]
            entered |= 1 << at
        return Route(debt, used, entered, departed, at, tuple(legs))


atlas_of = lru_cache(maxsize=64)(Atlas)
