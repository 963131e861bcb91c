"""The search of a roll under rules whose answers hold throughout it.

Dice that behave alike are interchangeable, so a position is only how many dice show each side,
four bits apiece, with its stage above them. While rerolls are unlimited, rerolling one die at a
time is never worse than several at once, so a position has few moves.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from .._pieces import Die
from .._rules.dice import locks
from .._vocabulary import Kind
from .endings import Endings, Sums, has_no_biff, is_only_biffs
from .roll import THROW, Answer, Roll, holding
from .solver import NO_STOPPING, PERFECT, Choices, Move, Solver
from .stages import Stage, Stages

_BITS, _FIELD = 4, 15


class _Side(NamedTuple):
    sums: Sums
    is_locked: bool
    is_throwable: bool
    """Whether a Reroll All can pick it up."""


class _Slot(NamedTuple):
    """One side of one type of die, or that die in the air."""

    side: _Side | None
    unit: int
    lift: int
    """What picking the die up adds to a position."""
    steps: Sequence[int]
    """What each other side that it may land on adds."""
    weights: Sequence[int]
    total: int


def answer(roll: Roll) -> Answer:
    if roll.is_still and roll.ending(roll.table) == PERFECT:
        return Answer(PERFECT, ())
    return _Search(roll).answer()


class _Search:
    def __init__(self, roll: Roll) -> None:
        self._roll, self._endings, self._stages = roll, Endings(roll), Stages(roll)
        self._sides: dict[Die, _Side] = {}
        self._slots: list[_Slot] = []
        self._dice = self._laid_out(roll.attempt.dice)
        self._stage_at = _BITS * len(self._slots)
        self._sums = {0: self._endings.no_dice}
        self._showing: dict[int, tuple[tuple[_Slot, int], ...]] = {0: ()}
        self._is_plain = not self._endings.is_limited and all(map(_is_plain, self._sides.values()))
        """Whether no face is worse than Biff, and Biffs come from locked dice alone."""

    def _side(self, die: Die) -> _Side:
        if die not in self._sides:
            table = self._roll.table
            alone = holding(table, evolve(self._roll.attempt, dice=(die,)))
            is_throwable = bool(THROW._options(alone))
            self._sides[die] = _Side(self._endings.of(die), locks(table, die), is_throwable)
        return self._sides[die]

    def _laid_out(self, dice: Sequence[Die]) -> list[int]:
        """Make the slots, and give the unit of each die's."""
        designs = self._roll.table.rules.dice
        types: dict[frozenset[tuple[_Side, int]], tuple[Counter[_Side], list[Kind]]] = {}
        for kind in dict.fromkeys(die.kind for die in dice):
            sides = Counter[_Side]()
            for face, n in Counter(designs[kind].faces).items():
                sides[self._side(Die(kind, face))] += n
            types.setdefault(frozenset(sides.items()), (sides, []))[1].append(kind)
        found = [0] * len(dice)
        for sides, kinds in types.values():
            mine = [(n, die) for n, die in enumerate(dice) if die.kind in kinds]
            shown = {n: self._side(die) if die.face else None for n, die in mine}
            every = dict.fromkeys([None, *sides, *shown.values()])
            units = {side: 1 << _BITS * n for n, side in enumerate(every, len(self._slots))}
            for side, unit in units.items():
                # Landing as it lay only leads to the same choice again.
                others = {units[to] - unit: n for to, n in sides.items() if to != side}
                weights = [*others.values()]
                slot = _Slot(side, unit, units[None] - unit, [*others], weights, sum(weights))
                self._slots.append(slot)
            for n, side in shown.items():
                found[n] = units[side]
        return found

    def answer(self) -> Answer:
        start = -1 if self._roll.is_throwing else sum(self._dice)
        solver = Solver(self._choices)
        value = solver.solve(start)
        picked, indexes = solver.labels.get(start, 0), []
        for index, unit in enumerate(self._dice):
            if picked // unit & _FIELD:
                picked -= unit
                indexes.append(index)
        return Answer(value, tuple(indexes))

    def _last(self, dice: int) -> _Slot:
        return self._slots[(dice.bit_length() - 1) // _BITS]

    def _shown(self, dice: int) -> tuple[tuple[_Slot, int], ...]:
        """Each slot that holds dice, and how many."""
        if dice not in self._showing:
            last = self._last(dice)
            count, rest = divmod(dice, last.unit)
            self._showing[dice] = (*self._shown(rest), (last, count))
        return self._showing[dice]

    def _sum(self, dice: int) -> Sums:
        if dice not in self._sums:
            last = self._last(dice)
            assert last.side
            self._sums[dice] = self._endings.added(self._sum(dice - last.unit), last.side.sums)
        return self._sums[dice]

    def _choices(self, at: int) -> Choices:
        """A move's label is the dice that it picks up. The position -1 is within a Reroll All."""
        if at < 0:
            return NO_STOPPING, self._throws(sum(self._dice), [self._stages.first], is_free=False)
        stage, dice = self._stages.all[at >> self._stage_at], at & (1 << self._stage_at) - 1
        shown = self._shown(dice)
        for slot, _ in shown:
            if slot.side is None:
                return NO_STOPPING, [(0, [at + n for n in slot.steps], slot.weights, slot.total)]
        stop = self._endings.best(self._sum(dice), stage)
        if stop == PERFECT:
            return stop, ()
        is_free = stage.rerolled is stage
        moves = self._throws(dice, stage.thrown, is_free=is_free) if stage.thrown else []
        if stage.rerolled is None or (stop[0] and self._is_plain):
            return stop, moves
        loose = [(slot, n) for slot, n in shown if slot.side and not slot.side.is_locked]
        if not is_free:
            return stop, moves + self._lifts(dice, _picks(loose), [stage.rerolled])
        for (_, unit, _, steps, weights, total), _ in loose:
            if total:
                moves.append((unit, [at + n for n in steps], weights, total))
        return stop, moves

    def _throws(self, dice: int, stages: Sequence[Stage], *, is_free: bool) -> list[Move]:
        """No Reroll All is spent on a die that can be rerolled for free."""
        biffs = [
            (slot, n)
            for slot, n in self._shown(dice)
            if slot.side and slot.side.is_throwable and (slot.side.is_locked or not is_free)
        ]
        if self._is_plain and biffs:
            picks = [(sum([s.unit * n for s, n in biffs]), sum([s.lift * n for s, n in biffs]))]
        else:
            picks = _picks(biffs)[::-1]
        return self._lifts(dice, picks, stages)

    def _lifts(
        self, dice: int, picks: Sequence[tuple[int, int]], stages: Sequence[Stage]
    ) -> list[Move]:
        starts = [dice + (stage.index << self._stage_at) for stage in stages]
        return [(picked, (at + lift,), (1,), 1) for at in starts for picked, lift in picks]


def _picks(some: Sequence[tuple[_Slot, int]]) -> list[tuple[int, int]]:
    """Each choice of one or more dice, the fewest first, with what picking them up adds."""
    picks = [(0, 0, 0)]
    for slot, most in some:
        picks = [
            (size + n, picked + slot.unit * n, lift + slot.lift * n)
            for size, picked, lift in picks
            for n in range(most + 1)
        ]
    return [(picked, lift) for _, picked, lift in sorted(picks)[1:]]


def _is_plain(side: _Side) -> bool:
    if side.is_throwable:
        return side.is_locked and is_only_biffs(side.sums)
    return not side.is_locked and has_no_biff(side.sums)
