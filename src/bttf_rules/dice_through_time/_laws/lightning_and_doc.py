"""The two actions that move nobody: rerolling dice, and removing Paradox tokens."""

from collections.abc import Iterator
from itertools import combinations

from ..._laws.step import Cases, Step, minus
from .._actions import OWN, RemoveParadoxes, Reroll
from .._state import State
from .._tasks import Payment, Perform, RollDie
from .._vocabulary import Face, Space
from . import BOOK
from .board import hand, here, is_free_to_act, settings
from .phases import in_a_payment, on_a_turn
from .purse import Resources, faces_from, includes, is_too_dear


@BOOK.probe(Reroll)
def rerolls(state: State) -> Iterator[Reroll]:
    dice = hand(state)
    yield Reroll(dice[:1])
    if is_free_to_act(state):
        yield from (Reroll(some) for n in range(len(dice) + 1) for some in combinations(dice, n))
        yield from (Reroll([face]) for face in Face)
        yield Reroll(dice[:1] * 2)


@on_a_turn("dtt.action.reroll", on=Reroll, refuses=["no Lightning"])
def a_reroll_takes_a_lightning(state: State, action: Reroll) -> str | None:
    if includes(hand(state), action.faces):
        return "no Lightning" if is_too_dear(state, action) else None
    return None


@BOOK.change("dtt.action.reroll", "one die", "several dice", on=Perform)
def the_chosen_dice_are_rolled_again(step: Step[State]) -> Cases:
    action, seat = step.task.action, step.before.active
    if isinstance(action, Reroll):
        step.sets_player(seat, dice=minus(hand(step.before), *action.faces))
        step.then(*[RollDie(seat)] * len(action.faces))
        yield "one die" if len(action.faces) == 1 else "several dice"


@on_a_turn(
    "dtt.action.reroll-own", on=Reroll, refuses=["no dice", "not in hand"], allows=["whole hand"]
)
def only_your_unspent_dice_are_rerolled(state: State, action: Reroll) -> str | None:
    if not action.faces:
        return "no dice"
    if not includes(hand(state), action.faces):
        return "not in hand"
    return "whole hand" if action.faces == hand(state) else None


@in_a_payment("dtt.action.reroll-own", refuses=["paying for itself"])
def a_die_to_reroll_stays_unspent(state: State, payment: Payment, paid: Resources) -> str | None:
    own = faces_from(OWN, paid)
    if isinstance(payment.action, Reroll) and includes(hand(state), own):
        return None if includes(hand(state), [*own, *payment.action.faces]) else "paying for itself"
    return None


@BOOK.probe(RemoveParadoxes)
def removals(state: State) -> Iterator[RemoveParadoxes]:
    tokens = state.paradoxes
    yield RemoveParadoxes(tokens[:1])
    if is_free_to_act(state):
        due = min(settings(state).paradoxes_removed, len(tokens))
        yield from map(RemoveParadoxes, combinations(tokens, due))
        yield from (RemoveParadoxes(tokens[:n]) for n in range(due + 2))
        yield RemoveParadoxes(tokens[:1] * due)
        for stranger in (here(state), Space(here(state).year, -1)):
            yield RemoveParadoxes([stranger, *tokens[1:due]])


@on_a_turn(
    "dtt.paradox.remove", on=RemoveParadoxes, refuses=["no such token", "too many", "no Doc"]
)
def doc_brown_removes_tokens_that_are_there(state: State, action: RemoveParadoxes) -> str | None:
    if not includes(state.paradoxes, action.spaces):
        return "no such token"
    if len(action.spaces) > settings(state).paradoxes_removed:
        return "too many"
    return "no Doc" if is_too_dear(state, action) else None


@BOOK.change("dtt.paradox.remove", "in one year", "in several years", on=Perform)
def the_chosen_tokens_leave_the_board(step: Step[State]) -> Cases:
    action = step.task.action
    if isinstance(action, RemoveParadoxes):
        step.sets(paradoxes=minus(step.before.paradoxes, *action.spaces))
        yield "in several years" if len({at.year for at in action.spaces}) > 1 else "in one year"


@on_a_turn(
    "dtt.paradox.remove-last",
    on=RemoveParadoxes,
    refuses=["none on the board", "too few"],
    allows=["all that are left"],
)
def fewer_go_only_if_they_are_the_last(state: State, action: RemoveParadoxes) -> str | None:
    if not state.paradoxes:
        return "none on the board"
    if len(action.spaces) >= settings(state).paradoxes_removed:
        return None
    return "too few" if len(action.spaces) < len(state.paradoxes) else "all that are left"
