"""The search of a roll under rules whose answers hold throughout it.

Each stage gets a table of what every position costs under best play. A cost is one whole number:
the chance of failure, and far below it the Biffs to expect, both over one large denominator.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cached_property, reduce
from itertools import combinations, product
from math import lcm, prod
from typing import NamedTuple

from attrs import evolve

from .._pieces import Die
from .._rules.dice import locks
from .._vocabulary import Kind
from .endings import Endings, Sums, has_no_biff, is_only_biffs
from .pool import Group, Hand, Table, least, least_once_lifted, once_landed, strides
from .rerolling import Rerolls, Toss
from .roll import THROW, Answer, Roll, holding
from .solver import PERFECT
from .stages import Stage, Stages

_MOST_BIFFS = 1 << 12
_Option = tuple[int, tuple[int, ...]]
"""A cost, and the indexes of the dice to roll for it."""


class _Side(NamedTuple):
    sums: Sums
    is_locked: bool
    is_throwable: bool
    """Whether a Reroll All can pick it up."""

    @property
    def is_plain(self) -> bool:
        if self.is_throwable:
            return self.is_locked and is_only_biffs(self.sums)
        return not self.is_locked and has_no_biff(self.sums)


class _Inexact(Exception):
    """The denominator was too small."""


def answer(roll: Roll) -> Answer:
    if roll.is_still and roll.ending(roll.table) == PERFECT:
        return Answer(PERFECT, ())
    pool = _Pool(roll)
    # Every mean divides by the faces that end the rolling of one die, or by those of all dice.
    one_die = lcm(*(n for group in pool.groups for n in _partial_sums(group)))
    all_dice: int = prod(sum(group.weights.values()) ** group.size for group in pool.groups)
    denominator = one_die ** (2 * len(roll.attempt.dice) + 1) * all_dice ** len(pool.stages.all)
    while True:  # The first guess is enough for the printed dice.
        try:
            return _Search(pool, denominator, one_die * all_dice).answer()
        except _Inexact:
            denominator **= 2


class _Pool:
    """A roll's dice, in groups, with their sides numbered."""

    def __init__(self, roll: Roll) -> None:
        self.roll, self.endings, self.stages = roll, Endings(roll), Stages(roll)
        self._sides: dict[_Side, int] = {}
        dice, designs = roll.attempt.dice, roll.table.rules.dice
        alike: dict[frozenset[tuple[int, int]], list[Kind]] = {}
        for kind in dict.fromkeys(die.kind for die in dice):
            weights = Counter[int]()
            for face, n in Counter(designs[kind].faces).items():
                weights[self._number(Die(kind, face))] += n
            alike.setdefault(frozenset(weights.items()), []).append(kind)
        self.showing = [
            {n: self._number(die) for n, die in enumerate(dice) if die.kind in kinds and die.face}
            for kinds in alike.values()
        ]
        """For each group, the side of each die that has landed, by its index in the attempt."""
        self.loose = {n for side, n in self._sides.items() if not side.is_locked}
        self.throwable = {n for side, n in self._sides.items() if side.is_throwable}
        self.is_plain = not self.endings.is_limited and all(side.is_plain for side in self._sides)
        """Whether no face is worse than Biff, so that a Reroll All may as well take every one."""
        can_throw = roll.is_throwing or any(stage.thrown for stage in self.stages.all)
        movable = self.loose | self.throwable if can_throw else self.loose
        self.groups = [
            Group(
                sum(die.kind in kinds for die in dice),
                dict(sorted(weights)),
                tuple(sorted(shown.values())),
                movable,
            )
            for (weights, kinds), shown in zip(alike.items(), self.showing, strict=True)
        ]
        self.start: int | None = None
        """Where the roll is in a table, unless dice have yet to land."""
        if roll.is_still:
            steps = zip(self.groups, strides(self.groups), strict=True)
            self.start = sum(group.hands[group.start] * step for group, step in steps)

    def _number(self, die: Die) -> int:
        table = self.roll.table
        alone = holding(table, evolve(self.roll.attempt, dice=(die,)))
        side = _Side(self.endings.of(die), locks(table, die), bool(THROW._options(alone)))
        return self._sides.setdefault(side, len(self._sides))

    @cached_property
    def sums(self) -> list[list[Sums]]:
        """What each hand of each group can come to."""
        sides, added = [side.sums for side in self._sides], self.endings.added
        return [[reduce(added, [sides[n] for n in hand]) for hand in g.hands] for g in self.groups]

    @cached_property
    def rerolls(self) -> Rerolls:
        return Rerolls(self.groups, self.loose, may_lock=not self.is_plain)


