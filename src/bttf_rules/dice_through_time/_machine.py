"""Which rule carries out each task, and which actions each step admits."""

from collections.abc import Callable
from typing import Any

from .._engine.handlers import Asks, Does, Draws, Handler, Rolls
from .._engine.looking import looking_handlers
from .._engine.machine import Citations, Machine
from .._engine.phases import Waits
from .._engine.playing import ACT_AS, handler_of, shared_handlers
from .._engine.refusal import refuse
from .._engine.reviewing import REVIEW_HANDLERS
from .._engine.tasks import Tasks
from .._engine.turn_order import turn_order_handlers
from .._engine.upcoming import upcoming_handlers
from . import _actions as actions
from . import _tasks as tasks
from ._rules import (
    biff,
    clearing,
    costs,
    dice,
    event_cards,
    items,
    moving,
    offers,
    outatime,
    paradoxes,
    payment,
    reviewing,
    rippling,
    rounds,
)
from ._state import Draft, State, Table
from ._vocabulary import EINSTEIN, EVENTS
from .effects import EFFECTS, Free

_ONCE_PAID: dict[type, Callable[[Draft, Any], Tasks]] = {
    actions.Walk: moving.walk,
    actions.Drive: moving.drive,
    actions.TimeTravel: moving.time_travel,
    actions.MoveBiff: biff.move_biff,
    actions.Reroll: dice.reroll,
    actions.RemoveParadoxes: paradoxes.remove_paradoxes,
    actions.Clear: clearing.clear,
    actions.ReturnItem: items.give_back,
    actions.UseRule: offers.use_rule,
}


def _perform(draft: Draft, task: tasks.Perform) -> Tasks:
    return _ONCE_PAID[type(task.action)](draft, task.action)


TURN_VERBS = [
    *(items.RETURN_ITEM, clearing.CLEAR, moving.WALK, moving.DRIVE, moving.TIME_TRAVEL),
    *(biff.MOVE_BIFF, paradoxes.REMOVE_PARADOXES, dice.REROLL, rippling.RIPPLE),
    *(offers.USE_RULE, rounds.END_TURN),
]

_PHASES = [
    Waits(tasks.Turn, TURN_VERBS, closed_by=(actions.EndTurn,), prepare=costs.before_action),
    Waits(
        tasks.Payment,
        [payment.PAY],
        closed_by=(actions.Pay,),
        pending=payment.before_paying,
        busy=refuse("dtt.action.pay", "finish paying first"),
    ),
    Waits(
        tasks.Reclaiming,
        [rippling.RECLAIM, rippling.FINISH_RECLAIMING],
        closed_by=(actions.FinishReclaiming,),
        pending=lambda _, task: task,
        busy=refuse("dtt.round.steps", "the dice have not been rolled yet"),
    ),
]

_STEPS: list[Handler] = [
    Does(tasks.StartRound, rounds.start_round),
    Does(tasks.EndBatch, event_cards.end_batch),
    Does(tasks.OfferReclaim, rippling.offer_reclaim),
    Does(tasks.RollAll, rounds.roll_all),
    Rolls(tasks.RollDie, rounds.awaited_die, rounds.land),
    Does(tasks.StartTurn, rounds.start_turn),
    Does(tasks.Perform, _perform),
    Does(tasks.FinishTurn, rounds.finish_turn),
    Does(tasks.AdvanceOutatime, outatime.advance),
    Does(tasks.AddParadoxes, paradoxes.add_paradoxes),
    Does(tasks.PassMarker, rounds.pass_marker),
]

_DRAWS: list[Handler] = [
    # An empty deck is made anew from its discards (:clause:`dtt.event.shortage`).
    Draws(tasks.DrawEvent, EVENTS, event_cards.reveal, empty="dtt.event.reshuffle"),
    Draws(tasks.DrawItem, items.item_pile, items.take_item, empty="dtt.item.draw"),
    Draws(tasks.DrawEinstein, EINSTEIN, items.take_token, empty="dtt.einstein.empty"),
]

_RARE = EFFECTS.index(Free)
*_EFFECTS, _EITHER, _MANUAL = map(handler_of, EFFECTS[:_RARE])

_CHOICES: list[Handler] = [
    Asks(tasks.LoseEinstein, "face", items.token_options, items.lose_token, "dtt.effect.einstein"),
    Asks(tasks.PickColumn, "space", moving.column_options, moving.place_at, "dtt.effect.place"),
]

_NOT_NOW = refuse("dtt.round.steps", "this is done on a player's turn")
_TOO_LATE = refuse("dtt.reclaim.window", "dice are taken back only just before the roll")

MACHINE = Machine(
    table=Table,
    state=State,
    draft=Draft,
    answers=(actions.Rolled, actions.Drawn, actions.Choose),
    actions={
        **{verb.action: _NOT_NOW for verb in TURN_VERBS},
        actions.Pay: refuse("dtt.action.pay", "nothing is being paid for"),
        actions.Reclaim: _TOO_LATE,
        actions.FinishReclaiming: _TOO_LATE,
    },
    # Their order is also that of the tasks in an RL observation.
    handlers=[
        *_PHASES,
        *_STEPS,
        *_DRAWS,
        *_EFFECTS,
        *_CHOICES,
        *shared_handlers(partner="dtt.rule.partner"),
        _EITHER,
        _MANUAL,
    ],
    extras=[
        *map(handler_of, EFFECTS[_RARE:]),
        ACT_AS,
        *REVIEW_HANDLERS,
        *upcoming_handlers(reviewing.WAYS),
        *looking_handlers("dtt.rule.draw"),
        *turn_order_handlers(rounds.next_player, "dtt.rule.next-player"),
    ],
    review=reviewing.REVIEW,
    cites=Citations(
        actions="dtt.rule.actions",
        over="dtt.end.over",
        faces="dtt.roll.faces",
        piles="dtt.game.piles",
        choice="dtt.special.choices",
        trigger="dtt.rule.trigger",
        ban="dtt.rule.ban",
        limit="dtt.rule.limit",
        offer="dtt.rule.offer",
        condition="dtt.rule.condition",
        futile="dtt.rule.futile",
        must="dtt.rule.must",
    ),
)
