"""Winning, losing, and the end of the game."""

from attrs import evolve

from ..._engine.calls import chances, legal_actions
from ..._engine.state import Outcome
from ..._laws.in_force import decided
from ..._laws.step import Cases, Step, require
from .. import decisions
from .._state import State
from .._tasks import AdvanceOutatime, Turn
from ..effects import EachPlayer, Lose, Outatime, Win
from . import BOOK
from .board import settings
from .encounters import MOVES, is_fatal
from .items import RETURNS, is_last_return, returned_item
from .outatime import spaces_due
from .whole_ruleset import may_do


def _dealt(state: State) -> int:
    return settings(state).items_per_year[state.difficulty] * len(state.rules.years)


def _judged(state: State, printed: Outcome | None) -> bool | None:
    """What the rules make of a finished game. Within an `each`, anybody may have been active."""
    seats = range(len(state.players)) if may_do(state, EachPlayer) else [state.active]
    positions = (evolve(state, outcome=printed, active=seat) for seat in seats)
    so_far = printed.won if printed else None
    results = [decided(decisions.outcome, one, so_far) for one in positions]
    return state.outcome.won if state.outcome and state.outcome.won in results else results[0]


def _result(state: State) -> bool | None:
    """Whether the game should be won or lost: by the printed rules, and then by those in force."""
    is_home = len(state.returned) == _dealt(state)
    is_late = state.outatime >= state.rules.settings.game_over
    require(not (is_home and is_late), "the game went on after it was won or lost")
    printed = Outcome(is_home, "dtt.end.win" if is_home else "dtt.end.loss")
    if is_home or is_late:
        return _judged(state, printed) if state.outcome else is_home
    if state.outcome is None:
        return None
    won = state.outcome.won
    if state.outcome.clause == "dtt.effect.end" and may_do(state, Win if won else Lose):
        return won
    return _judged(state, None)


@BOOK.change("dtt.end.win", "more to return", "the last", "despite Events", on=RETURNS)
def returning_the_last_item_wins_at_once(step: Step[State]) -> Cases:
    if not returned_item(step):
        return
    if is_last_return(step):
        step.sets(outcome=Outcome(True, "dtt.end.win"))
        yield "despite Events" if step.before.event_cards else "the last"
    else:
        step.sets(outcome=None)
        yield "more to return"


@BOOK.invariant("dtt.end.win", "won")
def the_game_is_won_exactly_when_every_dealt_item_is_back(state: State) -> Cases:
    is_won = state.outcome is not None and state.outcome.won
    require(is_won == (_result(state) is True), f"winning takes exactly {_dealt(state)} Items")
    if is_won:
        yield "won"


@BOOK.change("dtt.end.loss", "one short", "reached", "passed", on=(AdvanceOutatime, Outatime))
def reaching_game_over_loses(step: Step[State]) -> Cases:
    beyond = step.before.outatime + spaces_due(step) - step.before.rules.settings.game_over
    step.sets(outcome=Outcome(False, "dtt.end.loss") if beyond >= 0 else None)
    if beyond >= -1:
        yield {-1: "one short", 0: "reached"}.get(beyond, "passed")


@BOOK.change("dtt.end.loss", "in the middle of a turn", on=MOVES)
def a_loss_does_not_wait_for_the_end_of_the_round(step: Step[State]) -> Cases:
    if is_fatal(step):
        step.sets(outcome=Outcome(False, "dtt.end.loss"))
        if Turn() in step.before._tasks:
            yield "in the middle of a turn"


@BOOK.invariant("dtt.end.loss", "lost")
def the_game_is_lost_exactly_at_game_over(state: State) -> Cases:
    is_due = _result(state) is False
    is_lost = state.outcome is not None and not state.outcome.won
    require(is_lost == is_due, f"the marker is on {state.outatime}, with {state.outcome}")
    if is_lost:
        yield "lost"


@BOOK.change("dtt.end.over", "the turn is cut short", on=MOVES)
def a_lost_turn_is_not_played_out(step: Step[State]) -> Cases:
    if is_fatal(step) and Turn() in step.before._tasks:
        require(step.after.outcome, "the turn goes on after the game is lost")
        yield "the turn is cut short"


@BOOK.invariant("dtt.end.over", "won", "lost")
def whatever_is_half_resolved_is_dropped(state: State) -> Cases:
    if state.outcome:
        left = (state._tasks, state._causes, state.pending)
        require(not any(left), f"{left} is left over")
        require(not legal_actions(state) and not chances(state), "something can still happen")
        yield "won" if state.outcome.won else "lost"
