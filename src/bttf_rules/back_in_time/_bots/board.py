"""The board as numbers: the ring from 0, and then Town Square."""

from functools import lru_cache
from typing import NamedTuple

from .. import Ruleset, Walk
from .._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE
from .dice import Kit


class Trip(NamedTuple):
    steps: int
    first: Walk | None


class Town:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.kit = rules, Kit(rules)
        self.names = names = (*rules.ring, TOWN_SQUARE)
        self.number = {name: n for n, name in enumerate(names)}
        self.parts = tuple(rules.parts)
        self.size = len(rules.ring)
        self.ring = [[rules.ring_distance(a, b) for b in rules.ring] for a in rules.ring]
        self.direct = [[rules.distance(a, b) for b in names] for a in names]
        self.spots = [self.number[spot] for spot in rules.track.spots]
        self.casts = {
            card.id: cast
            for card in rules.opportunities.values()
            if (cast := [who for who in card.requires if who in rules.characters])
        }
        """The players' characters that an Opportunity requires, if it requires any."""

    def steps(self, start: int, end: int, on_ring: bool) -> int:
        if on_ring and start < self.size > end:
            return self.ring[start][end]
        if on_ring and start == self.size > end:
            links = self.rules.board.square_links
            return 1 + min(self.ring[self.number[link]][end] for link in links)
        return self.direct[start][end]

    def step(self, start: int, end: int, on_ring: bool, escort: str | None) -> Walk:
        ways = self.rules.neighbors(self.names[start])
        open_ways = [way for way in ways if not (on_ring and way == TOWN_SQUARE)]
        to = min(open_ways, key=lambda way: self.steps(self.number[way], end, on_ring))
        return Walk(to, escort)

    def chase(self, biff: int, george: int, lorraine: int) -> int:
        """Where Biff's next step takes him."""
        ring = self.ring
        quarry = george if ring[biff][george] < ring[biff][lorraine] else lorraine
        ahead = (biff + 1) % self.size
        return ahead if ring[ahead][quarry] < ring[biff][quarry] else (biff - 1) % self.size


town_of = lru_cache(maxsize=8)(Town)


@lru_cache(maxsize=1 << 12)
def trip(
    town: Town, start: int, end: int, george: int | None, lorraine: int | None, on_ring: bool
) -> Trip:
    """The shortest way to `end` that fetches each parent whose place is given."""
    ways = []
    for who, at, rest in ((GEORGE, george, (None, lorraine)), (LORRAINE, lorraine, (george, None))):
        if at is not None and at != end:
            steps = town.steps(start, at, on_ring) + town.ring[at][end]
            steps += trip(town, end, end, *rest, on_ring).steps
            leg = (at, end, True, who) if start == at else (start, at, on_ring, None)
            ways.append(Trip(steps, town.step(*leg)))
    if ways:
        return min(ways, key=lambda way: way.steps)
    if start == end:
        return Trip(0, None)
    return Trip(town.steps(start, end, on_ring), town.step(start, end, on_ring, None))
