"""Whether a stack of tasks, from a save or after `arrange`, is one that play could go on from."""

from collections.abc import Iterator

from .._engine.abilities import BEFORE
from .._engine.arranging import out_of_range, unknown_values
from .._engine.handlers import Draws
from .._engine.looking import MOST_LOOKED_AT, Keep, TurnUp
from .._engine.periods import HIGHEST_COUNT, Period
from .._engine.reviewing import Notice, Reaction
from .._engine.state import Cause, Table
from .._engine.tasks import (
    ActAs,
    Effect,
    Moment,
    PickPartner,
    Play,
    Played,
    Task,
    Tasks,
)
from .._engine.turn_order import NEXT_PLAYER, FindPlayer, PickPlayer
from .._engine.upcoming import LARGEST_AMOUNT, Happen, Upcoming
from .._text.clauses import all_clauses
from .._text.phrases import Worded, fault, say
from .rule_checks import check_effects
from .schema import Schema


def beneath_looking(table: Table) -> Tasks:
    """The stack, from the draw on if cards are being turned up for one."""
    is_looking = any(isinstance(task, TurnUp | Keep) for task in table._tasks[:1])
    return table._tasks[is_looking:]


def ended_by_a_rule(table: Table, schema: Schema) -> bool:
    """Whether the outcome is one that a card or house rule of this ruleset could have made."""
    rules, clause = table.rules, table.outcome and table.outcome.clause
    if clause == f"{schema.prefix}rule.outcome":
        return "outcome" in rules._decided
    return clause == f"{schema.prefix}effect.end" and (rules._can("win") or rules._can("lose"))


def in_stack(table: Table, schema: Schema, onward: tuple[type, ...]) -> Iterator[Worded]:
    """What is wrong with the shared tasks.

    The last task, and no other, is one of `onward`. The first of those is the start of a turn.
    """
    kinds = [type(task) for task in table._tasks]
    yield from _in_counts(table, kinds.count(Happen))
    if table.outcome is not None:
        if kinds or table._causes:
            yield fault("a finished game has nothing left to do")
        return
    if [kind in onward for kind in kinds] != [False] * (len(kinds) - 1) + [True]:
        yield fault("the tasks do not lead on to the rest of the game")
    if kinds.count(Played) != len(table._causes):
        yield fault("the tasks do not match the cards being played")
        return
    for count in (*table._rolls, *(pile._drawn for pile in table.piles)):
        yield from out_of_range("a count of rolls or draws", count, 0, 10**8)
    causes = list(table._causes)
    for cause in causes:
        yield from _in_cause(table, cause)
    happenings = kinds.count(Happen)
    for index, task in enumerate(table._tasks):
        happenings -= isinstance(task, Happen)
        effects: tuple[Effect, ...] = ()
        partner: int | None = None
        match task:
            case Played():
                causes.pop()
            case PickPartner(ability=ability):
                shared = [one.id for one in table.rules._abilities.values() if one.partner]
                yield from unknown_values("ability", [ability], shared)
            case Play(effects=effects, partner=partner):
                yield from _in_cause(table, Cause(task.cause, partner))
            case Reaction(rule=rule, effects=effects):
                yield from unknown_values("Python rule", [rule], table.rules._codes)
            case Effect():
                effects, partner = (task,), causes[-1].partner if causes else None
            case TurnUp() | Keep():
                yield from _in_looking(table, task, index)
            case FindPlayer() | PickPlayer() if kinds[index + 1 :] != [onward[0]]:
                yield fault("a player is picked only as a turn is about to start")
            case Moment(name=name) | Notice(name=name) if (
                name.startswith(BEFORE) and not happenings
            ):
                yield fault("nothing is about to happen")
            case _:
                yield from _in_task(table, schema, task)
        can_amend = happenings > 0 and (bool(causes) or not isinstance(task, Effect))
        found = check_effects(schema, table.rules, (), effects, partner is not None, can_amend)
        yield from (message for _, message in found)


def _in_task(table: Table, schema: Schema, task: Task) -> Iterator[Worded]:
    seats = range(len(table.players))
    match task:
        case Moment(name=name) | Notice(name=name):
            yield from unknown_values("moment", [name], table.rules._moments)
        case ActAs(seat=seat):
            yield from unknown_values("the seat to act", [seat], seats)
        case PickPlayer(seats=some):
            yield from unknown_values("the seats to pick from", some or [None], seats)
        case Upcoming(name=name, clause=clause) | Happen(name=name, clause=clause):
            yield from unknown_values("what is upcoming", [name], schema.upcoming)
            if clause is not None and clause not in all_clauses():
                yield fault("what is upcoming cites no clause")
            yield from out_of_range("its amount", getattr(task, "amount", 1), 1, LARGEST_AMOUNT)


def _in_looking(table: Table, task: TurnUp | Keep, index: int) -> Iterator[Worded]:
    draw = table._tasks[1] if index == 0 and table._tasks[1:] else task
    handler, owed = table._machine.handlers[type(draw)], getattr(task, "left", 0)
    if draw is task or not isinstance(handler, Draws) or isinstance(draw, TurnUp):
        yield fault("cards are turned up only for the next draw")
    elif task.pile not in table.rules.decks or handler.pile(table, draw) != task.pile:
        yield fault("the cards turned up are not from the pile of their draw")
    elif owed > table.pile(task.pile).size + len(table.pile(task.pile).discards):
        yield fault("{pile} has too few cards to turn up", pile=task.pile)
    yield from out_of_range("the cards to turn up", owed + len(task.cards), 2, MOST_LOOKED_AT)
    yield from out_of_range("those still to come", owed, isinstance(task, TurnUp), MOST_LOOKED_AT)


def _in_counts(table: Table, happenings: int) -> Iterator[Worded]:
    seats = range(len(table.players))
    if len(table._amounts) != happenings:
        yield fault("the amounts do not match what is about to happen")
    for amount in table._amounts:
        yield from out_of_range("an upcoming amount", amount, 0, LARGEST_AMOUNT)
    for tally in table._tallies:
        yield from out_of_range(
            say("the counter {name}", name=repr(tally.name)), tally.count, 0, HIGHEST_COUNT
        )
        owners = seats if tally.per is Period.PLAYER else [None]
        yield from unknown_values(
            say("the owner of {name}", name=repr(tally.name)), [tally.seat], owners
        )
    yield from unknown_values("played", table.played, seats)
    if len(table.played) >= len(seats) or (
        table.played and NEXT_PLAYER not in table.rules._decided
    ):
        yield fault(
            "`played` is kept only while a rule decides who plays next, and is never everyone"
        )


def _in_cause(table: Table, cause: Cause) -> Iterator[Worded]:
    if cause.partner is not None:
        is_own_turn = ActAs not in map(type, table._tasks)
        seats = [s for s in range(len(table.players)) if not (is_own_turn and s == table.active)]
        yield from unknown_values("partner", [cause.partner], seats)
