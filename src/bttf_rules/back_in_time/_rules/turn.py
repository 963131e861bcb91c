"""The end of your turn."""

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.tasks import Moment, Tasks
from ..._engine.verbs import Verb
from .._actions import Discard, EndTurn
from .._state import Discarding, Draft, Held, Table
from .._tasks import DiscardDown, NextTurn, RefreshAll
from .._vocabulary import TILES
from ..events import CardDiscarded, Flipped
from . import holdings

_END_TURN = (EndTurn(),)
_AFTER_ACTIONS = (Moment("turn-end"), RefreshAll(), DiscardDown(), NextTurn())
_discard = cached(Discard)


def _end_turn(draft: Draft, action: EndTurn) -> Tasks:
    """:clause:`bit.turn.end`, :clause:`bit.turn.end-explicit`"""
    draft.steps_left = 0
    return _AFTER_ACTIONS


def refresh_all(draft: Draft, task: RefreshAll) -> Tasks:
    seat, player = draft.active, draft.player
    draft.set_tiles(seat, _refreshed(draft, player.tiles))
    if player.items:
        draft.set_items(seat, _refreshed(draft, player.items))
    if player.power_used:
        draft.set_power_used(seat, False)
    return ()


def _refreshed(draft: Draft, cards: tuple[Held, ...]) -> tuple[Held, ...]:
    fresh = []
    for held in cards:
        if not held.ready:
            draft.emit(Flipped, "bit.turn.refresh", draft.active, held.id, True)
        fresh.append(held if held.ready else holdings.lying(held.id, True))
    return tuple(fresh)


def excess(table: Table, task: DiscardDown) -> Discarding | None:
    """The limit is a setting, which an Item may raise (:clause:`bit.item.backpack`)."""
    over = len(table.player.tiles) - table.settings.tile_limit
    return Discarding(over) if over > 0 else None


def _discards(table: Table) -> list[Discard]:
    return [_discard(held.id) for held in table.player.tiles]


def _discard_refusal(table: Table, action: Discard) -> Refusal | None:
    if any(held.id == action.tile for held in table.player.tiles):
        return None
    seat = table.active
    return refuse("bit.tile.limit", "{seat} does not hold {card}", seat=seat, card=action.tile)


def _discard_tile(draft: Draft, action: Discard) -> Tasks:
    holdings.remove(draft, action.tile)
    if draft.rules.tiles[action.tile].starter is None:
        draft.discard(TILES, action.tile)
    draft.emit(CardDiscarded, "bit.tile.discards", action.tile)
    return ()


END_TURN = Verb(EndTurn, lambda _: _END_TURN, _end_turn)
DISCARD = Verb(Discard, _discards, _discard_tile, refusal=_discard_refusal)