class _Search:
    def __init__(self, pool: _Pool, denominator: int, room: int) -> None:
        """A cost that is a multiple of `room` can be put through any further mean."""
        self._pool, self._groups, self._one, self._room = pool, pool.groups, denominator, room
        self._failure = self._one * _MOST_BIFFS
        self._stops: dict[Stage | None, Table] = {}
        self._costs: dict[Stage, Table] = {}
        self._tosses: dict[Stage, Toss | None] = {}

    def answer(self) -> Answer:
        for stage in self._pool.stages.last_first():
            self._solve(stage)
        cost, dice = min(self._options(), key=lambda option: option[0])
        failures, biffs = divmod(cost, self._failure)
        return Answer((self._one - failures, -biffs, self._one), dice)

    def _stopping(self, stage: Stage) -> Table:
        endings = self._pool.endings
        if (key := stage if endings.is_limited else None) not in self._stops:
            ends = endings.best(self._pool.sums, stage)
            costs = {end: ((1 - end[0]) * self._failure + end[1]) * self._one for end in set(ends)}
            self._stops[key] = [costs[end] for end in ends]
        return self._stops[key]

    def _lifts(self, stage: Stage) -> Iterator[tuple[Stage, Container[int], bool]]:
        """Each way to spend something: where it leads, the sides to roll, and if it is a throw.

        No Reroll All is spent on a die that can be rerolled for free.
        """
        pool, is_free = self._pool, stage.rerolled is stage
        for onward in stage.thrown:
            yield onward, pool.throwable - pool.loose if is_free else pool.throwable, True
        if stage.rerolled and not is_free:
            yield stage.rerolled, pool.loose, False

    def _solve(self, stage: Stage) -> None:
        """To spend something on no dice is not allowed, but it would never be the better for it."""
        costs = self._stopping(stage)
        for onward, sides, is_throw in self._lifts(stage):
            every = is_throw and self._pool.is_plain
            lifting = least_once_lifted(self._groups, self._costs[onward], sides, all_of_them=every)
            costs = least([costs, lifting])
        if stage.rerolled is stage:
            costs, self._tosses[stage] = self._pool.rerolls.solved(costs, self._pool.start)
        # The first inexact mean would have been taken of an exact cost that fails this test.
        if any(part % self._room for cost in set(costs) for part in divmod(cost, self._failure)):
            raise _Inexact
        self._costs[stage] = costs

    def _options(self) -> Iterator[_Option]:
        """What can be done in the roll as it stands. Of equals, the first is to be preferred."""
        pool, first = self._pool, self._pool.stages.first
        if pool.roll.is_throwing:
            yield from self._picks(first, pool.throwable, is_throw=True)
        elif pool.start is None:
            hands = [[group.start] for group in self._groups]
            yield once_landed(self._groups, self._costs[first], hands)[0], ()
        else:
            yield self._stopping(first)[pool.start], ()
            # A reroll that is best with less left to spend can be made here too.
            for stage, toss in self._tosses.items():
                if toss:
                    picks = _picks(pool.showing[toss.group], pool.loose)
                    yield self._costs[stage][pool.start], picks[toss.kept]
            for onward, sides, is_throw in self._lifts(first):
                yield from self._picks(onward, sides, is_throw=is_throw)

    def _picks(self, onward: Stage, sides: Container[int], *, is_throw: bool) -> list[_Option]:
        """Each choice of one or more dice: for a Reroll All the most first, else the fewest."""
        picks = [_picks(shown, sides) for shown in self._pool.showing]
        costs = once_landed(self._groups, self._costs[onward], picks)
        every = [tuple(sorted(sum(some, ()))) for some in product(*(p.values() for p in picks))]
        options = [(cost, dice) for cost, dice in zip(costs, every, strict=True) if dice]
        return sorted(options, key=lambda one: (len(one[1]) * (-1 if is_throw else 1), one[1]))


def _picks(showing: dict[int, int], sides: Container[int]) -> dict[Hand, tuple[int, ...]]:
    """By the hand that it leaves, each choice of a group's dice that show these sides."""
    picks: dict[Hand, tuple[int, ...]] = {}
    dice = [index for index, side in showing.items() if side in sides]
    for some in (some for size in range(len(dice) + 1) for some in combinations(dice, size)):
        picks.setdefault(tuple(sorted(showing[n] for n in showing if n not in some)), some)
    return picks


def _partial_sums(group: Group) -> Sequence[int]:
    """The number of faces in each choice of a die's sides."""
    weights = [*group.weights.values()]
    return [sum(some) for n in range(len(weights)) for some in combinations(weights, n + 1)]
