"""The weights as they stand at one stage of a game."""

from functools import lru_cache
from itertools import accumulate, combinations
from math import fsum
from typing import NamedTuple

from . import uses
from . import weights as w
from .board import Board
from .purses import COINS, FACES

UNSEEN = -1
"""The home of an Item that a plan draws."""
_MOST_TOKENS = 40


class Tokens(NamedTuple):
    """Some of the team's Einstein tokens, for a plan to spend."""

    coins: int
    cost: float
    uses: int
    faces: tuple[str, ...]


class Prices:
    """It hashes by identity, so make it with `prices_of`."""

    def __init__(self, board: Board, players: int, to_return: int) -> None:
        crowd, late = min(max(players, 2), 4) - 3, 3 / (2 + max(1, to_return)) - 0.35

        def now(weight: tuple[float, float, float]) -> float:
            return weight[0] + weight[1] * crowd + weight[2] * late

        self.margin, self.doom = max(0.1, now(w.MARGIN)), max(0.1, now(w.DOOM))
        self.risk, self.risk_fade = now(w.RISK), min(0.95, now(w.RISK_FADE))
        self.covered, self.paradox = now(w.COVERED), now(w.PARADOX)
        self.next_advance, self.no_find = now(w.NEXT_ADVANCE), now(w.NO_FIND)
        self.icon, self.biff, self.home_biff = now(w.ICON), now(w.BIFF), now(w.HOME_BIFF)
        self.home_blocked, self.home_icon = now(w.HOME_BLOCKED), now(w.HOME_ICON)
        self.held, self.another_item = now(w.HELD), now(w.ANOTHER_ITEM)
        self.returned, self.stock, self.not_drawn = now(w.RETURNED), now(w.STOCK), now(w.NOT_DRAWN)
        self.farther, self.onward = now(w.FARTHER), now(w.ONWARD)
        self.on_event, self.by_event = now(w.ON_EVENT), now(w.BY_EVENT)
        self.year_events, self.no_stock = now(w.YEAR_EVENTS), now(w.NO_STOCK)
        self.in_stock, self.company = now(w.IN_STOCK), now(w.COMPANY)
        self.seeking = (1.0, now(w.SEEKING_SECOND), now(w.SEEKING_WHEN_FULL))
        self.in_the_way = now(w.IN_THE_WAY)
        self.spare, self.spare_later = now(w.SPARE), now(w.SPARE_LATER)
        self.thrift, self.drawn, self.borrowed = now(w.THRIFT), now(w.DRAWN), now(w.BORROWED)
        self.lent = (now(w.LENT_HERE), now(w.LENT_HOME), now(w.LENT_EVENT))
        self.rerolled = (0.0, now(w.REROLL_ONE), now(w.REROLL_TWO), now(w.REROLL_MORE))

        fade = min(1.0, now(w.TOKEN_FADE))
        each = [now(w.TOKEN) * fade**n for n in range(_MOST_TOKENS)]
        self._hoards = [*accumulate(each, initial=0.0)]
        handy = {"flux": w.TOKEN_FLUX, "wrench": w.TOKEN_WRENCH, "arrow": w.TOKEN_ARROW}
        self._faces = {face: now(weight) for face, weight in handy.items()}

        near = (0.0, *map(now, (w.ONE_COLUMN, w.TWO_COLUMNS, w.MORE_COLUMNS)))
        far = (*map(now, (w.YEAR, w.YEAR_AND_ONE, w.YEAR_AND_TWO, w.YEAR_AND_MORE)),)
        unseen, spaces = now(w.UNSEEN_HOME), board.spaces
        self.distances = [
            [*((near if a == b else far)[min(3, abs(x - y))] for b, y in spaces), unseen]
            for a, x in spaces
        ] + [[unseen] * (len(spaces) + 1)]
        """Between any two spaces, or `UNSEEN`."""

    def hoard(self, tokens: int) -> float:
        """The worth of so many tokens, whatever they show."""
        return self._hoards[min(tokens, _MOST_TOKENS)]

    def faces(self, tokens: tuple[str, ...]) -> float:
        """What their faces add."""
        return fsum([self._faces.get(face, 0.0) for face in tokens])


prices_of = lru_cache(maxsize=256)(Prices)


@lru_cache(maxsize=10_000)
def handfuls(prices: Prices, tokens: tuple[str, ...], most: int) -> list[Tokens]:
    """Every choice from the `most` handiest tokens, the smallest and cheapest first."""
    whole = prices.hoard(len(tokens))
    found = [
        Tokens(
            coins,
            whole - prices.hoard(len(tokens) - len(some)) + prices.faces(some),
            uses.TOKEN * len(some),
            some,
        )
        for some, coins in _choices(tokens, most)
    ]
    return sorted(found, key=lambda some: (some.uses, some.cost))


@lru_cache(maxsize=10_000)
def _choices(tokens: tuple[str, ...], most: int) -> list[tuple[tuple[str, ...], int]]:
    """The handiest are the useful faces, and one of each before a second of any."""
    ranked = [face for n in range(most) for face in reversed(FACES) if tokens.count(face) > n]
    handiest = sorted(ranked[:most])
    choices = dict.fromkeys(some for n in range(most + 1) for some in combinations(handiest, n))
    return [(some, sum([COINS[face] for face in some])) for some in choices]
