"""Which actions belong to which part of a turn."""

from collections.abc import Iterator

from ..._engine.actions import Action
from ..._engine.calls import actor, legal_actions
from ..._engine.tasks import Moment
from ..._laws.in_force import waits_in
from ..._laws.step import Cases, Step, require
from .. import _actions as act
from .._state import Discarding, State, Waiver
from .._tasks import ActionPhase, FirstStep, Gathering, Rolling
from .._vocabulary import Challenge, Face, Kind
from . import BOOK
from .board import is_free_to_act, neighbors

ANSWERS = (act.Rolled, act.Drawn, act.Choose)
ON_THE_DICE = (act.AddDice, act.Roll, act.Reroll, act.Modify, act.Resolve)
_USES = (act.UsePower, act.UseItem, act.UseRule)
DEEDS = (act.Move, act.Walk, act.Attempt, *_USES, act.Discard, act.EndTurn, *ON_THE_DICE)
ACTIONS = (*DEEDS, *ANSWERS)


@BOOK.probe(ACTIONS)
def one_action_of_each_kind(state: State) -> Iterator[Action[State]]:
    """Each as near to legal as is cheap, so that its timing is what is wrong with it."""
    player = state.players[state.active]
    tile = next((held.id for held in player.tiles if held.ready), "nothing")
    item = player.items[0].id if player.items else "nothing"
    dice, rule = (Kind.COURAGE,), min(state.rules.house_rules, default="nothing")
    yield from (act.Move(tile), act.Discard(tile), act.Walk(min(neighbors(state, player.location))))
    yield from (act.Attempt(Challenge.FIGHT_BIFF, tile, dice), act.AddDice(tile, dice), act.Roll())
    yield from (act.Reroll((0,)), act.Modify(tile), act.Resolve(), act.UseItem(item))
    yield from (act.UsePower(), act.UseRule(rule), act.EndTurn())
    yield from (act.Rolled(Face.WILD), act.Drawn("nothing"), act.Choose("nothing"))


@BOOK.restriction("bit.challenge.declare", on=ON_THE_DICE, refuses=["no attempt is open"])
def dice_need_an_attempt(state: State, action: object) -> str | None:
    return "no attempt is open" if is_free_to_act(state) else None


@BOOK.restriction(
    "bit.challenge.closed",
    on=(act.Move, act.Walk, act.Attempt, act.Discard, act.EndTurn, act.UseRule),
    refuses=["before the roll", "after the roll"],
)
def an_attempt_is_played_through(state: State, action: object) -> str | None:
    if waits_in(state, Gathering):
        return "before the roll"
    if waits_in(state, Rolling) and not isinstance(action, act.UseRule):
        return "after the roll"
    return None


@BOOK.restriction("bit.dice.roll", on=ON_THE_DICE, refuses=["not yet rolled", "already rolled"])
def the_first_roll_divides_an_attempt(state: State, action: object) -> str | None:
    if isinstance(action, act.AddDice | act.Roll):
        return "already rolled" if waits_in(state, Rolling) else None
    return "not yet rolled" if waits_in(state, Gathering) else None


@BOOK.restriction("bit.move.at-least-one", on=DEEDS, refuses=["no step yet"], allows=["a step"])
def a_move_begins_with_a_step(state: State, action: object) -> str | None:
    if not waits_in(state, FirstStep):
        return None
    return "a step" if isinstance(action, act.Walk) else "no step yet"


@BOOK.restriction("bit.tile.limit", on=DEEDS, refuses=["playing on while over the limit"])
def discards_come_before_play_goes_on(state: State, action: object) -> str | None:
    if isinstance(state.pending, Discarding) and not isinstance(action, act.Discard):
        return "playing on while over the limit"
    return None


@BOOK.restriction("bit.effect.attempt", on=DEEDS, refuses=["anything but that attempt"])
def an_attempt_from_afar_comes_next(state: State, action: object) -> str | None:
    if not isinstance(state.pending, Waiver):
        return None
    is_that = isinstance(action, act.Attempt) and action.challenge == state.pending.challenge
    return None if is_that else "anything but that attempt"


@BOOK.invariant("bit.turn.phases", "Turn Tracker Phase", "Action Phase")
def nobody_acts_until_the_icons_are_resolved(state: State) -> Cases:
    if any(isinstance(task, Moment) and task.name == "action-phase" for task in state._tasks):
        # Only a card or house rule that calls for an attempt can open one this early.
        if state.attempt is None and not isinstance(state.pending, Waiver):
            early = [action for action in legal_actions(state) if not isinstance(action, ANSWERS)]
            require(not early, f"{early} is legal in the Turn Tracker Phase")
            yield "Turn Tracker Phase"
    elif is_free_to_act(state):
        require(state._tasks == (ActionPhase(),), f"{state._tasks[1:]} is still unresolved")
        yield "Action Phase"


@BOOK.invariant("bit.action.phase", "the active player acts", "a helper acts")
def others_act_only_by_assisting(state: State) -> Cases:
    if state.pending is not None:
        return
    for action in legal_actions(state):
        if actor(state, action) != state.active:
            require(isinstance(action, act.AddDice | act.Modify), f"`{action}` is another player's")
            yield "a helper acts"
        elif is_free_to_act(state):
            yield "the active player acts"


@BOOK.change("bit.turn.end-explicit", "tiles are left", "no tile is left", on=ActionPhase)
def only_ending_the_turn_ends_it(step: Step[State]) -> Cases:
    require(step.action is not None, "the Action Phase went by without an action")
    if not isinstance(step.action, act.EndTurn):
        require(step.stays, f"`{step.action}` ended the Action Phase")
        tiles = step.after.players[step.after.active].tiles
        yield "tiles are left" if any(held.ready for held in tiles) else "no tile is left"


@BOOK.invariant("bit.turn.end-explicit", "an unfinished roll", "an unfinished choice")
def a_turn_cannot_end_half_resolved(state: State) -> Cases:
    if state.attempt or state.pending:
        legal = legal_actions(state)
        require(act.EndTurn() not in legal, "the turn can be ended with something unfinished")
        if state.attempt:
            yield "an unfinished roll"
        if any(isinstance(action, act.Choose) for action in legal):
            yield "an unfinished choice"
