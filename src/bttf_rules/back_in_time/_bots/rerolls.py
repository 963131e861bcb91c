"""Judging a roll in progress: whether to stop, and which dice to throw again."""

from collections.abc import Iterable

from ..._engine.limits import allowance
from .. import Face, Kind, OpenAttempt, State
from .._pieces import Symbols
from .._rules.dice import locks
from .._rules.scoring import wild
from .._ruleset import MOST_DICE
from .._vocabulary import Symbol
from . import weights
from .dice import Dice, Need, less, spread
from .situation import Situation
from .stakes import goal_of, stakes

_EVERY_KIND = tuple(Kind)
_KINDS: dict[str, Kind] = {kind: kind for kind in Kind}


class _Roll:
    """The symbols on the table, and what they are good for."""

    def __init__(self, state: State, attempt: OpenAttempt, need: Need) -> None:
        self.dice, self._need = attempt.dice, need
        self.shown = [attempt._shown_on(die) for die in attempt.dice]
        self._bonus: Symbols = attempt._modified(attempt.bonus, ()) if attempt.bonus else ()
        self._wild_for: Dice = wild(state) if state._in_force.deciders else _EVERY_KIND

    def tally(self, kept: Iterable[int]) -> tuple[Need, int]:
        """What some dice leave of the need, and the Wilds or hits that they hold."""
        need, hits, wilds = self._need, 0, 0
        for symbols in (self._bonus, *[self.shown[n] for n in kept]):
            for symbol in symbols:
                if kind := _KINDS.get(symbol):
                    hits += need.counted and kind in need.symbols
                    need = less(need, kind, 1)
                else:
                    wilds += symbol == "wild"
        if self._wild_for is _EVERY_KIND or set(need.symbols) <= set(self._wild_for):
            return need, hits + wilds
        for kind in [kind for kind in need.symbols if kind in self._wild_for][:wilds]:
            need = less(need, kind, 1)
        return need, hits


def _candidates(state: State, roll: _Roll, need: Need) -> list[tuple[int, ...]]:
    """Sets of dice to throw again: the idle ones, and those that could still show a double."""
    idle, weak = [], []
    kept, is_decided = list(range(len(roll.dice))), bool(state._in_force.deciders)
    whole = roll.tally(kept)
    for n in kept[::-1]:
        die = roll.dice[n]
        if locks(state, die) if is_decided else die.face is Face.BIFF:
            continue
        if roll.tally([other for other in kept if other != n]) == whole:
            idle.append(n)
            kept.remove(n)
        elif die.face is not Face.DOUBLE and die.kind in need.symbols and not die.extra_wilds:
            weak.append(n)
    found = [(n,) for n in idle + weak] + [tuple(idle), tuple(idle + weak)]
    found += [(*idle, n) for n in weak]
    return [some for some in dict.fromkeys(found) if some]


def best_throw(state: State, situation: Situation) -> tuple[float, tuple[int, ...]]:
    """The gain to expect from the open attempt, and the dice to reroll for it, if any."""
    attempt, outlook = state.attempt, situation.outlook
    assert attempt is not None
    goal = goal_of(outlook, attempt.challenge, attempt.target)
    gap = situation.gap(situation.george, situation.lorraine)
    at_stake = stakes(outlook, situation.terms, situation.progress, goal, gap)
    allowed, biffs = allowance(state, "reroll"), attempt.biffs
    roll = _Roll(state, attempt, goal.need)

    def worth(thrown: tuple[int, ...], again: bool) -> float:
        need, wilds = roll.tally([n for n in range(len(attempt.dice)) if n not in thrown])
        kinds = tuple(sorted([attempt.dice[n].kind for n in thrown]))
        outcomes = spread(outlook.kit, need, kinds, wilds, attempt.wild_kinds, again)
        staying = biffs and biffs - sum([roll.shown[n].count(Symbol.BIFF) for n in thrown])
        return at_stake.worth(outcomes, min(staying, MOST_DICE - len(thrown)))

    if in_the_air := tuple([n for n, die in enumerate(attempt.dice) if die.face is None]):
        return worth(in_the_air, allowed != 0), ()
    best: tuple[float, tuple[int, ...]] = (worth((), False), ())
    for thrown in _candidates(state, roll, goal.need) if allowed != 0 else ():
        gain = worth(thrown, allowed != 1)
        if gain > best[0] + weights.LEAST_GAIN:
            # Where rerolls are free, one die at a time risks no more Biffs than it must.
            best = (gain, thrown if allowed else thrown[:1])
    return best
