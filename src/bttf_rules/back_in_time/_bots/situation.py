"""A state cut down to what planning a turn needs."""

from typing import NamedTuple

from ..._engine.in_force import InForce
from ..._engine.supposing import allowance
from .. import Challenge, State
from .dice import Dice
from .pools import Hand
from .town import Town

_BY_ITEMS = frozenset(("modify", "use-item"))
"""Where a rule names one of these, no plan counts on an Item."""
Ids = tuple[str, ...]
Helpers = tuple[tuple[int, Hand, str, int], ...]
"""Each other player's place, ready tiles, character and seat from the active one."""


class Progress(NamedTuple):
    """What challenges change, and what decides which of them are open."""

    love: int
    """From the meter's lowest value."""
    shield: int
    """How many Biff symbols it takes to stand him up."""
    photo: int
    spot: int
    parts: Ids
    troubles: Ids
    cards: Ids
    tiles: int
    """How many the active player has."""
    wild_kinds: Dice
    """The symbols that their Items can turn into Wilds."""
    allowances: tuple[tuple[str, int], ...]
    """How many more times each action that is banned or limited may be taken."""


class Situation(NamedTuple):
    me: int
    george: int
    lorraine: int
    biff: int
    steps: int
    hand: Hand
    helpers: Helpers
    character: str
    waived: Challenge | None


def progress_of(town: Town, state: State, force: InForce) -> Progress:
    player, wilding = state.players[state.active], town.wilding
    if wilding and not _BY_ITEMS.isdisjoint(force.restricted + force.moments):
        wilding = {}
    left = [(tag, allowance(state, tag)) for tag in force.restricted]
    return Progress(
        state.love - town.rules.settings.love_min,
        state.biff_down + state.knockdown_tokens,
        state.photo,
        state.delorean,
        state.parts,
        state.troubles,
        state.opportunities,
        len(player.tiles),
        tuple([wilding[one.id] for one in player.items if one.ready and one.id in wilding]),
        tuple([(tag, times) for tag, times in left if times is not None]) if left else (),
    )
