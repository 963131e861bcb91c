"""Gaining, turning and trading tiles and Items."""

from operator import attrgetter

from ..._engine.tasks import Task
from ..._laws.step import Cases, Step, minus, require
from ..._laws.trading import traded
from .._actions import Modify, UseItem
from .._state import Held, State
from .._tasks import DrawTile, GiveTile, RefreshAll, ShareTile
from .._vocabulary import TILES
from ..effects import Exhaust, GainItem, Refresh, Tiles, Trade
from . import BOOK
from .effect_targets import refreshable
from .hands import holder, is_ready, turned


@BOOK.change("bit.effect.draw", "tiles", "ready tiles", on=Tiles)
def tiles_are_drawn_one_at_a_time(step: Step[State]) -> Cases:
    step.then(DrawTile(step.task.tiles, share=bool(step.task.give), ready=step.task.ready))
    yield "ready tiles" if step.task.ready else "tiles"


@BOOK.change("bit.reward.exhausted", "a tile", "one of several tiles", on=DrawTile)
def a_new_tile_arrives_face_down(step: Step[State]) -> Cases:
    if not (tile := step.drawn(TILES)):
        return
    task, seat = step.task, step.before.active
    step.sets_player(seat, tiles=(*step.before.players[seat].tiles, Held(tile, task.ready)))
    so_far = (*task.drawn, tile)
    if task.left > 1:
        step.then(DrawTile(task.left - 1, task.share, so_far, task.ready))
    else:
        step.then(*([ShareTile(so_far)] if task.share else []))
    if not task.ready:
        yield "one of several tiles" if task.drawn else "a tile"


def _gains_its_item(step: Step[State], *, ready: bool) -> bool:
    """An Item that is free, and works by itself if `ready`, must arrive so. Whether it is one."""
    before, item = step.before, step.before.rules.items[step.task.item]
    works_by_itself = item.offer is None and item.modifier is None
    if holder(before, item.id) is not None or works_by_itself != ready:
        return False
    held = (*before.players[before.active].items, Held(item.id, ready))
    step.sets_player(before.active, items=held)
    return True


@BOOK.change("bit.reward.exhausted", "an Item", on=GainItem)
def a_new_item_arrives_face_down(step: Step[State]) -> Cases:
    if _gains_its_item(step, ready=False):
        yield "an Item"


@BOOK.change("bit.item.passive", "the Backpack arrives", "another arrives", on=GainItem)
def an_item_that_works_by_itself_arrives_face_up(step: Step[State]) -> Cases:
    if _gains_its_item(step, ready=True):
        is_backpack = step.before.rules.items[step.task.item].clause == "bit.item.backpack"
        yield "the Backpack arrives" if is_backpack else "another arrives"


@BOOK.change("bit.reward.unavailable", "the Item is held", on=GainItem)
def an_item_that_someone_holds_is_skipped(step: Step[State]) -> Cases:
    if holder(step.before, step.task.item) is not None:
        step.sets(players=step.before.players)
        yield "the Item is held"


@BOOK.change("bit.reward.unavailable", "no tile", "only one to share", on=DrawTile)
def tiles_that_cannot_be_drawn_are_skipped(step: Step[State]) -> Cases:
    if not step.drawn(TILES) and not step.is_reshuffle(TILES):
        step.sets(players=step.before.players)
        step.then()
        yield "only one to share" if step.task.share and step.task.drawn else "no tile"


@BOOK.change("bit.reward.gift", "a tile is picked", "nobody to give to", on=ShareTile)
def either_new_tile_may_be_given_away(step: Step[State]) -> Cases:
    if tile := step.chosen(step.task.tiles if len(step.before.players) > 1 else ()):
        step.then(GiveTile(tile))
    yield "a tile is picked" if tile else "nobody to give to"


