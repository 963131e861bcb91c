"""Judging a power, Item, offer or choice by trying it on the real rules."""

from typing import NamedTuple

from ...._api import apply, legal_actions
from ...._core.actions import Action
from ...._core.errors import RunawayError
from ...._core.pending import AwaitedCard, Choice
from ....back_in_time import State
from . import weights
from .outlook import Outlook
from .planning import Plan, plans, spare
from .position import Position, lending_price, position_of, standing
from .rolling import best_throw
from .searching import deepened

_BREADTH = 40
"""About how many ends of one action are looked at."""
_DEPTH = 30
_SAMPLES = 3
_TRIAL_WIDTH = 3


class Verdict(NamedTuple):
    worth: float
    state: State
    """Where the best choices lead."""
    plan: Plan | None


def _holdings(state: State, outlook: Outlook) -> float:
    quality, limit = outlook.box.quality, state.settings.tile_limit
    worth = 0.0
    for seat, player in enumerate(state.players):
        kept = sorted([quality[held.id] for held in player.tiles], reverse=True)[:limit]
        each_turn = weights.TILE * sum(kept) + weights.ITEM * len(player.items)
        worth += each_turn * outlook.own_turns[seat]
        worth += weights.READY_ITEM * sum([held.ready for held in player.items])
        if seat != state.active:
            worth += lending_price(outlook, seat) * sum([held.ready for held in player.tiles])
    return worth


def verdict(state: State, position: Position, deep: bool) -> Verdict:
    """The worth of a state, with what is left of the turn."""
    if state.outcome:
        return Verdict(weights.WIN if state.outcome.won else -weights.WIN, state, None)
    outlook = position.outlook
    worth = standing(outlook, position.progress) + _holdings(state, outlook)
    worth += outlook.parents(position.george, position.lorraine, position.biff)
    if state.attempt:
        worth += best_throw(state, position)[0] + spare(len(position.ready))
        return Verdict(worth, state, None)
    found = plans(position)
    if deep:
        found = deepened(position, found, _TRIAL_WIDTH)
    return (
        Verdict(worth + found[0].score, state, found[0]) if found else Verdict(worth, state, None)
    )


def tried(
    state: State, action: Action[State], deep: bool, breadth: int = _BREADTH, depth: int = _DEPTH
) -> Verdict:
    """Where an action leads, given the best choices and a few of the cards that may come up."""
    try:
        after = apply(state, action)
    except RunawayError:
        return Verdict(-weights.WIN, state, None)
    is_choice = isinstance(after.pending, Choice)
    if after.turn != state.turn or not (is_choice or isinstance(after.pending, AwaitedCard)):
        return verdict(after, position_of(after), deep)
    if not depth:
        return Verdict(-weights.WIN, after, None)
    options = legal_actions(after)
    if is_choice:
        options = options[:breadth]
    else:
        options = options[:: -(-len(options) // min(_SAMPLES, breadth))]
    share = max(1, breadth // len(options))
    ends = [tried(after, option, deep, share, depth - 1) for option in options]
    if is_choice:
        return max(ends, key=lambda end: end.worth)
    return ends[0]._replace(worth=sum(end.worth for end in ends) / len(ends))
