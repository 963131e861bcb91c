"""Which rule carries out each task, and which actions each phase admits."""

from .._engine.handlers import Asks, Does, Draws, Rolls
from .._engine.machine import Citations, Machine
from .._engine.phases import Waits
from .._engine.playing import shared_handlers
from .._engine.refusal import refuse
from .._engine.tasks import Trade
from . import _actions as actions
from . import _effects as effects
from . import _tasks as tasks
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
    rewards,
    tracker,
    turn,
)
from ._state import Draft, State, Table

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

_STEPS = [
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
_DRAWS = [
    Draws(tasks.DrawMovement, tracker.movement_pile, tracker.play_movement_card, empty=_RESHUFFLE),
    Draws(tasks.DrawOpportunity, cards.opportunity_pile, cards.place_opportunity, empty=_RESHUFFLE),
    Draws(tasks.DrawTrouble, cards.trouble_pile, cards.place_trouble, empty=_RESHUFFLE),
    Draws(tasks.DrawTile, rewards.tile_pile, rewards.take_tile, empty="bit.tile.discards"),
]

_EFFECTS = [
    Does(effects.Love, love.love_effect),
    Does(effects.Photo, love.photo_effect),
    Does(effects.LoveChecks, love.love_checks),
    Does(effects.BiffSymbols, biff.symbols_effect),
    Does(effects.KnockDown, biff.knock_down_effect),
    Does(effects.StandUp, biff.stand_up_effect, biff.is_down),
    Does(effects.Delorean, delorean.delorean_effect),
    Does(effects.GainPart, delorean.part_effect, delorean.can_gain_part),
    Does(effects.Rotate, movers.rotate),
    Does(effects.Place, movers.place, movers.can_place),
    Does(effects.Tiles, rewards.tiles_effect),
    Does(effects.GainItem, rewards.gain_item, rewards.item_is_free),
    Does(effects.MovementCards, tracker.movement_cards),
    Does(effects.NewTrouble, cards.new_trouble),
    Does(effects.RemoveCard, cards.remove_effect, cards.can_remove),
]

_CHOICES = [
    Asks(effects.Pull, "location", movers.pull_options, movers.pull, "bit.power.toward"),
    Asks(effects.Push, "location", movers.push_options, movers.push, "bit.effect.push"),
    Asks(effects.Refresh, "tile", rewards.refresh_options, rewards.refresh, "bit.effect.refresh"),
    Asks(Trade, "trade", rewards.trade_options, rewards.trade, "bit.effect.trade"),
    Asks(
        effects.Exhaust,
        "tile",
        rewards.exhaust_options,
        rewards.exhaust,
        "bit.effect.exhaust",
        possible=rewards.can_exhaust,
    ),
    Asks(
        effects.RerollBiffs,
        "dice",
        modifiers.biff_dice_options,
        modifiers.reroll_biffs,
        "bit.modify.reroll-all-choice",
    ),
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
    handlers=[
        *_PHASES,
        *_STEPS,
        *_DRAWS,
        *_EFFECTS,
        *_CHOICES,
        *shared_handlers(
            either="bit.effect.either", manual="bit.effect.manual", partner="bit.rule.partner"
        ),
    ],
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
    ),
)
"""Bans are checked ahead of everything that permits (:clause:`bit.game.card-beats-rule`)."""
