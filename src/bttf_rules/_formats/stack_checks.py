"""Whether a stack of tasks, from a save or after `arrange`, is one that play could go on from."""

from collections.abc import Iterator

from .._engine.arranging import out_of_range, unknown_values
from .._engine.state import Cause, Table
from .._engine.tasks import Effect, Moment, PickPartner, Play, Played
from .schema import Schema, check_effects


def in_stack(table: Table, schema: Schema, onward: tuple[type, ...]) -> Iterator[str]:
    """What is wrong with the shared tasks. The last task, and no other, is one of `onward`."""
    kinds = [type(task) for task in table._tasks]
    if table.outcome is not None:
        if kinds or table._causes:
            yield "a finished game has nothing left to do"
        return
    if [kind in onward for kind in kinds] != [False] * (len(kinds) - 1) + [True]:
        yield "the tasks do not lead on to the rest of the game"
    if kinds.count(Played) != len(table._causes):
        yield "the tasks do not match the cards being played"
        return
    for count in (*table._rolls, *(pile._drawn for pile in table.piles)):
        yield from out_of_range("a count of rolls or draws", count, 0, 10**8)
    causes = list(table._causes)
    for cause in causes:
        yield from _in_cause(table, cause)
    for task in table._tasks:
        if isinstance(task, Played):
            causes.pop()
        elif isinstance(task, Moment):
            yield from unknown_values("moment", [task.name], schema.moments)
        elif isinstance(task, PickPartner):
            shared = [one.id for one in table.rules._abilities.values() if one.partner]
            yield from unknown_values("ability", [task.ability], shared)
        elif isinstance(task, Play):
            yield from _in_cause(table, Cause(task.cause, task.partner))
            yield from _in_effects(table, task.effects, task.partner)
        elif isinstance(task, Effect):
            yield from _in_effects(table, (task,), causes[-1].partner if causes else None)


def _in_cause(table: Table, cause: Cause) -> Iterator[str]:
    if cause.partner is not None:
        others = [seat for seat in range(len(table.players)) if seat != table.active]
        yield from unknown_values("partner", [cause.partner], others)


def _in_effects(table: Table, effects: tuple[Effect, ...], partner: int | None) -> Iterator[str]:
    return (message for _, message in check_effects(table.rules, (), effects, partner is not None))
