"""Lightning, and the end of the game."""

from ..._engine.calls import chances, legal_actions
from ..._engine.state import Outcome
from ..._laws.step import Cases, Step, require
from .._state import State
from .._tasks import NextTurn
from . import BOOK
from .board import settings
from .turn import columns, is_last_turn

_BY_A_RULE = ("bit.effect.end", "bit.rule.outcome")


def _is_ended_by_a_rule(state: State) -> bool:
    return state.outcome is not None and state.outcome.clause in _BY_A_RULE


def _goals(state: State) -> tuple[bool, bool]:
    """Whether George and Lorraine are in love, and whether the DeLorean is ready."""
    numbers = settings(state)
    first_ready_spot = len(state.rules.track.spots) - numbers.ready_zone
    return state.love >= numbers.heart_zone, state.delorean >= first_ready_spot


@BOOK.change("bit.end.lightning", "not yet", "it strikes", on=NextTurn)
def lightning_strikes_on_the_last_space(step: Step[State]) -> Cases:
    if is_last_turn(step.before):
        require(step.after.outcome and not step.follow, "play goes on at the last space")
        yield "it strikes"
    else:
        step.sets(outcome=None)
        yield "not yet"


@BOOK.change("bit.end.win", "both goals", "only just", on=NextTurn)
def both_goals_win(step: Step[State]) -> Cases:
    state = step.before
    if is_last_turn(state) and all(_goals(state)):
        step.sets(outcome=Outcome(True, "bit.end.win"))
        numbers, spots = settings(state), len(state.rules.track.spots)
        is_close = (state.love, state.delorean) == (numbers.heart_zone, spots - numbers.ready_zone)
        yield "only just" if is_close else "both goals"


@BOOK.change("bit.end.lose", "only in love", "only ready", "neither", on=NextTurn)
def a_missed_goal_loses(step: Step[State]) -> Cases:
    in_love, ready = _goals(step.before)
    if is_last_turn(step.before) and not (in_love and ready):
        step.sets(outcome=Outcome(False, "bit.end.lose"))
        yield "only in love" if in_love else "only ready" if ready else "neither"


@BOOK.invariant("bit.end.no-early-win", "both goals are met early")
def play_goes_on_until_lightning_strikes(state: State) -> Cases:
    if state.photo and state.turn <= len(columns(state)) and not _is_ended_by_a_rule(state):
        require(state.outcome is None, f"the game ended early, with {state.outcome}")
        if all(_goals(state)):
            yield "both goals are met early"


@BOOK.invariant("bit.end.over", "after lightning", "after the photo is gone")
def whatever_is_half_resolved_is_dropped(state: State) -> Cases:
    if state.outcome:
        under_way = (state._tasks, state._causes, state._amounts, state.pending)
        left = (*under_way, state.attempt, state.steps_left)
        require(not any(left), f"{left} is left over")
        require(not legal_actions(state) and not chances(state), "something can still happen")
        if not _is_ended_by_a_rule(state):
            yield "after lightning" if state.photo else "after the photo is gone"
