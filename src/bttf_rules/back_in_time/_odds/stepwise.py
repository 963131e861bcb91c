"""The search of a roll under rules whose answers may change as it is played.

The engine is asked in every position, and no two dice are taken to be alike, so only a small pool
can be searched.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from ..._engine.limits import count_action
from ..._text.errors import ArgumentError
from .._actions import Modify, Reroll, Resolve
from .._machine import MACHINE
from .._rules import scoring
from .._rules.dice import land, open_attempt, throw
from .._rules.modifiers import MODIFY
from .._state import Draft, Table
from .._tasks import RollDie, Rolling
from .roll import REROLL, THROW, Answer, Roll, holding
from .solver import NO_STOPPING, PERFECT, Choices, Move, Solver
from .stages import spent, usable, uses

_MOST_DICE, _MOST_POSITIONS = 5, 20_000


class _Position(NamedTuple):
    table: Table
    spares: int
    is_throwing: bool


def answer(roll: Roll, *, are_moves_steady: bool) -> Answer:
    return _Search(roll, are_moves_steady=are_moves_steady).answer()


class _Search:
    def __init__(self, roll: Roll, *, are_moves_steady: bool) -> None:
        self._roll, self._are_moves_steady = roll, are_moves_steady
        self._positions: list[_Position] = []
        self._numbers: dict[object, int] = {}

    def answer(self) -> Answer:
        roll, solver = self._roll, Solver(self._choices)
        if len(roll.attempt.dice) > _MOST_DICE:
            raise _too_large(f"{_MOST_DICE} dice")
        table = MACHINE.thaw(roll.table)
        table._tasks = (Rolling(), *table._tasks[1:])
        start = self._number(table, len(roll.spares), roll.is_throwing)
        value = solver.solve(start)
        if min(solver.values.values())[0] < 0:
            raise ArgumentError(
                "there are no exact odds, since these rules can keep the roll from being resolved "
                "by rerolls and modifiers alone"
            )
        picked = solver.labels.get(start, 0)
        return Answer(value, tuple(n for n in range(picked.bit_length()) if picked >> n & 1))

    def _number(self, draft: Draft, spares: int, is_throwing: bool = False) -> int:
        hands = draft.players if self._roll.cards else None
        key = (draft.attempt, hands, uses(draft), spares, is_throwing)
        number = self._numbers.setdefault(key, len(self._positions))
        if number == len(self._positions):
            if number == _MOST_POSITIONS:
                raise _too_large("fewer dice or modifiers than this roll has")
            if all(die.face for die in open_attempt(draft).dice):
                scoring.value_dice(draft)
            self._positions.append(_Position(MACHINE.freeze(draft), spares, is_throwing))
        return number

    def _choices(self, at: int) -> Choices:
        """A move's label has a bit for each die that it picks up."""
        table, spares, is_throwing = self._positions[at]
        for index, die in enumerate(open_attempt(table).dice):
            if die.face is None:
                faces, onward = Counter(table.rules.dice[die.kind].faces), []
                for face in faces:
                    land(draft := MACHINE.thaw(table), [(RollDie(index), face)])
                    onward.append(self._number(draft, spares))
                return NO_STOPPING, [(0, onward, [*faces.values()], faces.total())]
        if is_throwing:
            return NO_STOPPING, [*self._throws(table, spares)]
        legal = MACHINE.legal(table)
        stop = self._roll.ending(table) if Resolve() in legal else NO_STOPPING
        return stop, () if stop == PERFECT else [*self._moves(table, spares, legal)]

    def _moves(self, table: Table, spares: int, legal: Sequence[object]) -> Iterator[Move]:
        roll, attempt = self._roll, open_attempt(table)
        rerolls = [action.dice for action in legal if isinstance(action, Reroll)]
        count_action(paid := MACHINE.thaw(table), REROLL)
        is_singly = self._are_moves_steady and paid._uses == table._uses
        yield from (self._lift(paid, spares, d) for d in rerolls if not (is_singly and d[1:]))
        for_free = rerolls if is_singly else ()
        for action in legal:
            if isinstance(action, Modify) and action.source in roll.cards:
                count_action(draft := MACHINE.thaw(table), roll.tags(action.source))
                if THROW in MODIFY.perform(draft, action):
                    yield from self._throws(draft, spares, for_free)
                else:
                    yield 0, (self._number(draft, spares),), (1,), 1
        is_at_hand = spares and usable(roll, attempt.rerolled_all) and Resolve() in legal
        if is_at_hand and (after := spent(table, roll.spares[:1])):
            after = holding(after, evolve(attempt, rerolled_all=True))
            yield from self._throws(after, spares - 1, for_free)

    def _throws(self, table: Table, spares: int, for_free: Sequence[object] = ()) -> Iterator[Move]:
        picks = [dice for dice in reversed(THROW._options(table)) if dice not in for_free]
        return (self._lift(table, spares, dice) for dice in picks)

    def _lift(self, table: Table, spares: int, dice: Sequence[int]) -> Move:
        throw(draft := MACHINE.thaw(table), dice)
        return sum(1 << index for index in dice), (self._number(draft, spares),), (1,), 1


def _too_large(most: str) -> ArgumentError:
    return ArgumentError(
        "a rule in force depends on how the roll stands, such as on the faces showing, "
        f"and exact odds are then limited to {most}"
    )
