"""Whether what is half resolved in a position of Back in Time fits the rest of it."""

from collections import Counter
from collections.abc import Iterator

from .._engine.arranging import out_of_range, unknown_values
from .._engine.upcoming import Happen, Upcoming
from .._formats.stack_checks import beneath_looking, ended_by_a_rule, in_stack
from .._text.phrases import Worded, fault, say
from . import _tasks as tasks
from ._schema import SCHEMA
from ._state import Table
from ._vocabulary import TROUBLE, Challenge

_ENDINGS = {"bit.end.win": True, "bit.end.lose": False, "bit.photo.gone": False}
_ONLY_ON_TOP = tuple(kind for kind in tasks.URGENT if kind is not tasks.RollDie)


def unfinished_mistakes(table: Table) -> Iterator[Worded]:
    yield from in_stack(table, SCHEMA, (tasks.StartTurn, tasks.ActionPhase, tasks.NextTurn))
    if table.outcome is not None and not ended_by_a_rule(table, SCHEMA):
        ending = (table.outcome.clause, table.outcome.won)
        yield from unknown_values("outcome", [ending], _ENDINGS.items())
        if table.outcome.clause != _ending(table):
            yield fault("the outcome does not follow from the position")
    stack = beneath_looking(table)
    if any(isinstance(task, _ONLY_ON_TOP) for task in stack[1:]):
        yield fault("the tasks are out of order")
    if stack:
        yield from _in_first_task(table, stack[0])
    for task in table._tasks:
        if isinstance(task, Upcoming | Happen) and task.name == "trouble-placed":
            yield from unknown_values("the Trouble level", [task.detail], TROUBLE)
    yield from _in_attempt(table)


def _ending(table: Table) -> str | None:
    if table.photo == 0:
        return "bit.photo.gone"
    if table.turn <= len(table.rules.schedule(len(table.players))):
        return None
    return "bit.end.win" if table.in_love and table.delorean_ready else "bit.end.lose"


def _in_first_task(table: Table, task: object) -> Iterator[Worded]:
    held = [tile.id for tile in table.player.tiles]
    match task:
        case tasks.FirstStep() if not table.steps_left:
            yield fault("a move has begun, but has no steps")
        case tasks.DrawTrouble(level=level):
            yield from unknown_values("the Trouble level", [level], TROUBLE)
            if len(table.troubles) >= table.rules.settings.trouble_limit:
                yield fault(
                    "a Trouble Card is being drawn, so there must be room for it on the board"
                )
        case tasks.DrawTile(left=left, drawn=tiles):
            yield from out_of_range("the number of tiles to draw", left, 1, 20)
            yield from unknown_values("the tiles just drawn", tiles, held)
        case tasks.ShareTile(tiles=tiles):
            yield from unknown_values("the tiles to share", tiles, held)
        case tasks.GiveTile(tile=tile):
            yield from unknown_values("the tile to give", [tile], held)
        case tasks.PickPlace(mover="partner") if table._partner is None:
            yield fault("there is no partner to move")


def _in_attempt(table: Table) -> Iterator[Worded]:
    attempt, rules = table.attempt, table.rules
    stages = (tasks.Gathering, tasks.Rolling, tasks.ApplyResult, tasks.FinishAttempt)
    ahead = [type(task) for task in table._tasks if isinstance(task, stages)]
    in_air = [task.index for task in table._tasks if isinstance(task, tasks.RollDie)]
    if attempt is None:
        if ahead or in_air:
            yield fault("the tasks belong to an attempt, but there is none")
        return
    orders = [stages[1:2], stages[2:], stages[3:]] if attempt.rolled else [stages[:1]]
    unlanded = [index for index, die in enumerate(attempt.dice) if die.face is None]
    on_top = all(isinstance(task, tasks.RollDie) for task in table._tasks[: len(in_air)])
    is_whole = (
        in_air == unlanded if attempt.rolled else not in_air and len(unlanded) == len(attempt.dice)
    )
    if tuple(ahead) not in orders or not on_top or not is_whole:
        yield fault("the tasks do not match the attempt")
    yield from out_of_range("the number of dice", len(attempt.dice), 1, 16)
    for kind, dice in Counter(die.kind for die in attempt.dice).items():
        yield from out_of_range(say("the number of {kind} dice", kind=kind), dice, 1, 4)
    for die in attempt.dice:
        yield from out_of_range(
            "a die's extra Wilds", die.extra_wilds, 0, len(rules.tiles) + len(rules.items)
        )
    targets = {
        Challenge.PREPARE_DELOREAN: list(rules.parts),
        Challenge.OPPORTUNITY: list(rules.opportunities),
        Challenge.TROUBLE: list(rules.troubles),
    }
    yield from unknown_values(
        "the attempt's target", [attempt.target], targets.get(attempt.challenge, [None])
    )
