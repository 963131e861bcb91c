"""What a tile is worth to hold, and which to give up for steps."""

from functools import lru_cache
from math import fsum

from .. import Kind, Modifier
from . import weights
from .pools import Hand, Lazy, Piece, Pool

FETCHING, DRIVING, PARKED = range(3)
"""How far the DeLorean has got, which decides what dice are still wanted."""
_LONGEST_WALK = 7


def _quality(tile: Piece) -> float:
    """A tile's use to its holder in each later turn, a plain starter being about 1."""
    steps = weights.STEP * (tile.move - 3)
    if not tile.pools:
        return steps + (
            weights.REROLL_ALL if tile.modifier is Modifier.REROLL_ALL else weights.TO_WILD
        )
    return 1 + steps + _dice_bonus(tile, FETCHING)


def _dice_bonus(tile: Piece, stage: int) -> float:
    colors = {
        Kind.LOVE: weights.LOVE_DIE,
        Kind.COURAGE: weights.COURAGE_DIE,
        Kind.SPEED: weights.SPEED_DIE * (stage != PARKED),
        Kind.KNOWLEDGE: weights.KNOWLEDGE_DIE * (stage == FETCHING),
    }
    return max(
        [
            fsum(map(colors.__getitem__, dice)) + weights.SECOND_DIE * (len(dice) - 1)
            for dice in tile.pools
        ]
    )


@lru_cache(maxsize=1)
def qualities() -> Lazy[Piece, float]:
    return Lazy(_quality)


@lru_cache(maxsize=3)
def prices(stage: int) -> Lazy[Piece, float]:
    """What each ready tile may yet bring this turn, a plain one being 1."""

    def price(tile: Piece) -> float:
        dice = _dice_bonus(tile, stage) if tile.pools else weights.SPARE_MODIFIER - 1
        return 1 + weights.SPARE_QUALITY * dice + weights.SPARE_STEP * (tile.move - 3)

    return Lazy(price)


@lru_cache(maxsize=1 << 12)
def _losses(wanted: Pool | None, stage: int, bonus: int) -> list[Lazy[Piece, float]]:
    """By the steps to go, what is lost in moving with each tile."""

    def table(steps: int) -> Lazy[Piece, float]:
        def loss(tile: Piece) -> float:
            use = weights.WANTED_DIE * max(0, wanted.merit[tile]) if wanted else 0
            covered = min(steps, max(1, tile.move + bonus))
            return prices(stage)[tile] + use - weights.STEP_COVERED * covered

        return Lazy(loss)

    return [table(steps) for steps in range(_LONGEST_WALK + 1)]


def fare(
    hand: Hand, steps: int, wanted: Pool | None, stage: int, bonus: int
) -> tuple[list[Piece], list[Piece]] | None:
    """The tiles to move with and those left, sparing the dice `wanted`, if the hand suffices."""
    spent, left, losses = [], [*hand], _losses(wanted, stage, bonus)
    while steps > 0:
        if not left:
            return None
        tile = min(left, key=losses[steps if steps < _LONGEST_WALK else _LONGEST_WALK].__getitem__)
        left.remove(tile)
        spent.append(tile)
        steps -= tile.move + bonus if tile.move + bonus > 1 else 1
    return spent, left
