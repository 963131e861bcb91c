"""Whether an effect has anything to work on, and who it can be used with."""

from ..._engine.tasks import Effect, Trade
from .. import effects as fx
from .._state import State
from .._vocabulary import TOWN_SQUARE, TOWNSFOLK
from ..components import ANY
from .board import here, missing_parts, neighbors, settings, where
from .dice import biff_dice
from .hands import holder
from .requirements import can_attempt_remotely


def is_related(state: State, relation: str, seat: int) -> bool:
    there = state.players[seat].location
    return {
        "any": True,
        "same-location": there == here(state),
        "adjacent": there in neighbors(state, here(state)),
    }[relation]


def refreshable(state: State, effect: fx.Refresh) -> list[str]:
    exhausted = [held.id for held in state.players[state.active].tiles if not held.ready]
    return [tile for tile in exhausted if tile in effect.among] if effect.among else exhausted


def _can_trade(state: State, effect: Trade, partner: int) -> bool:
    mine, theirs = (getattr(state.players[seat], effect.trade) for seat in (state.active, partner))
    ways = {None: mine or theirs, "give": mine, "take": theirs, "swap": mine and theirs}
    return bool(ways[effect.only])


def has_work(state: State, effect: Effect, partner: int | None) -> bool:
    you, attempt = state.players[state.active], state.attempt
    match effect:
        case fx.StandUp():
            return state.biff_down
        case fx.GainPart(part):
            missing = missing_parts(state)
            return bool(missing) if part == ANY else part in missing
        case fx.Place(mover, at):
            there = where(state, at, partner)
            is_barred = mover in TOWNSFOLK and there == TOWN_SQUARE
            return there != where(state, mover, partner) and not is_barred
        case fx.Pull(mover):
            if mover in TOWNSFOLK and you.location == TOWN_SQUARE:
                return where(state, mover, partner) not in state.rules.board.square_links
            return where(state, mover, partner) != you.location
        case fx.GainItem(item):
            return holder(state, item) is None
        case fx.Exhaust(price):
            return sum(held.ready for held in you.tiles) >= price
        case fx.Refresh():
            return bool(refreshable(state, effect))
        case fx.RemoveCard(which):
            return bool(state.trouble if which is fx.CardKind.TROUBLE else state.opportunities)
        case fx.RemoteAttempt(challenge):
            return attempt is None and can_attempt_remotely(state, challenge)
        case fx.RerollBiffs():
            return attempt is not None and bool(biff_dice(attempt))
        case fx.AddSymbol() | fx.Convert():
            return attempt is not None
        case fx.AddDie(kind):
            alike = [die for die in attempt.dice if die.kind is kind] if attempt else None
            return alike is not None and len(alike) < settings(state).dice_per_color
        case fx.Steps(steps):
            return state.steps_left >= -steps
        case Trade():
            return partner is not None and _can_trade(state, effect, partner)
    return True
