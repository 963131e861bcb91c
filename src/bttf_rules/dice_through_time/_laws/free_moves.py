"""The moves that an effect gives for nothing."""

from ..._engine.actions import Action
from ..._laws.in_force import forbidden_by, limiting
from ..._laws.step import Cases, Step
from .._actions import Choose, Drive, MoveBiff, TimeTravel, Walk
from .._state import State
from .._tasks import Perform
from .._vocabulary import Space
from ..effects import Free, FreeAction
from . import BOOK
from .board import Journey, columns, here, tags

Moves = dict[str, Journey | MoveBiff]
"""By the option that names where each leads."""


def _printed_moves(state: State, kind: FreeAction) -> Moves:
    year, column = here(state)
    if kind is FreeAction.TIME_TRAVEL:
        return {str(Space(y, column)): TimeTravel(y) for y in state.rules.years if y != year}
    row = {str(Space(year, n)): n for n in columns(state) if n != column}
    if kind is FreeAction.WALK:
        return {to: Walk(n) for to, n in row.items() if abs(n - column) == 1}
    if kind is FreeAction.DRIVE:
        return {to: Drive(n) for to, n in row.items()}
    return {to: MoveBiff(n) for to, n in row.items() if here(state) in state.biffs}


def free_moves(state: State, effect: Free) -> Moves:
    moves = _printed_moves(state, effect.free)
    return {to: move for to, move in moves.items() if not forbidden_by(state, move)}


def free_tags(state: State, task: object, answer: Action[State] | None) -> list[str]:
    """The tags of the move that this answer makes, if the task is a free one."""
    if isinstance(task, Free) and isinstance(answer, Choose):
        move = _printed_moves(state, task.free).get(answer.option)
        return tags(state, move) if move else []
    return []


@BOOK.change(
    "dtt.effect.free",
    *(*FreeAction, "Biff is not here", "one is forbidden", "it counts against a limit"),
    on=Free,
)
def a_free_move_keeps_its_other_rules(step: Step[State]) -> Cases:
    state, kind = step.before, step.task.free
    moves, printed = free_moves(state, step.task), _printed_moves(state, kind)
    step.sets(players=state.players, einstein=state.einstein, ripples=state.ripples)
    if to := step.chosen(moves):
        step.then(Perform(moves[to]))
        yield kind
        if limiting(state, tags(state, moves[to])):
            yield "it counts against a limit"
    if len(moves) < len(printed):
        yield "one is forbidden"
    if kind is FreeAction.MOVE_BIFF and here(state) not in state.biffs:
        yield "Biff is not here"
