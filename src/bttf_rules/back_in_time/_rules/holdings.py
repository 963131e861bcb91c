"""Who holds which Power Tiles and Items, and which of them are ready."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import replaced
from .._pieces import Held, Player
from ..events import Flipped

if TYPE_CHECKING:
    from .._state import Draft, Table

lying = cached(Held)


def find(table: Table, card: str) -> tuple[int, Held] | None:
    """The seat that holds a tile or Item, and how it lies."""
    for seat, player in enumerate(table.players):
        for held in player.tiles + player.items:
            if held.id == card:
                return seat, held
    return None


def owner(table: Table, card: str) -> int:
    for held in table.players[table.active].tiles:
        if held.id == card:
            return table.active
    found = find(table, card)
    assert found is not None  # Asked only of actions that are legal.
    return found[0]


def own_tile_refusal(table: Table, tile: str) -> Refusal | None:
    """Why the active player cannot exhaust this tile."""
    for held in table.players[table.active].tiles:
        if held.id == tile:
            return None if held.ready else _exhausted(tile)
    return refuse("bit.action.exhaust", "{seat} does not hold {card}", seat=table.active, card=tile)


def _exhausted(card: str) -> Refusal:
    return refuse("bit.action.exhaust", "{card} is exhausted", card=card)


def present(table: Table) -> list[Player]:
    """The active player, and those who are there to assist.

    They need have no turn left to play (:clause:`bit.assist.after-last-turn`).
    """
    here, found = table.players[table.active].location, []
    for player in table.players:
        if player.location == here:
            found.append(player)
    return found


def within_reach(table: Table) -> list[str]:
    """The ready tiles and Items of everyone at the active player's location."""
    return [held.id for one in present(table) for held in one.tiles + one.items if held.ready]


def lending_refusal(table: Table, card: str) -> Refusal | None:
    """Why this tile or Item, the active player's or a helper's, cannot serve the attempt."""
    found = find(table, card)
    if found is None:
        return refuse("bit.action.exhaust", "nobody holds {card}", card=card)
    seat, held = found
    if table.players[seat].location != table.player.location:
        return refuse("bit.assist.location", "{seat} is not here to assist", seat=seat)
    return None if held.ready else _exhausted(card)


def assist_tag(table: Table, card: str) -> tuple[str, ...]:
    found = find(table, card)
    return ("assist",) if found and found[0] != table.active else ()


def flip(draft: Draft, seat: int, card: str, clause: str, *, ready: bool = False) -> None:
    """Exhaust a tile or Item, or refresh it."""
    player = draft.players[seat]
    draft.emit(Flipped, clause, seat, card, ready)
    for index, held in enumerate(player.tiles):
        if held.id == card:
            return draft.set_tiles(seat, replaced(player.tiles, index, lying(card, ready)))
    items = [lying(card, ready) if held.id == card else held for held in player.items]
    draft.set_items(seat, tuple(items))


def add(draft: Draft, seat: int, new: Held) -> None:
    player = draft.players[seat]
    if new.id in draft.rules.tiles:
        draft.set_tiles(seat, (*player.tiles, new))
    else:
        draft.set_items(seat, (*player.items, new))


def remove(draft: Draft, card: str) -> Held:
    found = find(draft, card)
    assert found is not None  # Options are made from what the players hold.
    seat, gone = found
    player = draft.players[seat]
    tiles = tuple(held for held in player.tiles if held is not gone)
    items = tuple(held for held in player.items if held is not gone)
    draft.set_tiles(seat, tiles)
    draft.set_items(seat, items)
    return gone
