"""Moving the DeLorean, and gaining its parts."""

from ..._engine.tasks import Moment, Tasks
from ..._laws.step import Cases, Step, require
from .._state import State
from .._tasks import ApplyResult, PickPart
from .._vocabulary import Challenge
from ..components import ANY
from ..effects import Delorean, GainPart
from . import BOOK
from .board import car, here, missing_parts
from .costs import hits
from .results import SUCCESS, won

_DRIVES = (ApplyResult, Delorean)


def _aim(step: Step[State]) -> int:
    """The spot that the car would reach if nothing stopped it."""
    if isinstance(step.task, Delorean):
        return step.before.delorean + step.task.delorean
    attempt = won(step, Challenge.MOVE_DELOREAN)
    return step.before.delorean + (hits(step.before) if attempt else 0)


def _drives(step: Step[State]) -> bool:
    """The car must go as far as it may. Whether that is all the way."""
    track = step.before.rules.track
    furthest = track.driveway if missing_parts(step.before) else len(track.spots) - 1
    step.sets(delorean=max(0, min(_aim(step), furthest)))
    return step.after.delorean == _aim(step)


@BOOK.change("bit.delorean.result", "within a location", "leaving you behind", on=ApplyResult)
def the_car_advances_by_each_speed_symbol_and_wild(step: Step[State]) -> Cases:
    if won(step, Challenge.MOVE_DELOREAN):
        step.sets_player(step.before.active, location=here(step.before))
        step.then(SUCCESS)
        if _drives(step):
            is_with_you = car(step.after) == here(step.before)
            yield "within a location" if is_with_you else "leaving you behind"


@BOOK.change("bit.effect.delorean", "forward", "back", "stopped", on=Delorean)
def a_card_moves_the_car_as_far_as_it_may_go(step: Step[State]) -> Cases:
    if _drives(step):
        yield "back" if step.task.delorean < 0 else "forward"
    else:
        yield "stopped"


@BOOK.invariant("bit.delorean.driveway", "on its way", "waiting")
def the_car_is_never_past_the_driveway_without_its_parts(state: State) -> Cases:
    if missing_parts(state):
        require(state.delorean <= state.rules.track.driveway, "the car is past the driveway")
        yield "waiting" if state.delorean == state.rules.track.driveway else "on its way"


@BOOK.change("bit.delorean.surplus", "the rest is lost", "drives on", on=_DRIVES)
def only_a_missing_part_stops_the_car_in_the_driveway(step: Step[State]) -> Cases:
    if step.before.delorean < step.before.rules.track.driveway < _aim(step):
        _drives(step)
        yield "the rest is lost" if missing_parts(step.before) else "drives on"


@BOOK.change("bit.delorean.track-ends", "the first spot", "the last spot", on=_DRIVES)
def the_car_stays_on_its_track(step: Step[State]) -> Cases:
    last = len(step.before.rules.track.spots) - 1
    if _aim(step) < 0:
        step.sets(delorean=0)
        yield "the first spot"
    elif _aim(step) > last and not missing_parts(step.before):
        step.sets(delorean=last)
        yield "the last spot"


def _gains(step: Step[State], part: str) -> Tasks:
    """The team must have the part now. What that sets off, if it is new."""
    step.sets(parts=tuple(sorted({*step.before.parts, part})))
    return () if part in step.before.parts else (Moment("part-gained"),)


@BOOK.change("bit.prepare.result", "a part", "the last part", on=ApplyResult)
def enough_knowledge_gains_the_part_and_nothing_else(step: Step[State]) -> Cases:
    if attempt := won(step, Challenge.PREPARE_DELOREAN):
        step.then(*_gains(step, attempt.target or ""), SUCCESS)
        yield "a part" if missing_parts(step.after) else "the last part"


@BOOK.change("bit.effect.part", "named", "already gained", on=GainPart)
def a_card_gains_the_part_it_names(step: Step[State]) -> Cases:
    if step.task.part == ANY:
        step.then(PickPart())
    else:
        step.then(*_gains(step, step.task.part))
        yield "already gained" if step.task.part in step.before.parts else "named"


@BOOK.change("bit.effect.part", "picked", "none missing", on=PickPart)
def any_missing_part_may_be_picked(step: Step[State]) -> Cases:
    if part := step.chosen(missing_parts(step.before)):
        step.then(*_gains(step, part))
    yield "picked" if part else "none missing"
