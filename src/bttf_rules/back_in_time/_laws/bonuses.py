"""Adding symbols and dice to a roll, and turning one symbol into another."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from ..._engine.calls import legal_actions
from ..._laws.in_force import waits_in
from ..._laws.step import Cases, Step, require
from .._actions import Modify, Reroll
from .._pieces import Conversion
from .._state import Die, State
from .._tasks import ApplyResult, BiffSymbol, FinishAttempt, RollDie, Rolling
from .._vocabulary import Face, Modifier, Symbol
from ..effects import AddDie, AddSymbol, Convert
from . import BOOK
from .costs import succeeds
from .dice import attempt_of, biff_dice, locked, shown
from .effect_targets import has_work
from .hands import printed
from .results import judged


@BOOK.change("bit.effect.add-symbol", "added", "no attempt", on=AddSymbol)
def a_symbol_joins_the_attempt_in_progress(step: Step[State]) -> Cases:
    if attempt := step.before.attempt:
        bonus = tuple(sorted((*attempt.bonus, step.task.add_symbol)))
        step.sets(attempt=evolve(attempt, bonus=bonus))
    yield "added" if attempt else "no attempt"


def _with(state: State, **fields: Any) -> State:
    """The state with other fields for its attempt."""
    return evolve(state, attempt=evolve(attempt_of(state), **fields))


@BOOK.change("bit.effect.add-symbol", "it makes a success", on=ApplyResult)
def an_added_symbol_counts_toward_the_challenge(step: Step[State]) -> Cases:
    state = step.before
    if attempt_of(state).bonus and succeeds(state) and not succeeds(_with(state, bonus=())):
        judged(step, success=True)
        yield "it makes a success"


def _resolves_its_biffs(step: Step[State]) -> None:
    step.then(*[BiffSymbol()] * shown(step.before).count(Symbol.BIFF))


@BOOK.change("bit.effect.add-symbol", "an added Biff", on=FinishAttempt)
def an_added_biff_is_resolved(step: Step[State]) -> Cases:
    if Symbol.BIFF in attempt_of(step.before).bonus:
        _resolves_its_biffs(step)
        yield "an added Biff"


@BOOK.change(
    "bit.effect.add-die", "before the roll", "rolled at once", "too many", "no attempt", on=AddDie
)
def a_die_joins_the_attempt_without_a_tile(step: Step[State]) -> Cases:
    attempt = step.before.attempt
    if attempt is None or not has_work(step.before, step.task, None):
        yield "too many" if attempt else "no attempt"
        return
    step.sets(attempt=evolve(attempt, dice=(*attempt.dice, Die(step.task.add_die))))
    step.then(*[RollDie(len(attempt.dice))] * attempt.rolled)
    yield "rolled at once" if attempt.rolled else "before the roll"


def _converts(step: Step[State], changes: Mapping[Symbol, Symbol]) -> None:
    attempt, made = attempt_of(step.before), [Conversion(*pair) for pair in changes.items()]
    step.sets(attempt=evolve(attempt, conversions=(*attempt.conversions, *made)))


@BOOK.change("bit.modify.convert", "by an effect", "no attempt", on=Convert)
def an_effect_turns_a_symbol_for_the_attempt(step: Step[State]) -> Cases:
    if step.before.attempt:
        _converts(step, step.task.convert)
    yield "by an effect" if step.before.attempt else "no attempt"


@BOOK.change("bit.modify.convert", "by a modifier", on=Modify)
def a_modifier_turns_a_symbol_for_the_attempt(step: Step[State]) -> Cases:
    card = printed(step.before, step.action.source)
    if card and card.modifier is Modifier.CONVERT:
        _converts(step, card.convert)
        yield "by a modifier"


@BOOK.change(
    "bit.modify.convert", "it decides the result", "in order", "Wild stays Wild", on=ApplyResult
)
def a_turned_symbol_counts_as_the_other(step: Step[State]) -> Cases:
    state, attempt = step.before, attempt_of(step.before)
    if not attempt.conversions:
        return
    judged(step, success=succeeds(state))
    backward = _with(state, conversions=attempt.conversions[::-1])
    own = [die for die in attempt.dice if die.face in (Face.SINGLE, Face.DOUBLE)]
    made_wild = [die.kind for die in own if die.converted or die.kind in attempt.wild_kinds]
    cases = {
        "it decides the result": succeeds(state) != succeeds(_with(state, conversions=())),
        "in order": succeeds(state) != succeeds(backward),
        "Wild stays Wild": any(one.symbol.value in made_wild for one in attempt.conversions),
    }
    yield from (case for case, is_seen in cases.items() if is_seen)


@BOOK.change("bit.modify.convert", "fewer Biffs", "more Biffs", on=FinishAttempt)
def only_what_counts_as_biff_is_resolved(step: Step[State]) -> Cases:
    state = step.before
    if attempt_of(state).conversions:
        _resolves_its_biffs(step)
        new, old = (shown(s).count(Symbol.BIFF) for s in (state, _with(state, conversions=())))
        if new != old:
            yield "fewer Biffs" if new < old else "more Biffs"


@BOOK.invariant("bit.modify.convert", "a Biff die stays locked")
def turning_a_biff_does_not_free_its_die(state: State) -> Cases:
    attempt = state.attempt
    is_turned = attempt and any(one.symbol is Symbol.BIFF for one in attempt.conversions)
    if attempt and is_turned and waits_in(state, Rolling):
        for index in (n for n in biff_dice(attempt) if n in locked(state)):
            require(Reroll((index,)) not in legal_actions(state), f"die {index} should be locked")
            yield "a Biff die stays locked"
