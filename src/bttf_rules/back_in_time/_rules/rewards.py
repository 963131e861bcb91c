"""Receiving Power Tiles and Items, and the effects that flip or trade them.

Rewards go to the active player (:clause:`bit.assist.reward`).
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._engine import tasks
from ..._engine.fields import ONE_OR_MANY, Between, Id
from ..._engine.tasks import Effect, Exchange, Question, References, Tasks, Times
from ..._text.phrases import N_, Phrase, Worded, count, fault, say
from .._pieces import Held
from .._tasks import DrawTile, GiveTile, ShareTile
from ..events import Gained, Given
from . import holdings

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, Table


def _tiles(n: int) -> Phrase:
    return count(n, "{n} Power Tile", "{n} Power Tiles")


@frozen
class Tiles(Effect):
    """Draw Power Tiles. `give = 1` goes with `tiles = 2`, and gives one of them away.

    With `ready = true` they arrive face up.
    """

    clause, _governing = "bit.effect.draw", "bit.opportunity.result"
    _personal = True
    tiles: Times
    give: Annotated[int, Between(0, 1)] = 0
    ready: bool = False

    def problems(self) -> list[Worded]:
        return [fault("`give = 1` goes with `tiles = 2`")] if self.give and self.tiles != 2 else []

    def phrase(self) -> Phrase:
        template = N_("draw {tiles} and give one away") if self.give else N_("draw {tiles}")
        tiles = _tiles(self.tiles)
        return say(template, tiles=say("{tiles} face up", tiles=tiles) if self.ready else tiles)

    def _run(self, draft: Draft) -> Tasks:
        return (DrawTile(self.tiles, share=bool(self.give), ready=self.ready),)


def take_tile(draft: Draft, task: DrawTile, tile: str) -> Tasks:
    holdings.add(draft, draft.active, Held(tile, ready=task.ready))
    clause = Tiles.clause if task.ready else "bit.reward.exhausted"
    draft.emit(Gained, clause, draft.active, tile)
    drawn = (*task.drawn, tile)
    if task.left > 1:
        return (DrawTile(task.left - 1, task.share, drawn, task.ready),)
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


@frozen
class GainItem(Effect):
    """Gain the Item with this id, unless somebody holds it."""

    clause, _governing = "bit.reward.unavailable", "bit.item.keep"
    sentence = N_("gain the Item “{item}”")
    _personal = True
    item: Id

    def _references(self, rules: Ruleset) -> References:
        return {"item": (rules.items, say("is not an Item"))}

    def _is_possible(self, table: Table) -> bool:
        return holdings.find(table, self.item) is None

    def _run(self, draft: Draft) -> Tasks:
        """There is no limit to Items (:clause:`bit.item.keep`)."""
        if self._is_possible(draft):
            ready = draft.rules.items[self.item].is_passive
            holdings.add(draft, draft.active, Held(self.item, ready))
            clause = "bit.item.passive" if ready else "bit.reward.exhausted"
            draft.emit(Gained, clause, draft.active, self.item)
        return ()


@frozen
class Exhaust(Question):
    """Exhaust so many of your Power Tiles."""

    clause, _governing, _about = "bit.effect.exhaust", "bit.action.exhaust", "tile"
    _personal = True
    exhaust: Times

    def phrase(self) -> Phrase:
        return say("exhaust {tiles}", tiles=_tiles(self.exhaust))

    def _is_possible(self, table: Table) -> bool:
        return len(self._options(table)) >= self.exhaust

    def _options(self, table: Table) -> list[str]:
        return [held.id for held in table.player.tiles if held.ready]

    def _take(self, draft: Draft, tile: str) -> Tasks:
        holdings.flip(draft, draft.active, tile, self.clause)
        return (Exhaust(self.exhaust - 1),) if self.exhaust > 1 else ()


@frozen
class Refresh(Question):
    """Refresh so many of your Power Tiles. With `among`, only the tiles with those ids will do."""

    clause, _governing, _about = "bit.effect.refresh", "bit.turn.refresh", "tile"
    _personal = True
    refresh: Times
    among: Annotated[tuple[Id, ...], ONE_OR_MANY] = ()

    def phrase(self) -> Phrase:
        template = N_("refresh {tiles} from among {card}") if self.among else N_("refresh {tiles}")
        return say(template, tiles=_tiles(self.refresh), card=self.among)

    def _references(self, rules: Ruleset) -> References:
        return {"among": (rules.tiles, say("is not a Power Tile"))}

    def _options(self, table: Table) -> list[str]:
        down = [held.id for held in table.player.tiles if not held.ready]
        return [tile for tile in down if tile in self.among or not self.among]

    def _take(self, draft: Draft, tile: str) -> Tasks:
        holdings.flip(draft, draft.active, tile, self.clause, ready=True)
        return (Refresh(self.refresh - 1, self.among),) if self.refresh > 1 else ()


@frozen
class Trade(tasks.Trade):
    """Trade "tiles" or "items" with the partner: give one, take one, or swap one for one.

    `only` allows just one of the three.
    """

    clause, _governing = "bit.effect.trade", "bit.item.keep"

    def _references(self, rules: Ruleset) -> References:
        return {"trade": (("tiles", "items"), say("cannot be traded"))}

    def _options(self, table: Table) -> list[Exchange]:
        mine, theirs = (
            [held.id for held in (player.tiles if self.trade == "tiles" else player.items)]
            for player in (table.player, table.players[table._seat_for("partner")])
        )
        return self._exchanges(mine, theirs)

    def _take(self, draft: Draft, exchange: Exchange) -> Tasks:
        for card, giver, receiver in exchange._passes(draft.active, draft._seat_for("partner")):
            _hand_over(draft, card, giver, receiver, self.clause)
        return ()
