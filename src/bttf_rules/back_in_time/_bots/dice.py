"""Quick estimates of a roll, and the pools of dice worth considering.

The caches, here and in the other modules, are small on purpose: large ones cost more in garbage
collection than they save.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from .. import Face, Kind, Modifier, Ruleset
from . import weights

Dice = tuple[Kind, ...]
Ids = tuple[str, ...]
Spread = tuple[tuple[int, int, float], ...]
"""Hits, Biff symbols and their probability. Meeting a cost is one hit."""


class Need(NamedTuple):
    symbols: Dice
    counted: bool
    """Whether every symbol of the one kind counts, as opposed to a cost."""


class Kit:
    """A ruleset's dice and tiles. It hashes by identity, which makes it a cheap cache key."""

    def __init__(self, rules: Ruleset) -> None:
        self.tiles = dict(rules.tiles.items())
        self.faces = {
            kind: tuple(die.faces.count(face) / len(die.faces) for face in Face)
            for kind, die in rules.dice.items()
        }
        self.wilding = {
            item.id: item.symbol
            for item in rules.items.values()
            if item.symbol and item.modifier is Modifier.ALL_TO_WILD
        }
        self.quality = {name: self._quality(name) for name in self.tiles}

    def _quality(self, name: str) -> float:
        """A tile's use to its holder, a plain starter being about 1."""
        tile = self.tiles[name]
        quality = weights.STEP * (tile.move - 3)
        if not tile.dice:
            return quality + (weights.MODIFIER if tile.modifier else weights.MODIFIER / 2)
        quality += sum(weights.KIND.get(kind, weights.ANY_DIE) for kind in tile.dice)
        return quality + 1 + weights.SECOND_DIE * (len(tile.dice) - 1)


@lru_cache(maxsize=1 << 13)
def spread(kit: Kit, need: Need, dice: Dice, wilds: int, wild_kinds: Dice, again: bool) -> Spread:
    """What `dice` add to `wilds`. With `again`, each is rerolled until it helps or shows Biff."""
    if not dice:
        return ((wilds if need.counted else int(wilds >= len(need.symbols)), 0, 1.0),)
    found: dict[tuple[int, int], float] = defaultdict(float)
    for left, more, biff, chance in _landings(kit, need, dice, wilds, wild_kinds, again):
        for hits, biffs, rest in spread(kit, left, dice[1:], more, wild_kinds, again):
            found[hits, biffs + biff] += chance * rest
    return tuple((hits, biffs, chance) for (hits, biffs), chance in sorted(found.items()))


def _landings(
    kit: Kit, need: Need, dice: Dice, wilds: int, wild_kinds: Dice, again: bool
) -> list[tuple[Need, int, int, float]]:
    """Where the first die can leave the need and the Wilds, with its Biffs and its chance."""
    kind = dice[0]
    single, double, wild, biff = kit.faces[kind]
    is_met = not need.counted and wilds >= len(need.symbols)
    most_to_come = sum(1 + (other in need.symbols or other in wild_kinds) for other in dice[1:])
    kept = [(need, wilds, 1, biff)]
    idle = []
    for shown, is_wild, chance in ((1, False, single), (2, False, double), (1, True, wild)):
        if is_wild or kind in wild_kinds or (need.counted and kind in need.symbols):
            left, more = need, wilds + shown
        else:
            left, more = less(need, kind, shown), wilds
        helps = (left, more) != (need, wilds)
        if helps and (need.counted or more + most_to_come >= len(left.symbols)):
            kept.append((left, more, 0, chance))
        else:
            idle.append((left, more, 0, chance))
    total = sum(landing[3] for landing in kept)
    if is_met or not again or len(kept) == 1 or not total:
        return kept + idle
    return [(left, more, biffs, chance / total) for left, more, biffs, chance in kept]


def less(need: Need, kind: Kind, shown: int) -> Need:
    """What is left of a cost after some symbols."""
    if need.counted or kind not in need.symbols:
        return need
    first = need.symbols.index(kind)
    paid = min(shown, need.symbols.count(kind))
    return Need(need.symbols[:first] + need.symbols[first + paid :], False)


class Pool(NamedTuple):
    dice: Dice
    first: tuple[str, Dice] | None
    """The tile to exhaust next, and the dice to take from it."""
    left: Ids
    """The active player's tiles that stay ready."""
    lent: Ids


def _merit(need: Need, dice: Dice, pool: Dice, stray: float) -> float:
    """How much `dice` add to a pool, where a die of a colour not needed is worth `stray`."""
    merit = 0.0
    for kind in dice:
        wanted = need.symbols.count(kind)
        merit += stray if not wanted else 1 if need.counted or pool.count(kind) < wanted else 0.7
        pool += (kind,)
    return merit


@lru_cache(maxsize=1 << 13)
def _addition(
    kit: Kit, need: Need, tile: str, pool: Dice, limit: int, stray: float
) -> tuple[float, Dice]:
    """A tile's best dice for a pool. Among equals, the poorer tile is the one to spend."""
    ways = [
        (_merit(need, dice, pool, stray) - 0.1 * kit.quality[tile], dice)
        for dice in kit.tiles[tile].pools
        if all((pool + dice).count(kind) <= limit for kind in dice)
    ]
    return max(ways, default=(0.0, ()))


_STRAY_DIE = (0.3, -0.01)
"""Pools are built taking the odd die of a two-dice tile, and again shunning it."""
_MOST_DICE = 5
_SPARE_DICE = 3


@lru_cache(maxsize=1 << 11)
def pools(
    kit: Kit, need: Need, own: Ids, lendable: Ids, start: Dice, limit: int
) -> tuple[Pool, ...]:
    """Ever larger pools, adding the most useful tile each time."""
    found = {start: Pool(start, None, own, ())} if start else {}
    most = _MOST_DICE if need.counted else len(need.symbols) + _SPARE_DICE
    for stray in _STRAY_DIE:
        took_odd_die = False
        pool = Pool(start, None, own, ())
        while len(pool.dice) < most:
            best: tuple[float, str, Dice] | None = None
            for tile in pool.left + lendable if pool.dice else own:
                merit, dice = _addition(kit, need, tile, pool.dice, limit, stray)
                if dice and (best is None or merit > best[0]) and tile not in pool.lent:
                    best = (merit, tile, dice)
            if best is None:
                break
            _, tile, dice = best
            pool = Pool(
                tuple(sorted(pool.dice + dice)),
                pool.first or (tile, dice),
                tuple([other for other in pool.left if other != tile]),
                pool.lent if tile in own else (*pool.lent, tile),
            )
            found.setdefault(pool.dice, pool)
            took_odd_die |= len(dice) > 1 and any(kind not in need.symbols for kind in dice)
        if not took_odd_die:
            break
    return tuple(found.values())


@lru_cache(maxsize=1 << 11)
def fare(kit: Kit, need: Need, own: Ids, steps: int, bonus: int) -> tuple[str, Ids] | None:
    """The first tile to spend on some steps and the tiles left after them all, if they suffice."""
    if not own:
        return None

    def reach(tile: str) -> int:
        return max(1, kit.tiles[tile].move + bonus)

    def loss(tile: str) -> float:
        use = max((_merit(need, dice, (), 0) for dice in kit.tiles[tile].pools), default=0)
        return use + 0.5 * kit.quality[tile] - 0.4 * min(steps, reach(tile))

    tile = min(own, key=loss)
    left = tuple([other for other in own if other != tile])
    if steps <= reach(tile):
        return tile, left
    rest = fare(kit, need, left, steps - reach(tile), bonus)
    return rest and (tile, rest[1])
