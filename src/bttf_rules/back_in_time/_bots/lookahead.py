"""Judging a power, Item, offer or choice by trying it on the real rules."""

from math import ceil
from typing import NamedTuple

from ..._engine.actions import Action
from ..._engine.calls import apply, legal_actions
from ..._engine.pending import AwaitedCard, Choice
from ..._text.errors import RunawayError
from .. import State
from ..effects import Pull
from . import weights
from .plans import Plan, plans, spare
from .rerolls import best_throw
from .situation import Situation, situation_of
from .stakes import standing
from .turn_search import searched

BREADTH = 40
"""About how many ends of one action are looked at."""
_DEPTH = 30
_SAMPLES = 3
_TRIAL_ERRANDS = 3


class Appraisal(NamedTuple):
    worth: float
    state: State
    """Where the best choices lead."""
    plan: Plan | None


def _holdings(state: State, situation: Situation) -> float:
    outlook, limit = situation.outlook, state.settings.tile_limit
    quality, worth = outlook.kit.quality, 0.0
    for player, turns in zip(state.players, outlook.own_turns, strict=True):
        tiles = [quality[held.id] for held in player.tiles]
        kept = sorted(tiles, reverse=True)[:limit] if len(tiles) > limit else tiles
        worth += turns * weights.TILE * sum(kept)
        for held in player.items:
            worth += turns * weights.ITEM + weights.READY_ITEM * held.ready
    for _, lendable, price in situation.helpers:
        worth += price * len(lendable)
    return worth


def appraised(state: State, situation: Situation, deep: bool) -> Appraisal:
    """The worth of a state, with what is left of the turn."""
    if state.outcome:
        return Appraisal(weights.WIN if state.outcome.won else -weights.WIN, state, None)
    outlook = situation.outlook
    worth = standing(outlook, situation.progress) + _holdings(state, situation)
    worth += outlook.parents(situation.george, situation.lorraine, situation.biff)
    if state.attempt:
        worth += best_throw(state, situation)[0] + spare(len(situation.ready))
        return Appraisal(worth, state, None)
    found = searched(situation, _TRIAL_ERRANDS, 1) if deep else plans(situation)
    if not found:
        return Appraisal(worth, state, None)
    return Appraisal(worth + found[0].score, state, found[0])


def spaced(options: tuple[Action[State], ...], most: int) -> tuple[Action[State], ...]:
    """No more than `most` options, evenly spread."""
    return options[:: ceil(len(options) / most)]


def tried(
    state: State, action: Action[State], deep: bool, breadth: int = BREADTH, depth: int = _DEPTH
) -> Appraisal:
    """Where an action leads, given the best choices and a few of the cards that may come up."""
    try:
        after = apply(state, action)
    except RunawayError:
        return Appraisal(-weights.WIN, state, None)
    is_choice = isinstance(after.pending, Choice)
    if after.turn != state.turn or not (is_choice or isinstance(after.pending, AwaitedCard)):
        return appraised(after, situation_of(after), deep)
    if not depth:
        return Appraisal(-weights.WIN, after, None)
    options = legal_actions(after)
    if isinstance(after.pending, Choice):
        # To save time, the default bot weighs a pull by its full length alone.
        is_hasty = not deep and isinstance(after.pending._question, Pull)
        options = options[-1:] if is_hasty else spaced(options, breadth)
    else:
        options = spaced(options, min(_SAMPLES, breadth))
    share = max(1, breadth // len(options))
    ends = [tried(after, option, deep, share, depth - 1) for option in options]
    if is_choice:
        return max(ends, key=lambda end: end.worth)
    return ends[0]._replace(worth=sum(end.worth for end in ends) / len(ends))
