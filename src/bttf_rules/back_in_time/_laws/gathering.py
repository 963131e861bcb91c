"""Spending tiles, and gathering the dice of an attempt with or without help."""

from collections.abc import Iterator

from attrs import evolve

from ..._engine.calls import actor, legal_actions
from ..._laws.in_force import forbidding, waits_in
from ..._laws.step import Cases, Step, require
from .._actions import AddDice, Attempt, Modify, Move, Reroll, Resolve, Roll
from .._state import Die, OpenAttempt, State
from .._tasks import Gathering, Rolling
from .._vocabulary import Kind
from ..components import ANY
from . import BOOK
from .board import settings
from .dice import attempt_of
from .hands import dice_shown, exhausts, helper, holder, is_here, is_ready
from .requirements import doubtful_dice, is_put_off
from .turn import columns

Spending = Move | Attempt | AddDice | Modify
_SPENDING = (Move, Attempt, AddDice, Modify)


def _spent(action: Spending) -> str:
    return action.source if isinstance(action, Modify) else action.tile


@BOOK.probe(AddDice)
def more_dice(state: State) -> Iterator[AddDice]:
    if not waits_in(state, Gathering):
        yield from (AddDice(t.id, (Kind.LOVE,)) for t in state.players[state.active].tiles[:1])
        return
    for seat, player in enumerate(state.players):
        for tile in player.tiles if is_here(state, seat) else ():
            yield from (AddDice(tile.id, dice) for dice in dice_shown(state, tile.id))
    yield from (AddDice(tile, dice) for tile, dice in doubtful_dice(state))


@BOOK.restriction("bit.action.exhaust", on=_SPENDING, refuses=["not held", "exhausted"])
def only_a_ready_tile_in_hand_is_used(state: State, action: Spending) -> str | None:
    card = _spent(action)
    own = [tile.id for tile in state.players[state.active].tiles]
    if holder(state, card) is None or (isinstance(action, Move | Attempt) and card not in own):
        return "not held"
    return None if is_ready(state, card) else "exhausted"


@BOOK.change("bit.action.exhaust", "for movement", "for dice", "for a modifier", on=_SPENDING)
def using_a_tile_exhausts_all_of_it(step: Step[State]) -> Cases:
    exhausts(step, _spent(step.action))
    if isinstance(step.action, Attempt | AddDice):
        yield "for dice"
    else:
        yield "for movement" if isinstance(step.action, Move) else "for a modifier"


@BOOK.change("bit.challenge.declare", "declared", on=Attempt)
def an_attempt_opens_on_what_was_named(step: Step[State]) -> Cases:
    action = step.action
    step.sets(attempt=OpenAttempt(action.challenge, action.target, tuple(map(Die, action.dice))))
    step.then(Gathering())
    yield "declared"


@BOOK.restriction(
    "bit.dice.pool",
    on=(Attempt, AddDice),
    refuses=["not shown"],
    allows=["a set color", "any color", "one of a pair", "both of a pair"],
)
def a_tile_gives_the_dice_it_shows(state: State, action: Attempt | AddDice) -> str | None:
    if not action.dice:
        return None
    if action.dice not in dice_shown(state, action.tile):
        return "not shown"
    shown = state.rules.tiles[action.tile].dice
    if len(shown) == 1:
        return "any color" if ANY in shown else "a set color"
    return "one of a pair" if len(action.dice) == 1 else "both of a pair"


@BOOK.change("bit.dice.pool", "added", on=AddDice)
def added_dice_join_the_attempt(step: Step[State]) -> Cases:
    attempt = attempt_of(step.before)
    step.sets(attempt=evolve(attempt, dice=(*attempt.dice, *map(Die, step.action.dice))))
    require(step.stays, "more dice may still be added")
    yield "added"


@BOOK.restriction(
    "bit.dice.at-least-one", on=(Attempt, AddDice), refuses=["no die", "a helper opens"]
)
def an_attempt_opens_with_a_die_of_your_own(state: State, action: Attempt | AddDice) -> str | None:
    if isinstance(action, Attempt) and helper(state, action.tile) is not None:
        return "a helper opens"
    return None if action.dice else "no die"


def _gives_any_color(state: State, action: Attempt | AddDice) -> bool:
    tile = state.rules.tiles.get(action.tile)
    return tile is not None and ANY in tile.dice and len(action.dice) == 1


@BOOK.restriction(
    "bit.dice.color-limit",
    on=(Attempt, AddDice),
    refuses=["over", "over with a helper's", "over with any color"],
    allows=["at the limit"],
)
def dice_of_one_color_are_limited(state: State, action: Attempt | AddDice) -> str | None:
    gathered = [die.kind for die in state.attempt.dice] if state.attempt else []
    most = max(map([*gathered, *action.dice].count, action.dice), default=0)
    limit = settings(state).dice_per_color
    if most > limit and _gives_any_color(state, action):
        return "over with any color"
    if most > limit:
        return "over" if helper(state, action.tile) is None else "over with a helper's"
    return "at the limit" if most == limit else None


@BOOK.restriction(
    "bit.assist.location", on=(AddDice, Modify), refuses=["elsewhere"], allows=["together"]
)
def only_players_in_your_location_assist(state: State, action: AddDice | Modify) -> str | None:
    seat = helper(state, _spent(action))
    if seat is None:
        return None
    return "together" if is_here(state, seat) else "elsewhere"


@BOOK.restriction(
    "bit.assist.after-last-turn", on=(AddDice, Modify), allows=["with dice", "with a modifier"]
)
def a_helper_needs_no_turn_to_come(state: State, action: AddDice | Modify) -> str | None:
    seat = helper(state, _spent(action))
    if seat is None:
        return None
    next_turn = state.turn + (seat - state.active) % len(state.players)
    if next_turn <= len(columns(state)):
        return None
    return "with dice" if isinstance(action, AddDice) else "with a modifier"


@BOOK.change("bit.assist.dice", "a helper adds dice", on=AddDice)
def a_helper_pays_for_their_own_dice(step: Step[State]) -> Cases:
    before = step.before
    if helper(before, step.action.tile) is not None:
        require(attempt_of(before).dice, "the active player has no die in the attempt")
        exhausts(step, step.action.tile)
        step.sets_player(before.active, tiles=before.players[before.active].tiles)
        yield "a helper adds dice"


@BOOK.invariant("bit.assist.decisions", "a helper's tile", "rolling", "rerolling", "stopping")
def helpers_decide_only_about_what_is_theirs(state: State) -> Cases:
    if not waits_in(state, Gathering, Rolling):
        return
    legal = legal_actions(state)
    closing, tag = (Resolve(), "resolve") if attempt_of(state).rolled else (Roll(), "roll")
    is_barred = forbidding(state, [tag]) or is_put_off(state, closing)
    require(closing in legal or is_barred, f"`{closing}` waits for nobody")
    own = {Roll: "rolling", Reroll: "rerolling", Resolve: "stopping"}
    for action in legal:
        seat = helper(state, _spent(action)) if isinstance(action, AddDice | Modify) else None
        decider = state.active if seat is None else seat
        require(actor(state, action) == decider, f"seat {decider} decides on `{action}`")
        if seat is not None:
            yield "a helper's tile"
        yield from (case for kind, case in own.items() if isinstance(action, kind))