@BOOK.change("bit.reward.gift", "given here", "given afar", on=GiveTile)
def any_other_player_may_get_the_tile(step: Step[State]) -> Cases:
    before, you = step.before, step.before.players[step.before.active]
    gift = Held(step.task.tile, is_ready(before, step.task.tile))
    others = {p.character: seat for seat, p in enumerate(before.players) if p is not you}
    seat = others[step.chosen(others) or ""]
    step.sets_player(before.active, tiles=minus(you.tiles, gift))
    step.sets_player(seat, tiles=(*before.players[seat].tiles, gift))
    yield "given here" if before.players[seat].location == you.location else "given afar"


@BOOK.change("bit.reward.gift", "refreshed as this turn ends", on=RefreshAll)
def no_new_tile_of_yours_waits_for_a_later_turn(step: Step[State]) -> Cases:
    old, new = (one.players[one.active].tiles for one in (step.before, step.after))
    require(all(held.ready for held in new), "a tile stays exhausted")
    if old and not old[-1].ready:
        yield "refreshed as this turn ends"


@BOOK.change("bit.assist.reward", "a tile", "a tile to share", "an Item", on=(DrawTile, GainItem))
def a_reward_goes_to_the_active_player_alone(step: Step[State]) -> Cases:
    before, you = step.before, step.before.players[step.before.active]
    if before.attempt is None or step.after.players == before.players:
        return
    for old, new in zip(before.players, step.after.players, strict=True):
        require(old is you or old == new, f"{old.character} shared in the reward")
        if old is not you and old.location == you.location:
            if isinstance(step.task, GainItem):
                yield "an Item"
            else:
                yield "a tile to share" if step.task.share else "a tile"


@BOOK.change("bit.item.keep", "used", "used on a roll", "one more", on=(UseItem, Modify, GainItem))
def no_item_is_lost_by_using_or_gaining_one(step: Step[State]) -> Cases:
    for seat, (old, new) in enumerate(zip(step.before.players, step.after.players, strict=True)):
        lost = [item.id for item in old.items if holder(step.after, item.id) != seat]
        require(not lost, f"{old.character} should keep {lost}")
        if old.items and new.items != old.items:
            if isinstance(step.task, GainItem):
                yield "one more"
            else:
                yield "used" if isinstance(step.action, UseItem) else "used on a roll"


def _turns_a_tile(step: Step[State], options: list[str], rest: list[Task], *, ready: bool) -> str:
    tiles = step.before.players[step.before.active].tiles
    tile = step.chosen(options)
    if tile is None:
        return "none to turn"
    step.sets_player(step.before.active, tiles=turned(tiles, tile, ready=ready))
    step.then(*rest)
    return "more to come" if rest else "the last"


@BOOK.change("bit.effect.exhaust", "the last", "more to come", "none to turn", on=Exhaust)
def a_card_exhausts_ready_tiles_of_your_choice(step: Step[State]) -> Cases:
    left = step.task.exhaust - 1
    ready = [held.id for held in step.before.players[step.before.active].tiles if held.ready]
    yield _turns_a_tile(step, ready, [Exhaust(left)] if left else [], ready=False)


@BOOK.change(
    "bit.effect.refresh",
    "the last",
    "more to come",
    "none to turn",
    "only some will do",
    on=Refresh,
)
def a_card_refreshes_exhausted_tiles_of_your_choice(step: Step[State]) -> Cases:
    left, options = step.task.refresh - 1, refreshable(step.before, step.task)
    yield _turns_a_tile(step, options, [Refresh(left, step.task.among)] if left else [], ready=True)
    if options and options != refreshable(step.before, Refresh(1)):
        yield "only some will do"


@BOOK.change("bit.effect.trade", "give", "take", "swap", "one way only", on=Trade)
def a_trade_gives_takes_or_swaps_one_thing_as_it_lies(step: Step[State]) -> Cases:
    if how := traded(step, attrgetter("id")):
        yield how
        if step.task.only:
            yield "one way only"
