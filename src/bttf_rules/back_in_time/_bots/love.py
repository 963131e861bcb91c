"""What love and the photo are worth, by dynamic programming over the turns to come.

Each turn the players buy some love, at a price that rises with the amount, and Biff takes some.
What a love check and the start and end of a turn do is asked of the engine, for every love.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from ..._engine.supposing import in_force, suppose
from .. import State, effects
from . import weights
from .cautions import SCHEDULED
from .probes import Probes
from .town import Column

Moves = tuple[tuple[int, int], ...]
"""For each love from the lowest, the love that follows and the change in the photo.

It is empty if nothing happens.
"""
Table = list[float]

_HORIZON, _MOST_CHECKS = 30, 4
"""No further is looked, since each turn and each check takes several calls on the stack."""
_MOST_BOUGHT = 6


class Meter(NamedTuple):
    """Love is counted from the meter's lowest value."""

    heart: int
    sections: int
    check: Moves
    turn_start: Moves
    turn_end: Moves


@lru_cache(maxsize=1 << 9)
def meter_of(probes: Probes) -> Meter:
    settings = probes.state.rules.settings
    least, most = settings.love_min, settings.love_max
    states = [suppose(probes.state, love=love) for love in range(least, most + 1)]

    def moves(*happenings: effects.Effect | str) -> Moves:
        changes = [
            probes.change(s, partial(suppose, s, *happenings), partial(_gain, probes, s))
            for s in (states if happenings else ())
        ]
        return tuple((n + change.love, change.photo) for n, change in enumerate(changes))

    heard = [moment for moment in SCHEDULED if moment in in_force(probes.state).moments]
    start = moves(*[moment for moment in heard if moment != "turn-end"])
    end = moves("turn-end") if "turn-end" in heard else ()
    heart, check = settings.heart_zone - least, moves(effects.LoveChecks(1))
    return Meter(heart, settings.photo_sections, check, start, end)


def _gain(probes: Probes, before: State, after: State) -> float:
    """The tables hold only love and the photo, so they count on no trade of those for the rest."""
    tabled = after.love - before.love + 2 * (after.photo - before.photo)
    return min(tabled, probes.worth(after) - probes.worth(before))


def love_table(meter: Meter, ahead: tuple[Column, ...], photo: int) -> Table:
    """The worth of each love in the middle of a turn, with these turns still to come."""
    ahead = ahead[:_HORIZON]
    pairs = zip(_at_end(meter, ahead, photo), _at_start(meter, ahead, photo), strict=True)
    return [end + weights.MORE_THIS_TURN * (start - end) for end, start in pairs]


@lru_cache(maxsize=1 << 14)
def _at_start(meter: Meter, ahead: tuple[Column, ...], photo: int) -> Table:
    """As an Action Phase begins."""
    end = _at_end(meter, ahead, photo)
    near = zip([end[0], *end], end, [*end[1:], end[-1]], strict=False)
    unsure = [b + weights.LUCK * (a + c - 2 * b) for a, b, c in near] + [end[-1]] * _MOST_BOUGHT
    bought = []
    for n in range(1, _MOST_BOUGHT + 1):
        price = n * (weights.LOVE + weights.LOVE_HURRY * n)
        bought.append([worth - price for worth in unsure[n:]])
    return [*map(max, end, *bought)]


@lru_cache(maxsize=1 << 14)
def _at_end(meter: Meter, ahead: tuple[Column, ...], photo: int) -> Table:
    def next_turn(photo: int) -> Table:
        return _before(meter, meter.turn_start, photo, partial(_at_tracker, meter, ahead))

    def lightning(photo: int) -> Table:
        return [_lost_by(max(0, meter.heart - love)) for love in range(len(meter.check))]

    return _before(meter, meter.turn_end, photo, next_turn if ahead else lightning)


def _at_tracker(meter: Meter, ahead: tuple[Column, ...], photo: int) -> Table:
    cards, checks = ahead[0]
    table = _checked(meter, ahead[1:], min(checks, _MOST_CHECKS), photo)
    for _ in range(cards + 1):
        lower = zip([table[0], table[0], *table], [table[0], *table], table, strict=False)
        table = [
            c + weights.DAMAGE * (b - c + weights.DOUBLE_DAMAGE * (a - c)) for a, b, c in lower
        ]
    return table


def _lost_by(short: int) -> float:
    """A near miss counts for something, since the turn may not be over."""
    return -weights.LOSS * (1 - weights.NEAR_MISS**short) - weights.LOVE * short


@lru_cache(maxsize=1 << 8)
def _checked(meter: Meter, ahead: tuple[Column, ...], checks: int, photo: int) -> Table:
    if not checks:
        return _at_start(meter, ahead, photo)
    return _before(meter, meter.check, photo, partial(_checked, meter, ahead, checks - 1))


def _before(meter: Meter, moves: Moves, photo: int, then: Callable[[int], Table]) -> Table:
    """Losing the photo has a price, after which play goes on with one section."""
    if not moves:
        return then(photo)
    changes = dict.fromkeys(change for _, change in moves)
    after = {by: then(max(1, min(photo + by, meter.sections))) for by in changes}
    return [after[by][love] - weights.LOSS * (photo + by <= 0) for love, by in moves]
