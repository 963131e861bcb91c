"""Rolling dice for challenges: rolling, rerolling and resolving."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.decisions import Decision, yes_or_no
from ..._engine.pending import AwaitedDie
from ..._engine.periods import Period
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.tasks import Moment, Question, Tasks
from ..._engine.verbs import Verb
from ..._text.phrases import N_, Phrase, joined, say
from .._actions import Reroll, Resolve, Roll
from .._pieces import Die, OpenAttempt
from .._tasks import ApplyResult, FinishAttempt, RollDie, Rolling
from .._vocabulary import Face, dice_by_number
from ..events import DieRolled
from .biff import BIFF_SYMBOL

if TYPE_CHECKING:
    from .._state import Draft, State, Table

_reroll = cached(Reroll)
_die, _roll_die = cached(Die), cached(RollDie)
_ROLL, _RESOLVE = (Roll(),), (Resolve(),)
_AFTER_ROLL = (Moment("first-roll"), Rolling())
_RESOLUTION = (ApplyResult(), FinishAttempt())


def open_attempt(table: Table) -> OpenAttempt:
    assert table.attempt is not None  # Only tasks within an attempt ask.
    return table.attempt


def _roll(draft: Draft, action: Roll) -> Tasks:
    dice = open_attempt(draft).dice
    draft.change_dice(dice)
    return (*map(_roll_die, range(len(dice))), *_AFTER_ROLL)


def throw(draft: Draft, indexes: Sequence[int]) -> Tasks:
    """Pick dice up again, wiping what modifiers did to them (:clause:`bit.modify.order`)."""
    dice = list(open_attempt(draft).dice)
    for index in indexes:
        dice[index] = _die(dice[index].kind, None)
    draft.change_dice(tuple(dice))
    return tuple(map(_roll_die, indexes))


def awaited_die(table: Table, task: RollDie) -> AwaitedDie:
    return table.rules._awaited_dice[open_attempt(table).dice[task.index].kind][task.index]


def land(draft: Draft, rolls: Iterable[tuple[RollDie, Face]]) -> Tasks:
    dice = [*open_attempt(draft).dice]
    for task, face in rolls:
        kind = dice[task.index].kind
        dice[task.index] = _die(kind, face)
        draft.emit(DieRolled, "bit.dice.faces", task.index, kind, face)
    draft.change_dice(tuple(dice))
    return ()


def subsets(indexes: Sequence[int]) -> list[tuple[int, ...]]:
    """Every choice of one or more, the smallest first."""
    return [some for size in range(len(indexes)) for some in combinations(indexes, size + 1)]


def _lock_words(faces: tuple[Face, ...]) -> list[Phrase]:
    if not faces:
        return [say("no die is ever locked")]
    return [say("only a die that shows {faces} is locked", faces=joined(N_("{a} or {b}"), faces))]


locks: Decision[State, bool, Die] = Decision(
    "locks",
    ("bit.dice.lock",),
    N_("which dice are locked"),
    printed=lambda table, die: die.face == "biff",
    named=lambda faces, table, die, so_far: die.face in faces,
    checked=lambda answer, table, die, so_far: yes_or_no(answer),
    words=_lock_words,
)


def _unlocked(table: Table) -> tuple[int, ...]:
    dice = open_attempt(table).dice
    if locks.name in table._in_force.deciders:
        return tuple([n for n, die in enumerate(dice) if not locks(table, die)])
    return tuple([n for n, die in enumerate(dice) if die.face != "biff"])


def _rerolls(table: Table) -> Iterable[Reroll]:
    return map(_reroll, subsets(_unlocked(table)))


def _reroll_refusal(table: Table, action: Reroll) -> Refusal | None:
    dice = open_attempt(table).dice
    if not 0 < len(action.dice) == len(set(action.dice)):
        return refuse("bit.dice.reroll", "name one or more dice, each once")
    for index in action.dice:
        if not 0 <= index < len(dice):
            number = index + 1 if index >= 0 else index  # "No die 0" would puzzle whoever gave -1.
            return refuse("bit.dice.reroll", "the attempt has no die {n}", n=number)
        if locks(table, die := dice[index]):
            template = N_("die {n} shows {face} and is locked")
            return refuse("bit.dice.lock", template, n=index + 1, face=die.face)
    return None


def _reroll_dice(draft: Draft, action: Reroll) -> Tasks:
    return throw(draft, action.dice)


@frozen
class RerollBiffs(Question):
    """Reroll any of the Biff dice. Only `true` is allowed."""

    clause, _governing, _about = "bit.modify.reroll-all-choice", "bit.dice.lock", "dice"
    sentence = N_("reroll any of the Biff dice")
    label = staticmethod(dice_by_number)
    reroll_biffs: bool

    def _options(self, table: Table) -> list[tuple[int, ...]]:
        dice = table.attempt.dice if table.attempt else ()
        locked = [index for index, die in enumerate(dice) if die.face == "biff"]
        return subsets(locked)

    def _take(self, draft: Draft, indexes: tuple[int, ...]) -> Tasks:
        return throw(draft, indexes)


def _resolve(draft: Draft, action: Resolve) -> Tasks:
    """The result first, and the Biff symbols after it (:clause:`bit.dice.resolve`)."""
    return _RESOLUTION


def finish_attempt(draft: Draft, task: FinishAttempt) -> Tasks:
    biffs = open_attempt(draft).biffs
    draft.attempt = None
    draft.forget_uses(Period.ATTEMPT)
    return (BIFF_SYMBOL,) * biffs


ROLL = Verb(Roll, lambda _: _ROLL, _roll)
REROLL = Verb(Reroll, _rerolls, _reroll_dice, refusal=_reroll_refusal, depends_on=_unlocked)
RESOLVE = Verb(Resolve, lambda _: _RESOLVE, _resolve)
