"""What happens when a DeLorean arrives: meetings, and the moments that a move brings."""

from attrs import evolve

from ..._engine.state import Outcome
from ..._engine.tasks import Moment
from ..._laws.step import Cases, Step, require
from .._actions import Drive, TimeTravel, Walk
from .._state import State
from .._tasks import FinishTurn, Perform, PickColumn, StartRound
from .._vocabulary import Space
from ..components import Settings
from ..effects import Place
from . import BOOK
from .board import Journey, heading_for, settings
from .items import returned_item
from .moving import arrival

MOVES = (Perform, Place, PickColumn)


def _met(step: Step[State]) -> int:
    """How many DeLoreans are already where this step takes one."""
    moved = arrival(step)
    return sum(player.space == moved[1] for player in step.before.players) if moved else 0


def _on_arrival(state: State, seat: int, to: Space) -> Settings:
    """The numbers for a DeLorean's owner, once it is there."""
    players = [evolve(one, space=to) if n == seat else one for n, one in enumerate(state.players)]
    return settings(evolve(state, players=tuple(players), active=seat))


def _penalty(step: Step[State]) -> int:
    if not (met := _met(step)) or not (moved := arrival(step)):
        return 0
    numbers = _on_arrival(step.before, *moved)
    return numbers.encounter_penalty * (met if numbers.penalty_per_delorean else 1)


def is_fatal(step: Step[State]) -> bool:
    """Whether this step is a meeting that takes the marker to Game Over."""
    return step.before.outatime + _penalty(step) >= settings(step.before).game_over


def _advances(step: Step[State]) -> None:
    before = step.before
    step.sets(outatime=min(before.outatime + _penalty(step), settings(before).game_over))


def _is_together(state: State) -> bool:
    return len({player.space for player in state.players}) < len(state.players)


@BOOK.change("dtt.encounter.penalty", "alone", "meeting", "meeting for free", on=MOVES)
def a_meeting_advances_the_marker_at_once(step: Step[State]) -> Cases:
    if not arrival(step):
        return
    _advances(step)
    due = {
        "outatime-advances": _penalty(step),
        "encounter": _met(step),
        "time-traveled": isinstance(step.task, Perform) and type(step.task.action) is TimeTravel,
    }
    step.then(*(Moment(name) for name, is_due in due.items() if is_due))
    if _met(step):
        yield "meeting" if _penalty(step) else "meeting for free"
    else:
        yield "alone"


@BOOK.change(
    "dtt.encounter.staying",
    *("acting", "next turn", "new round"),
    on=(Perform, FinishTurn, StartRound),
)
def staying_together_costs_nothing(step: Step[State]) -> Cases:
    is_acting = isinstance(step.task, Perform)
    if _is_together(step.before) and not (is_acting and (arrival(step) or returned_item(step))):
        step.sets(outatime=step.before.outatime)
        require(Moment("encounter") not in step.follow, "nobody has arrived")
        later = "new round" if isinstance(step.task, StartRound) else "next turn"
        yield "acting" if is_acting else later


@BOOK.change("dtt.encounter.every-arrival", "step", "jump", "forced", on=MOVES)
def every_kind_of_arrival_is_penalized(step: Step[State]) -> Cases:
    if _penalty(step):
        _advances(step)
        if isinstance(step.task, Perform):
            yield "step" if isinstance(step.task.action, Walk) else "jump"
        else:
            yield "forced"


@BOOK.change("dtt.encounter.several", "once", "once each", on=MOVES)
def a_crowd_is_penalized_once_unless_the_option_says(step: Step[State]) -> Cases:
    if _met(step) > 1 and _penalty(step):
        _advances(step)
        if step.after.outcome is None:
            yield "once each" if settings(step.before).penalty_per_delorean else "once"


@BOOK.change("dtt.encounter.fatal", "survived", "reaches Game Over", "passes it", on=MOVES)
def a_meeting_can_lose_the_game(step: Step[State]) -> Cases:
    if _met(step):
        beyond = step.before.outatime + _penalty(step) - settings(step.before).game_over
        step.sets(outcome=None if beyond < 0 else Outcome(False, "dtt.end.loss"))
        yield "survived" if beyond < 0 else "passes it" if beyond else "reaches Game Over"


@BOOK.restriction("dtt.encounter.fatal", on=(Walk, Drive, TimeTravel), allows=["may be made"])
def a_losing_move_is_allowed(state: State, action: Journey) -> str | None:
    there = heading_for(state, action)
    if all(player.space != there for player in state.players):
        return None
    numbers = _on_arrival(state, state.active, there)
    loses = state.outatime + numbers.encounter_penalty >= numbers.game_over
    return "may be made" if loses else None
