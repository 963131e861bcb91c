"""The limit on Power Tiles, and the Backpack that raises it."""

from collections.abc import Iterator

from ..._laws.step import Cases, Step, require
from .._actions import Discard, UseItem
from .._state import Discarding, Player, State
from .._tasks import DiscardDown, DrawTile
from .._vocabulary import TILES
from . import BOOK
from .board import is_free_to_act, settings


def _excess(state: State) -> int:
    return len(state.players[state.active].tiles) - settings(state).tile_limit


def _asks_for_just_the_excess(step: Step[State]) -> int:
    excess = _excess(step.before)
    if excess > 0:
        require(step.before.pending == Discarding(excess), f"{excess} tiles should be discarded")
    else:
        require(step.action is None, "a tile was discarded within the limit")
    return excess


@BOOK.probe(Discard)
def everyones_tiles(state: State) -> Iterator[Discard]:
    if isinstance(state.pending, Discarding):
        for player in state.players:
            yield from (Discard(held.id) for held in player.tiles + player.items)


@BOOK.restriction("bit.tile.limit", on=Discard, refuses=["not one of your tiles"])
def any_of_your_own_tiles_may_go(state: State, action: Discard) -> str | None:
    own = [held.id for held in state.players[state.active].tiles]
    return None if action.tile in own else "not one of your tiles"


@BOOK.change("bit.tile.limit", "under", "at the limit", "over", on=DiscardDown)
def tiles_over_the_limit_are_discarded(step: Step[State]) -> Cases:
    excess, seat = _asks_for_just_the_excess(step), step.before.active
    if excess <= 0:
        yield "under" if excess else "at the limit"
        return
    kept = tuple(held for held in step.before.players[seat].tiles if held.id != step.action.tile)
    step.sets_player(seat, tiles=kept)
    require(step.stays or excess == 1, "play goes on over the limit")
    yield "over"


@BOOK.restriction("bit.tile.limit-timing", on=Discard, refuses=["within the limit", "over it"])
def no_tile_is_discarded_during_the_turn(state: State, action: Discard) -> str | None:
    if not is_free_to_act(state):
        return None
    return "over it" if _excess(state) > 0 else "within the limit"


@BOOK.change("bit.tile.limit-timing", "a new tile takes you over it", on=DrawTile)
def going_over_the_limit_sets_nothing_off(step: Step[State]) -> Cases:
    old, new = (one.players[one.active].tiles for one in (step.before, step.after))
    if new != old and _excess(step.after) > 0:
        require(DiscardDown() not in step.follow, "the discard waits for the end of the turn")
        require(new[:-1] == old, "the other tiles stay as they were")
        if not all(held.ready for held in old):
            yield "a new tile takes you over it"


@BOOK.change("bit.tile.discards", "a starter", "another tile", on=Discard)
def only_starters_leave_the_game(step: Step[State]) -> Cases:
    tile = step.action.tile
    is_starter = step.before.rules.tiles[tile].starter is not None
    step.discards(TILES, *([] if is_starter else [tile]))
    yield "a starter" if is_starter else "another tile"


def _backpacks(state: State, player: Player) -> list[str]:
    cards = [state.rules.items[held.id] for held in player.items]
    return [card.id for card in cards if card.clause == "bit.item.backpack" and card.adjust]


@BOOK.change("bit.item.backpack", "room to spare", "still too many", "another's", on=DiscardDown)
def the_backpack_raises_its_holders_limit(step: Step[State]) -> Cases:
    state, excess = step.before, _asks_for_just_the_excess(step)
    player = state.players[state.active]
    if len(player.tiles) <= state.rules.settings.tile_limit:
        return
    if _backpacks(state, player):
        yield "still too many" if excess > 0 else "room to spare"
    elif any(_backpacks(state, other) for other in state.players):
        yield "another's"


@BOOK.invariant("bit.item.backpack", "never exhausted")
def the_backpack_is_always_ready(state: State) -> Cases:
    for player in state.players:
        for held in player.items:
            if held.id in _backpacks(state, player):
                require(held.ready, f"{held.id} is exhausted")
                yield "never exhausted"


@BOOK.restriction("bit.item.backpack", on=UseItem, refuses=["it needs no action"])
def the_backpack_is_never_used(state: State, action: UseItem) -> str | None:
    is_backpack = action.item in _backpacks(state, state.players[state.active])
    return "it needs no action" if is_backpack else None
