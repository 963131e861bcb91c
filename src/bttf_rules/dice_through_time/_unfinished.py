"""Whether what is half resolved in a position of Dice Through Time fits the rest of it."""

from collections import Counter
from collections.abc import Iterator

from .._engine.arranging import out_of_range, unknown_values
from .._engine.turn_order import PickPlayer
from .._engine.upcoming import Happen, Upcoming
from .._engine.verbs import Gate
from .._formats.stack_checks import ended_by_a_rule, in_stack
from .._text.phrases import Worded, fault
from . import _tasks as tasks
from ._actions import Clear, Costly, Payable, RemoveParadoxes, Reroll, UseRule
from ._machine import MACHINE, TURN_VERBS
from ._rules import costs
from ._rules.clearing import stack_refusal
from ._rules.paradoxes import missing_token
from ._rules.payment import wild_in
from ._rules.prices import icons_here
from ._schema import SCHEMA
from ._state import Table
from ._vocabulary import ANY_FACE, Face

_ENDINGS = {"dtt.end.win": True, "dtt.end.loss": False}
_BEFORE_ROLL = (tasks.OfferReclaim, tasks.RollAll)
_IN_TURN = (tasks.Turn, tasks.FinishTurn)
_ONWARD = (tasks.StartTurn, tasks.StartRound, *_BEFORE_ROLL, *_IN_TURN, tasks.PassMarker)


def unfinished_mistakes(table: Table) -> Iterator[Worded]:
    yield from in_stack(table, SCHEMA, _ONWARD)
    if table.outcome is not None and not ended_by_a_rule(table, SCHEMA):
        ending = (table.outcome.clause, table.outcome.won)
        yield from unknown_values("outcome", [ending], _ENDINGS.items())
        is_late = table.outatime >= table.rules.settings.game_over
        if not (table.items_to_return == 0 if table.outcome.won else is_late):
            yield fault("the outcome does not follow from the position")
    yield from _in_phase(table)
    for index, task in enumerate(table._tasks):
        match task:
            case tasks.Perform():
                yield fault("an action is carried out as soon as it is paid for")
            case tasks.Payment() | tasks.PickColumn() if index:
                yield fault("the tasks are out of order")
            case tasks.Payment():
                yield from _in_payment(table, task)
            case tasks.PickColumn(mover=mover, year=year):
                yield from unknown_values("year", [year], table.rules.years)
                if mover == "partner" and table._partner is None:
                    yield fault("there is no partner to move")
            case (
                tasks.AddParadoxes(year=year)
                | Upcoming(name="paradox-added", detail=year)
                | Happen(name="paradox-added", detail=year)
            ):
                yield from unknown_values("year", [year], table.rules.years)
            case PickPlayer(seats=seats) if set(seats) & set(table.played):
                yield fault("nobody plays twice in a round [dtt.rule.next-player]")
            case tasks.RollDie(seat=seat):
                yield from out_of_range("a die's seat", seat, 0, len(table.players) - 1)
            case tasks.OfferReclaim(offset=offset):
                yield from out_of_range("the next to reclaim", offset, 0, len(table.players))


def _in_phase(table: Table) -> Iterator[Worded]:
    """The last task tells the step of the round, and some things belong to only one step."""
    if not table._tasks:
        return
    kinds, last = [type(task) for task in table._tasks], table._tasks[-1]
    has_dice = tasks.RollDie in kinds or any(player.dice for player in table.players)
    if has_dice and isinstance(last, _BEFORE_ROLL):
        yield fault("nobody has dice in hand before the roll [dtt.roll.which-dice]")
    if any(die.fresh for die in table.ripples) and not isinstance(last, _IN_TURN):
        yield fault("a rippled die is fresh only until the end of the turn")
    if tasks.Reclaiming in kinds and kinds[kinds.index(tasks.Reclaiming) + 1 :] != [
        tasks.OfferReclaim
    ]:
        yield fault("dice are taken back only just before the roll [dtt.reclaim.window]")
    if tasks.Payment in kinds and not isinstance(last, tasks.Turn):
        yield fault("an action is paid for only during a turn")
    if table.set_aside and tasks.EndBatch not in kinds:
        yield fault("Events are set aside only while a batch is revealed [dtt.event.batch]")


def _in_payment(table: Table, owed: tasks.Payment) -> Iterator[Worded]:
    action, allowances = owed.action, (owed.fusions, owed.tokens, owed.ripples)
    verb = next((verb for verb in TURN_VERBS if verb.action is type(action)), None)
    reserved = action.faces if isinstance(action, Reroll) else ()
    trial = MACHINE.thaw(table)
    trial.update_abilities()
    is_printed = "cost" not in table.rules._decided and not isinstance(action, UseRule)
    instead: dict[type, Gate] = {Clear: stack_refusal}
    if not is_printed and trial._in_force.conditional:
        # What has been paid so far may have changed how many tokens are due.
        instead[RemoveParadoxes] = missing_token
    refusal = instead.get(type(action), verb.refusal if verb else None)
    is_priced = isinstance(action, Costly if is_printed else Payable)
    is_overdrawn = any(left is not None and left < 0 for left in allowances)
    if verb is None or not is_priced or not owed.icons or is_overdrawn:
        yield fault("the payment is not one that an action opens")
    elif wrong := list(unknown_values("the icons to pay", owed.icons, (*Face, ANY_FACE))):
        yield from wrong
    elif isinstance(action, Reroll) and (
        not reserved or Counter(reserved) - Counter(table.player.dice)
    ):
        yield fault("the dice being rerolled must be in the player's hand")
    elif isinstance(action, UseRule) and action.rule not in trial._in_force.offers:
        yield fault("`{action}` is being paid for, but nothing offers it", action=str(action))
    elif not isinstance(action, Reroll | UseRule) and (
        (verb.gate and verb.gate(trial)) or (refusal and refusal(trial, action))
    ):
        yield fault("`{action}` is being paid for, but could not be done", action=str(action))
    elif is_printed and type(action) is Clear and Counter(owed.icons) - Counter(icons_here(table)):
        yield fault("the icons being paid are not those of the Events here")
    elif is_printed and not isinstance(action, Clear) and len(owed.icons) > 1:
        yield fault("`{action}` costs one icon", action=str(action))
    elif (
        not costs.purse(trial, allowances, owed.reach)
        .setting_aside(reserved)
        .can_pay(owed.icons, wild=wild_in(owed))
    ):
        yield fault("the payment under way could not be finished [dtt.action.pay]")
