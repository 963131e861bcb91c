"""The rerolls that are worth a thought, with what may come of each."""

from functools import lru_cache

from .. import Kind
from .dice import Roller, Side, Spread, side_of

Shown = tuple[tuple[Kind, tuple[str, ...], bool], ...]
"""Each die's kind, its symbols, and whether it is locked."""
Reroll = tuple[tuple[int, ...], Spread, int]
"""Some dice to throw, what comes of it, and the Biff symbols that stay."""


@lru_cache(maxsize=1 << 14)
def throws(
    roller: Roller, shown: Shown, bonus: tuple[str, ...], in_the_air: tuple[int, ...]
) -> list[Reroll]:
    """Leaving the dice as they are, and then each reroll."""
    sides = [side_of(symbols, is_locked) for _, symbols, is_locked in shown]
    extra = side_of(bonus, True)

    def kept(thrown: tuple[int, ...]) -> Side:
        rest = [extra, *(side for n, side in enumerate(sides) if n not in thrown)]
        symbols = sorted([symbol for side in rest for symbol in side.symbols])
        return Side(tuple(symbols), sum([side.biffs for side in rest]), False)

    def throw(thrown: tuple[int, ...]) -> Reroll:
        symbols, biffs, _ = kept(thrown)
        return (
            thrown,
            roller.spread(roller.useful(symbols), tuple(sorted([shown[n][0] for n in thrown]))),
            biffs,
        )

    if in_the_air:
        return [throw(in_the_air)]
    idle, weak, whole = tuple[int, ...](), list[int](), roller.progress(kept(()).symbols)
    for n in sorted(range(len(shown)), key=lambda n: -roller.use[shown[n][0]]):
        if sides[n].is_locked:
            continue
        if roller.progress(kept((*idle, n)).symbols) >= whole:
            idle += (n,)
        elif len(sides[n].symbols) < 2 and shown[n][0] in roller.need.symbols:
            weak.append(n)
    if whole > 0 and not roller.need.counted:
        weak = []
    choices = [
        (),
        idle,
        *((n,) for n in (*idle, *weak)),
        *((*idle, n) for n in weak),
        (*idle, *weak),
    ]
    return [throw(thrown) for thrown in dict.fromkeys(choices)]
