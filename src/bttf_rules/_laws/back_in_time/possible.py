"""Whether an effect has anything to work on, and who it can be used with."""

from ..._core.tasks import Effect, Trade
from ...back_in_time import _effects as fx
from ...back_in_time._state import State
from ...back_in_time._vocabulary import TOWN_SQUARE, TOWNSFOLK, Face
from .geometry import neighbors
from .requirements import can_attempt_remotely


def is_related(state: State, relation: str, seat: int) -> bool:
    here, there = state.players[state.active].location, state.players[seat].location
    return {
        "any": True,
        "same-location": there == here,
        "adjacent": there in neighbors(state, here),
    }[relation]


def where(state: State, name: str, partner: int | None) -> str:
    """The location of a mover or of the DeLorean. A location's own id stands for itself."""
    return {
        "george": state.george,
        "lorraine": state.lorraine,
        "biff": state.biff,
        "you": state.players[state.active].location,
        "partner": state.players[state.active if partner is None else partner].location,
        "delorean": state.rules.track.spots[state.delorean],
    }.get(name, name)


def has_work(state: State, effect: Effect, partner: int | None) -> bool:
    you, attempt = state.players[state.active], state.attempt
    match effect:
        case fx.StandUp():
            return state.biff_down
        case fx.GainPart(part):
            missing = set(state.rules.parts) - set(state.parts)
            return bool(missing) if part == "any" else part in missing
        case fx.Place(mover, at):
            there = where(state, at, partner)
            is_barred = mover in TOWNSFOLK and there == TOWN_SQUARE
            return there != where(state, mover, partner) and not is_barred
        case fx.Pull(mover):
            if mover in TOWNSFOLK and you.location == TOWN_SQUARE:
                return where(state, mover, partner) not in state.rules.board.square_links
            return where(state, mover, partner) != you.location
        case fx.GainItem(item):
            return all(held.id != item for player in state.players for held in player.items)
        case fx.Exhaust(price):
            return sum(held.ready for held in you.tiles) >= price
        case fx.Refresh():
            return not all(held.ready for held in you.tiles)
        case fx.RemoveCard(kind):
            return bool(state.trouble if kind is fx.CardKind.TROUBLE else state.opportunities)
        case fx.RemoteAttempt(challenge):
            return attempt is None and can_attempt_remotely(state, challenge)
        case fx.RerollBiffs():
            return attempt is not None and any(die.face is Face.BIFF for die in attempt.dice)
        case Trade(things):
            return partner is not None and any(
                getattr(player, things) for player in (you, state.players[partner])
            )
    return True
