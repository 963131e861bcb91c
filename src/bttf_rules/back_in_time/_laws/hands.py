"""The laws' own reading of who holds what, and of what a tile can give."""

from collections.abc import Iterable

from ..._laws.step import Step
from .._state import Held, State
from .._vocabulary import Kind
from ..components import ANY, ItemCard, Tile
from .board import here


def holder(state: State, card: str) -> int | None:
    """The seat that holds a tile or Item."""
    for seat, player in enumerate(state.players):
        if any(held.id == card for held in player.tiles + player.items):
            return seat
    return None


def helper(state: State, card: str) -> int | None:
    """The seat that holds a tile or Item, unless it is the active player's."""
    seat = holder(state, card)
    return None if seat == state.active else seat


def is_ready(state: State, card: str) -> bool:
    return any(Held(card, True) in player.tiles + player.items for player in state.players)


def is_here(state: State, seat: int) -> bool:
    """Whether a player is in the active player's location."""
    return state.players[seat].location == here(state)


def printed(state: State, card: str) -> Tile | ItemCard | None:
    return state.rules.tiles.get(card) or state.rules.items.get(card)


def dice_shown(state: State, card: str) -> list[tuple[Kind, ...]]:
    """Each set of dice that a tile can give. Anything else gives none."""
    shown = state.rules.tiles[card].dice if card in state.rules.tiles else ()
    if ANY in shown:
        return [(kind,) for kind in Kind]
    kinds = tuple(sorted(map(Kind, shown)))
    return sorted({kinds, kinds[:1], kinds[1:]} - {()})


def turned(cards: Iterable[Held], card: str, *, ready: bool) -> tuple[Held, ...]:
    return tuple(Held(card, ready) if held.id == card else held for held in cards)


def exhausts(step: Step[State], card: str) -> None:
    """The step must turn this tile or Item face down, and leave its holder everything else."""
    for seat, player in enumerate(step.before.players):
        if seat == holder(step.before, card):
            tiles, items = (turned(c, card, ready=False) for c in (player.tiles, player.items))
            step.sets_player(seat, tiles=tiles, items=items)
