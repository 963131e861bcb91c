"""Quick estimates of a roll. They follow from the dice and the need alone, so boxes share them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from .. import Die, Face, Kind, Need, State, Symbol, decisions

Dice = tuple[Kind, ...]
Symbols = tuple[str, ...]
Spread = tuple[tuple[int, float, float, float, float], ...]
"""Each number of hits, with the weights of no Biff symbol, one, two and three."""
Chances = dict[tuple[int, int], float]
"""By hits and Biff symbols."""
Landing = tuple[Chances, int, float]

_LEAST_CHANCE = 0.004


class Side(NamedTuple):
    symbols: Symbols
    """Those other than Biff."""
    biffs: int
    is_locked: bool


Kit = tuple[tuple[tuple[Face | None, Side, float], ...], ...]
"""For each kind of die, each face with its side and its chance."""


def side_of(symbols: Iterable[str], is_locked: bool) -> Side:
    shown = sorted(symbols)
    return Side(tuple([s for s in shown if s != Symbol.BIFF]), shown.count(Symbol.BIFF), is_locked)


def kit_of(state: State) -> Kit:
    """The dice, as the rules in force read them."""
    kit = []
    for kind in Kind:
        faces = state.rules.dice[kind].faces
        dice = [Die(kind, face) for face in dict.fromkeys(faces)]
        sides = [side_of(decisions.face_worth(state, d), decisions.locks(state, d)) for d in dice]
        chances = [faces.count(die.face) / len(faces) for die in dice]
        kit.append(tuple(zip([die.face for die in dice], sides, chances, strict=True)))
    return tuple(kit)


class Roller:
    """Works out rolls for one need. With `again`, a die is rerolled until it helps or locks."""

    def __init__(self, kit: Kit, need: Need, wild_kinds: Dice, again: bool) -> None:
        self._kit, self.need, self._wild_kinds, self._again = kit, need, wild_kinds, again
        self._sides = {
            kind: [(_turned_wild(side, wild_kinds), chance) for _, side, chance in sides]
            for kind, sides in zip(Kind, kit, strict=True)
        }
        self._progress: dict[Symbols, int] = {}
        self._chances: dict[tuple[Symbols, Dice], Chances] = {}
        self._spreads: dict[tuple[Symbols, Dice], Spread] = {}
        self.use = {kind: self._use(kind) for kind in Kind}
        """How much nearer to success one die of each kind comes in one throw."""

    def progress(self, shown: Symbols) -> int:
        """The hits of a success, and for a failure 1 less the symbols that are missing."""
        if shown not in self._progress:
            self._progress[shown] = self.need.hits(shown) or 1 - len(self._missing(shown))
        return self._progress[shown]

    def _missing(self, shown: Symbols) -> list[str]:
        wanted = [Kind.LOVE if symbol == "any" else symbol for symbol in self.need.symbols]
        for index in reversed(range(len(wanted))):
            if self.need.hits([*shown, *wanted[:index], *wanted[index + 1 :]]):
                del wanted[index]
        return wanted

    def useful(self, shown: Symbols) -> Symbols:
        """These symbols less those that add nothing."""
        for index in reversed(range(len(shown))):
            fewer = shown[:index] + shown[index + 1 :]
            if shown[index] != Symbol.WILD and self.progress(fewer) == self.progress(shown):
                shown = fewer
        return shown

    def _use(self, kind: Kind) -> float:
        after = [chance * self.progress(side.symbols) for side, chance in self._sides[kind]]
        return fsum(after) - self.progress(())

    def spread(self, kept: Symbols, dice: Dice) -> Spread:
        """What these dice add to the symbols kept."""
        found = self._spreads.get((kept, dice))
        if found is None and (unused := set(self._wild_kinds).difference(dice)):
            used = tuple([kind for kind in self._wild_kinds if kind not in unused])
            found = self._spreads[kept, dice] = roller(
                self._kit, self.need, used, self._again
            ).spread(kept, dice)
        elif found is None:
            best_first = tuple(sorted(dice, key=lambda kind: (-self.use[kind], kind)))
            found = self._spreads[kept, dice] = _summed_up(self._outcomes(kept, best_first))
        return found

    def _outcomes(self, kept: Symbols, dice: Dice) -> Chances:
        if not dice:
            return {(max(0, self.progress(kept)), 0): 1.0}
        if (kept, dice) not in self._chances:
            found: Chances = defaultdict(float)
            for rest, more_biffs, chance in self._landings(kept, dice):
                for (hits, biffs), further in rest.items():
                    found[hits, biffs + more_biffs] += chance * further
            self._chances[kept, dice] = found
        return self._chances[kept, dice]

    def _landings(self, kept: Symbols, dice: Dice) -> list[Landing]:
        """For each side on which the first die may stay: the other dice, its Biffs, its chance."""
        so_far, final, idle, can_help = self.progress(kept), list[Landing](), list[Landing](), False
        for side, chance in self._sides[dice[0]]:
            more = tuple(sorted(kept + side.symbols))
            is_nearer = self.progress(more) > so_far
            rest = self._outcomes(more if is_nearer else kept, dice[1:])
            helps = is_nearer and any(hits for hits, _ in rest)
            can_help |= helps
            (final if helps or side.is_locked else idle).append((rest, side.biffs, chance))
        if not (self._again and can_help):
            return final + idle
        total = fsum([chance for _, _, chance in final])
        return [(rest, biffs, chance / total) for rest, biffs, chance in final]


roller = lru_cache(maxsize=1 << 11)(Roller)


def _turned_wild(side: Side, kinds: Dice) -> Side:
    return side._replace(symbols=tuple([Symbol.WILD if s in kinds else s for s in side.symbols]))


def _summed_up(outcomes: Chances) -> Spread:
    """Each Biff after the third is taken to cost as the third does. The rarest hits are merged."""
    rows: dict[int, list[float]] = {}
    row = [0.0] * 4
    for hits in sorted({hits for hits, _ in outcomes}):
        chances = [(biffs, p) for (n, biffs), p in sorted(outcomes.items()) if n == hits]
        if hits < 2 or not rows or fsum([p for _, p in chances]) >= _LEAST_CHANCE:
            row = rows[hits] = [0.0] * 4
        for biffs, chance in chances:
            beyond = max(0, biffs - 3)
            row[biffs - beyond] += chance * (1 + beyond)
            row[2] -= chance * beyond
    return tuple((hits, a, b, c, d) for hits, (a, b, c, d) in rows.items())
