"""Rolling, rerolling and putting the dice away."""

from collections.abc import Iterator
from itertools import combinations

from attrs import evolve

from ..._engine.pending import AwaitedDie
from ..._engine.tasks import Moment
from ..._laws.in_force import waits_in
from ..._laws.step import Cases, Step, require
from .._actions import Attempt, Reroll, Resolve, Roll
from .._state import Die, State
from .._tasks import ActionPhase, ApplyResult, BiffSymbol, FinishAttempt, RollDie, Rolling
from .._vocabulary import Face, Symbol
from . import BOOK
from .dice import attempt_of, locked, picked_up, shown, with_die


@BOOK.probe((Roll, Reroll, Resolve))
def rolls_and_rerolls(state: State) -> Iterator[Roll | Reroll | Resolve]:
    yield from (Roll(), Resolve(), Reroll((0,)))
    if state.attempt and waits_in(state, Rolling):
        every, barred = range(len(state.attempt.dice)), locked(state)
        free = [index for index in every if index not in barred]
        for size in range(len(free) + 1):
            yield from map(Reroll, combinations(free, size))
        yield from map(Reroll, [(0, 0), (-1,), (len(every),), every, *((n,) for n in barred)])


@BOOK.change("bit.dice.roll", "all are thrown", on=Roll)
def all_the_dice_are_rolled_together(step: Step[State]) -> Cases:
    attempt = attempt_of(step.before)
    step.sets(attempt=evolve(attempt, rolled=True))
    step.then(*map(RollDie, range(len(attempt.dice))), Moment("first-roll"), Rolling())
    require(not step.stays, "no die is added after the roll")
    yield "all are thrown"


@BOOK.change("bit.dice.roll", "one lands", on=RollDie)
def a_die_lands_as_it_was_rolled(step: Step[State]) -> Cases:
    attempt, index = attempt_of(step.before), step.task.index
    kind = attempt.dice[index].kind
    awaited = AwaitedDie(kind, index, step.before.rules.dice[kind].faces)
    require(step.before.pending == awaited, f"{awaited!r} should be awaited")
    step.sets(attempt=with_die(attempt, index, Die(kind, Face(step.action.face))))
    yield "one lands"


@BOOK.restriction("bit.dice.lock", on=Reroll, refuses=["a Biff"], allows=["beside a Biff"])
def a_biff_die_is_not_rerolled(state: State, action: Reroll) -> str | None:
    if not (state.attempt and state.attempt.rolled and (barred := locked(state))):
        return None
    return "a Biff" if set(barred) & set(action.dice) else "beside a Biff"


@BOOK.restriction("bit.dice.reroll", on=Reroll, refuses=["no dice", "no such dice"])
def a_reroll_names_dice_of_the_attempt(state: State, action: Reroll) -> str | None:
    if not action.dice:
        return "no dice"
    known = set(action.dice) & set(range(len(state.attempt.dice) if state.attempt else 0))
    return "no such dice" if len(known) < len(action.dice) else None


@BOOK.change("bit.dice.reroll", "some", "all", on=Reroll)
def a_reroll_is_free_and_may_be_repeated(step: Step[State]) -> Cases:
    attempt, dice = attempt_of(step.before), step.action.dice
    step.sets(attempt=picked_up(attempt, dice))
    step.then(*map(RollDie, dice))
    require(step.stays, "rolling goes on until the player stops")
    yield "all" if len(dice) == len(attempt.dice) else "some"


@BOOK.restriction("bit.modify.order", on=Reroll, allows=["a reroll after a modifier"])
def a_modifier_does_not_end_the_rerolls(state: State, action: Reroll) -> str | None:
    attempt = state.attempt
    if attempt is None or attempt.rerolled_all:
        return None
    is_modified = attempt.wild_kinds or any(d.converted or d.extra_wilds for d in attempt.dice)
    return "a reroll after a modifier" if is_modified else None


@BOOK.change("bit.modify.order", "a change is wiped", "a change is kept", on=Reroll)
def a_reroll_wipes_the_changes_to_its_own_dice(step: Step[State]) -> Cases:
    pairs = zip(attempt_of(step.before).dice, attempt_of(step.after).dice, strict=True)
    for index, (old, new) in enumerate(pairs):
        if old.converted or old.extra_wilds:
            is_wiped = index in step.action.dice
            require(new == (Die(old.kind) if is_wiped else old), f"{old} became {new}")
            require(step.after.players == step.before.players, "a modifier was paid back")
            yield "a change is wiped" if is_wiped else "a change is kept"


@BOOK.change("bit.dice.resolve", "the result first", on=Resolve)
def the_result_comes_before_biff(step: Step[State]) -> Cases:
    step.then(ApplyResult(), FinishAttempt())
    require(not step.stays, "rolling has stopped")
    yield "the result first"


@BOOK.change(
    "bit.dice.resolve",
    *("no Biff", "one Biff", "several Biffs", "nothing but Biffs"),
    on=FinishAttempt,
)
def each_biff_still_showing_is_resolved(step: Step[State]) -> Cases:
    biffs = shown(step.before).count(Symbol.BIFF)
    step.sets(attempt=None)
    step.then(*[BiffSymbol()] * biffs)
    yield ("no Biff", "one Biff", "several Biffs")[min(biffs, 2)]
    if biffs == len(attempt_of(step.before).dice):
        yield "nothing but Biffs"


@BOOK.change("bit.challenge.retry", "the phase goes on", on=Attempt)
def an_attempt_does_not_end_the_action_phase(step: Step[State]) -> Cases:
    if isinstance(step.task, ActionPhase):
        require(step.stays, "the Action Phase should go on after the attempt")
        yield "the phase goes on"


@BOOK.change("bit.challenge.retry", "nothing is remembered", on=FinishAttempt)
def a_finished_attempt_leaves_nothing_to_bar_the_next(step: Step[State]) -> Cases:
    step.sets(attempt=None, players=step.before.players)
    yield "nothing is remembered"
