"""Which rule carries out each task, and which actions each phase admits."""

from .._engine.handlers import Asks, Does, Draws, Handler, Rolls
from .._engine.looking import looking_handlers
from .._engine.machine import Citations, Machine
from .._engine.phases import Waits
from .._engine.playing import ACT_AS, handler_of, shared_handlers
from .._engine.refusal import refuse
from .._engine.reviewing import REVIEW_HANDLERS
from .._engine.turn_order import turn_order_handlers
from .._engine.upcoming import upcoming_handlers
from . import _actions as actions
from . import _tasks as tasks
from . import effects
from ._rules import (
    biff,
    cards,
    challenges,
    delorean,
    dice,
    gathering,
    love,
    modifiers,
    movers,
    moving,
    powers,
    reviewing,
    rewards,
    tracker,
    turn,
)
from ._state import Draft, State, Table
from ._vocabulary import MOVEMENT, TILES

_PHASES = [
    # :clause:`bit.action.phase`
    Waits(
        tasks.ActionPhase,
        [
            moving.WALK,
            moving.MOVE,
            gathering.ATTEMPT,
            powers.USE_POWER,
            powers.USE_ITEM,
            powers.USE_RULE,
            turn.END_TURN,
        ],
        closed_by=(actions.EndTurn,),
    ),
    Waits(
        tasks.FirstStep,
        [moving.WALK],
        closed_by=(actions.Walk,),
        busy=refuse("bit.move.at-least-one", "take a step first"),
    ),
    Waits(
        tasks.Gathering,
        [dice.ROLL, gathering.ADD_DICE, *powers.MID_ROLL],
        closed_by=(actions.Roll,),
        busy=refuse("bit.challenge.closed", "the attempt must be played to its end first"),
        early=dict.fromkeys(
            (actions.Reroll, actions.Modify, actions.Resolve),
            refuse("bit.dice.roll", "roll the dice first"),
        ),
    ),
    Waits(
        tasks.Rolling,
        [dice.RESOLVE, dice.REROLL, modifiers.MODIFY, *powers.MID_ROLL, powers.USE_RULE],
        closed_by=(actions.Resolve,),
        busy=refuse("bit.challenge.closed", "the attempt must be played to its end first"),
        early=dict.fromkeys(
            (actions.AddDice, actions.Roll), refuse("bit.dice.roll", "the dice are already rolled")
        ),
    ),
    Waits(
        effects.RemoteAttempt,
        [gathering.ATTEMPT],
        closed_by=(actions.Attempt,),
        pending=gathering.waiver,
        busy=refuse("bit.effect.attempt", "make the attempt first"),
    ),
    Waits(
        tasks.DiscardDown,
        [turn.DISCARD],
        closed_by=(),
        pending=turn.excess,
        busy=refuse("bit.tile.limit", "discard down to the tile limit first"),
    ),
]

_STEPS: list[Handler] = [
    Does(tasks.StartTurn, tracker.start_turn),
    Does(tasks.CheckLove, love.check_love),
    Does(tasks.BiffSymbol, biff.resolve_symbol),
    Rolls(tasks.RollDie, dice.awaited_die, dice.land),
    Does(tasks.ApplyResult, challenges.apply_result),
    Does(tasks.DiscardCard, cards.discard_card),
    Does(tasks.FinishAttempt, dice.finish_attempt),
    Does(tasks.RefreshAll, turn.refresh_all),
    Does(tasks.NextTurn, tracker.next_turn),
]

_RESHUFFLE = "bit.game.reshuffle"
_DRAWS: list[Handler] = [
    Draws(tasks.DrawMovement, MOVEMENT, tracker.play_movement_card, empty=_RESHUFFLE),
    Draws(tasks.DrawOpportunity, cards.opportunity_pile, cards.place_opportunity, empty=_RESHUFFLE),
    Draws(tasks.DrawTrouble, cards.trouble_pile, cards.place_trouble, empty=_RESHUFFLE),
    Draws(tasks.DrawTile, TILES, rewards.take_tile, empty="bit.tile.discards"),
]

# A remote attempt waits for an action, so it is among the phases.
_EVERY_EFFECT = [handler_of(one) for one in effects.EFFECTS if one is not effects.RemoteAttempt]
_RARE = [handler.task for handler in _EVERY_EFFECT].index(effects.AddSymbol)
*_EFFECTS, _EITHER, _MANUAL = _EVERY_EFFECT[:_RARE]

_CHOICES: list[Handler] = [
    Asks(tasks.ShareTile, "tile", rewards.share_options, rewards.share, "bit.reward.gift"),
    Asks(tasks.GiveTile, "player", rewards.receivers, rewards.give, "bit.reward.gift"),
    Asks(tasks.PickPlace, "location", movers.place_options, movers.place_at, "bit.effect.place"),
    Asks(tasks.PickPart, "part", delorean.part_options, delorean.pick_part, "bit.effect.part"),
    Asks(
        tasks.PickOpportunity,
        "card",
        cards.opportunity_options,
        cards.pick_opportunity,
        "bit.effect.remove",
    ),
]

_NO_ATTEMPT = refuse("bit.challenge.declare", "no challenge is being attempted")
_NOT_NOW = refuse("bit.turn.phases", "this is done in the Action Phase")

MACHINE = Machine(
    table=Table,
    state=State,
    draft=Draft,
    answers=(actions.Rolled, actions.Drawn, actions.Choose),
    actions={
        **dict.fromkeys((actions.Move, actions.Walk, actions.Attempt), _NOT_NOW),
        **dict.fromkeys((actions.AddDice, actions.Roll, actions.Reroll), _NO_ATTEMPT),
        **dict.fromkeys((actions.Modify, actions.Resolve), _NO_ATTEMPT),
        **dict.fromkeys((actions.UsePower, actions.UseItem, actions.UseRule), _NOT_NOW),
        actions.Discard: refuse("bit.tile.limit-timing", "no tile has to be discarded now"),
        actions.EndTurn: _NOT_NOW,
    },
    # Their order is also that of the tasks in an RL observation.
    handlers=[
        *_PHASES,
        *_STEPS,
        *_DRAWS,
        *_EFFECTS,
        *_CHOICES,
        *shared_handlers(partner="bit.rule.partner"),
        _EITHER,
        _MANUAL,
    ],
    extras=[
        *_EVERY_EFFECT[_RARE:],
        Asks(
            tasks.PickTrouble,
            "card",
            cards.trouble_options,
            cards.pick_trouble,
            "bit.effect.remove",
        ),
        ACT_AS,
        *REVIEW_HANDLERS,
        *upcoming_handlers(reviewing.WAYS),
        *looking_handlers("bit.rule.draw"),
        *turn_order_handlers(tracker.next_player, "bit.rule.next-player"),
    ],
    review=reviewing.REVIEW,
    cites=Citations(
        actions="bit.rule.actions",
        over="bit.end.over",
        faces="bit.dice.faces",
        piles="bit.game.piles",
        choice="bit.game.choices",
        trigger="bit.rule.trigger",
        ban="bit.rule.ban",
        limit="bit.rule.limit",
        offer="bit.rule.offer",
        condition="bit.rule.condition",
        futile="bit.rule.futile",
        must="bit.rule.must",
    ),
)
"""Bans are checked ahead of everything that permits (:clause:`bit.game.card-beats-rule`)."""
