"""A state cut down to what planning a turn needs."""

from typing import NamedTuple

from ..._engine.limits import allowance
from .. import Challenge, State, Waiver
from . import weights
from .dice import Dice, Ids
from .evaluation import Outlook, outlook_of


class Progress(NamedTuple):
    """What challenges change."""

    love: int
    shield: int
    """How many Biff symbols it takes to stand him up."""
    spot: int
    missing: Ids
    troubles: Ids
    tile_worth: float
    """What one more tile would be worth to the active player."""
    item_worth: float


class Terms(NamedTuple):
    """What the cards and house rules in force allow."""

    banned: Ids
    dice_limit: int
    move_bonus: int
    damage: int
    wild_kinds: Dice
    """The symbols that the active player's Items can turn into Wilds."""


class Situation(NamedTuple):
    outlook: Outlook
    terms: Terms
    progress: Progress
    me: int
    george: int
    lorraine: int
    biff: int
    steps: int
    ready: Ids
    helpers: tuple[tuple[int, Ids, float], ...]
    """Each other player's place, their ready tiles, and the price of borrowing one."""
    cards: Ids
    waived: Challenge | None

    def gap(self, george: int, lorraine: int) -> int:
        """Biff's steps to the nearer parent."""
        steps = self.outlook.town.ring[self.biff]
        return steps[george] if steps[george] < steps[lorraine] else steps[lorraine]


def situation_of(state: State) -> Situation:
    outlook, player, settings = outlook_of(state), state.player, state.settings
    number = outlook.town.number
    restricted = state._in_force.restricted
    banned = tuple([tag for tag in sorted(restricted) if allowance(state, tag) == 0])
    wilding = outlook.kit.wilding
    wild_kinds = [wilding[held.id] for held in player.items if held.ready and held.id in wilding]
    terms = Terms(
        banned,
        settings.dice_per_color,
        settings.move_bonus,
        settings.biff_damage,
        () if "modify" in banned or "use-item" in banned else tuple(wild_kinds),
    )
    turns = outlook.own_turns[state.active]
    share = 1 if len(player.tiles) < settings.tile_limit else weights.UPGRADE
    progress = Progress(
        state.love,
        state.biff_down + state.knockdown_tokens,
        state.delorean,
        tuple([part for part in outlook.town.parts if part not in state.parts]),
        state.troubles,
        weights.TILE * turns * share,
        weights.ITEM * turns,
    )
    helpers = [
        (
            number[other.location],
            tuple([held.id for held in other.tiles if held.ready]),
            weights.HELPERS_TILE if outlook.own_turns[seat] else 0.0,
        )
        for seat, other in enumerate(state.players)
        if seat != state.active and "assist" not in banned
    ]
    return Situation(
        outlook,
        terms,
        progress,
        number[player.location],
        number[state.george],
        number[state.lorraine],
        number[state.biff],
        state.steps_left,
        tuple([held.id for held in player.tiles if held.ready]),
        tuple(helpers),
        _within_reach(state, outlook) if outlook.town.casts else state.opportunities,
        state.pending.challenge if isinstance(state.pending, Waiver) else None,
    )


def _within_reach(state: State, outlook: Outlook) -> Ids:
    """The Opportunities, less those that wait for another player."""
    found = []
    for card in state.opportunities:
        place = state.rules.opportunities[card].location
        there = [one.id for one in state.players if one is state.player or one.location == place]
        if all(who in there for who in outlook.town.casts.get(card, ())):
            found.append(card)
    return tuple(found)
