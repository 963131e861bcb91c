"""A box as numbers: the ring from 0, then Town Square, and the ways between them."""

from functools import lru_cache
from itertools import permutations

from .. import Icon, Modifier, Ruleset, Walk
from .pools import Lazy, piece

_CARDS = {Icon.MOVEMENT: 1, Icon.MOVEMENT_TWICE: 2}
_CHECKS = {Icon.LOVE_CHECK: 1, Icon.LOVE_CHECK_TWICE: 2}
_TROUBLES = (Icon.TROUBLE_1, Icon.TROUBLE_2, Icon.TROUBLE_3)

Steps = list[list[int]]
Leg = tuple[int, int]
"""Where a parent is, and is to be."""
Column = tuple[int, int]
"""The Movement Cards and the love checks of one turn."""


class Town:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.size = rules, len(rules.ring)
        self.names = names = (*rules.ring, "town-square")
        self.number = {name: n for n, name in enumerate(names)}
        self.direct: Steps = [[rules.distance(a, b) for b in names] for a in names]
        self.ring: Steps = [[rules.ring_distance(a, b) for b in rules.ring] for a in rules.ring]
        self._neighbors = [[self.number[b] for b in rules.neighbors(a)] for a in names]
        # Town Square can still be left, and entered as the end of a walk.
        exits = [
            1 + min([self.ring[n][to] for n in self._neighbors[-1]]) for to in range(self.size)
        ]
        self.round_about: Steps = [[*row, out] for row, out in zip(self.ring, exits, strict=True)]
        self.round_about.append([*exits, 0])
        self._legs = Lazy[tuple[bool, int, int, str | None], list[Walk]](lambda k: self._leg(*k))
        self.spots = [self.number[spot] for spot in rules.track.spots]
        self.ready_spot = len(self.spots) - rules.settings.ready_zone
        self.fewest_players = min(rules.player_counts)
        self.parts = tuple(rules.parts)
        self.pieces = {t.id: piece(t.move, t.pools, t.modifier) for t in rules.tiles.values()}
        self.wilding = {
            item.id: item.symbol
            for item in rules.items.values()
            if item.symbol and item.modifier is Modifier.ALL_TO_WILD
        }

    def columns(self, players: int) -> tuple[Column, ...]:
        return tuple(
            (sum([_CARDS.get(i, 0) for i in icons]), sum([_CHECKS.get(i, 0) for i in icons]))
            for icons in self.rules.schedule(players)
        )

    def turns_to_trouble(self, players: int, turn: int) -> int:
        ahead = self.rules.schedule(players)[turn:]
        due = (n for n, icons in enumerate(ahead) if any(i in _TROUBLES for i in icons))
        return next(due, len(ahead))

    def biff_at(self, gap: int, george: int, lorraine: int, biff: int) -> int:
        """The place nearest to Biff that is about so far from the nearer parent."""
        rows = zip(self.ring[george], self.ring[lorraine], self.ring[biff], strict=True)
        return min([(abs(min(a, b) - gap), steps, n) for n, (a, b, steps) in enumerate(rows)])[2]

    def way(self, steps: Steps, me: int, to: int, one: Leg, other: Leg) -> int:
        """The length of the shortest walk that escorts each parent as given."""
        (a, to_a), (b, to_b), ring = one, other, self.ring
        if a == to_a:
            return steps[me][to] if b == to_b else steps[me][b] + ring[b][to_b] + steps[to_b][to]
        if b == to_b:
            return steps[me][a] + ring[a][to_a] + steps[to_a][to]
        first = steps[me][a] + steps[to_a][b] + steps[to_b][to]
        second = steps[me][b] + steps[to_b][a] + steps[to_a][to]
        return ring[a][to_a] + ring[b][to_b] + (first if first < second else second)

    def walks(self, steps: Steps, me: int, to: int, george: Leg, lorraine: Leg) -> list[Walk]:
        """The steps of that walk."""
        legs = [
            (leg, who)
            for leg, who in ((george, "george"), (lorraine, "lorraine"))
            if leg[0] != leg[1]
        ]
        walks = [self._walk(steps, me, to, order) for order in permutations(legs)]
        return min(walks, key=len)

    def _walk(
        self, steps: Steps, me: int, to: int, legs: tuple[tuple[Leg, str], ...]
    ) -> list[Walk]:
        found: list[Walk] = []
        for (start, end), who in legs:
            found += self._legs[steps is self.direct, me, start, None]
            found += self._legs[False, start, me := end, who]
        return found + self._legs[steps is self.direct, me, to, None]

    def _leg(self, is_direct: bool, start: int, end: int, escort: str | None) -> list[Walk]:
        steps, found = self.direct if is_direct else self.round_about, []
        while start != end:
            # The ring comes first among the neighbors, so the square is crossed only to save steps.
            nearer = steps[start][end] - 1
            start = next(n for n in self._neighbors[start] if steps[n][end] == nearer)
            found.append(Walk(self.names[start], escort))
        return found


def town_of(rules: Ruleset) -> Town:
    """Rulesets that differ only in their Python are equal, so this goes by identity."""
    return _town(id(rules), rules)


@lru_cache(maxsize=1 << 7)
def _town(identity: int, rules: Ruleset) -> Town:
    return Town(rules)
