"""Judging a roll in progress: whether to stop, and which dice to throw again."""

from ..._engine.limits import allowance
from .. import Die, Face, OpenAttempt, State
from . import weights
from .dice import Need, less, spread
from .situation import Situation
from .stakes import goal_of, stakes


def _tally(attempt: OpenAttempt, need: Need, dice: list[Die]) -> tuple[Need, int]:
    """What some dice leave of a need, and the Wilds or hits that they hold."""
    wilds = 0
    for die in dice:
        wilds += attempt._wilds_on(die)
        if shown := attempt._symbols_on(die):
            wilds += shown * (need.counted and die.kind in need.symbols)
            need = less(need, die.kind, shown)
    return need, wilds


def _candidates(attempt: OpenAttempt, need: Need) -> list[tuple[int, ...]]:
    """Sets of dice to throw again: the idle ones, and those that could still show a double."""
    dice = attempt.dice
    idle, weak = [], []
    kept = [n for n, die in enumerate(dice) if die.face is not Face.BIFF]
    whole = _tally(attempt, need, list(dice))
    for n in kept[::-1]:
        die = dice[n]
        if _tally(attempt, need, [dice[other] for other in kept if other != n]) == whole:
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
    allowed, locked = allowance(state, "reroll"), attempt.biffs

    def worth(thrown: tuple[int, ...], again: bool) -> float:
        kept = [die for n, die in enumerate(attempt.dice) if n not in thrown]
        need, wilds = _tally(attempt, goal.need, kept)
        kinds = tuple(sorted([attempt.dice[n].kind for n in thrown]))
        outcomes = spread(outlook.kit, need, kinds, wilds, attempt.wild_kinds, again)
        return at_stake.worth(outcomes, locked)

    if in_the_air := tuple([n for n, die in enumerate(attempt.dice) if die.face is None]):
        return worth(in_the_air, allowed != 0), ()
    best: tuple[float, tuple[int, ...]] = (worth((), False), ())
    for thrown in _candidates(attempt, goal.need) if allowed != 0 else ():
        gain = worth(thrown, allowed != 1)
        if gain > best[0] + weights.LEAST_GAIN:
            # Where rerolls are free, one die at a time risks no more Biffs than it must.
            best = (gain, thrown if allowed else thrown[:1])
    return best
