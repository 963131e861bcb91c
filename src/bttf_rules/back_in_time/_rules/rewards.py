"""Receiving Power Tiles and Items, and the effects that flip or trade them.

Rewards go to the active player (:clause:`bit.assist.reward`).
"""

from ..._engine.tasks import Tasks, Trade
from .. import _effects as effects
from .._state import Draft, Held, Table
from .._tasks import DrawTile, GiveTile, ShareTile
from .._vocabulary import TILES
from ..events import Gained, Given
from . import holdings


def tiles_effect(draft: Draft, effect: effects.Tiles) -> Tasks:
    """:clause:`bit.effect.draw`"""
    return (DrawTile(effect.tiles, share=bool(effect.give)),)


def tile_pile(table: Table, task: DrawTile) -> str:
    return TILES


def take_tile(draft: Draft, task: DrawTile, tile: str) -> Tasks:
    holdings.add(draft, draft.active, Held(tile, ready=False))
    draft.emit(Gained, "bit.reward.exhausted", draft.active, tile)
    drawn = (*task.drawn, tile)
    if task.left > 1:
        return (DrawTile(task.left - 1, task.share, drawn),)
    return (ShareTile(drawn),) if task.share else ()


def share_options(table: Table, task: ShareTile) -> tuple[str, ...]:
    return task.tiles if len(table.players) > 1 else ()


def share(draft: Draft, task: ShareTile, tile: str) -> Tasks:
    return (GiveTile(tile),)


def receivers(table: Table, task: GiveTile) -> list[str]:
    return [player.character for player in table.players if player is not table.player]


def give(draft: Draft, task: GiveTile, character: str) -> Tasks:
    _hand_over(draft, task.tile, draft.active, draft._seat_of(character), "bit.reward.gift")
    return ()


def _hand_over(draft: Draft, card: str, giver: int, receiver: int, clause: str) -> None:
    holdings.add(draft, receiver, holdings.remove(draft, card))
    draft.emit(Given, clause, card, giver, receiver)


def item_is_free(table: Table, effect: effects.GainItem) -> bool:
    """:clause:`bit.reward.unavailable`"""
    return holdings.find(table, effect.item) is None


def gain_item(draft: Draft, effect: effects.GainItem) -> Tasks:
    """There is no limit to Items (:clause:`bit.item.keep`)."""
    if item_is_free(draft, effect):
        ready = draft.rules.items[effect.item].is_passive
        holdings.add(draft, draft.active, Held(effect.item, ready))
        clause = "bit.item.passive" if ready else "bit.reward.exhausted"
        draft.emit(Gained, clause, draft.active, effect.item)
    return ()


def exhaust_options(table: Table, effect: effects.Exhaust) -> list[str]:
    return holdings.ready_tiles(table)


def can_exhaust(table: Table, effect: effects.Exhaust) -> bool:
    return len(holdings.ready_tiles(table)) >= effect.exhaust


def exhaust(draft: Draft, effect: effects.Exhaust, tile: str) -> Tasks:
    holdings.flip(draft, draft.active, tile, "bit.effect.exhaust")
    return (effects.Exhaust(effect.exhaust - 1),) if effect.exhaust > 1 else ()


def refresh_options(table: Table, effect: effects.Refresh) -> list[str]:
    return [held.id for held in table.player.tiles if not held.ready]


def refresh(draft: Draft, effect: effects.Refresh, tile: str) -> Tasks:
    holdings.flip(draft, draft.active, tile, "bit.effect.refresh", ready=True)
    return (effects.Refresh(effect.refresh - 1),) if effect.refresh > 1 else ()


def trade_options(table: Table, effect: Trade) -> list[str]:
    assert table._partner is not None  # A rules file cannot trade without a `with`.
    mine, theirs = (
        [held.id for held in (player.tiles if effect.trade == "tiles" else player.items)]
        for player in (table.player, table.players[table._partner])
    )
    return effect.options(mine, theirs)


def trade(draft: Draft, effect: Trade, option: str) -> Tasks:
    assert draft._partner is not None
    given, taken = effect.terms(option)
    for card in given:
        _hand_over(draft, card, draft.active, draft._partner, "bit.effect.trade")
    for card in taken:
        _hand_over(draft, card, draft._partner, draft.active, "bit.effect.trade")
    return ()
