"""Moving a DeLorean or a Biff, by an action or by an effect."""

from collections.abc import Iterator

from ..._laws.in_force import seat_of
from ..._laws.step import Cases, Step, require
from .._actions import Drive, MoveBiff, Ripple, TimeTravel, Walk
from .._state import State
from .._tasks import FinishTurn, Payment, Perform, PickColumn
from .._vocabulary import Space
from ..effects import Mover, Place
from . import BOOK
from .board import (
    Journey,
    columns,
    destination,
    has_biff,
    heading_for,
    here,
    is_free_to_act,
    with_biff_at,
)
from .paying import is_a_fist_due, wrong_face
from .phases import in_a_payment, on_a_turn
from .purse import Resources, begun, is_too_dear


def arrival(step: Step[State]) -> tuple[int, Space] | None:
    """The seat whose DeLorean this step moves, and where to."""
    before, task = step.before, step.task
    if isinstance(task, Perform):
        if isinstance(task.action, Journey):
            return before.active, heading_for(before, task.action)
        return None
    mover, to = _placing(step)
    seat = seat_of(before, mover)
    if to is None or mover is Mover.BIFF or to == before.players[seat].space:
        return None
    return seat, to


def _placing(step: Step[State]) -> tuple[Mover, Space | None]:
    """What a `Place` or `PickColumn` moves, and where to unless that is still to be chosen."""
    before, task = step.before, step.task
    if isinstance(task, PickColumn):
        options = _elsewhere(before, task)
        return task.mover, options[step.chosen(options) or ""]
    return task.place, destination(before, task, before.players[seat_of(before, task.place)].space)


def _elsewhere(state: State, task: PickColumn) -> dict[str, Space]:
    delorean = state.players[seat_of(state, task.mover)].space
    taken = state.biffs if task.mover is Mover.BIFF else (delorean,)
    row = [Space(task.year, column) for column in columns(state)]
    return {str(space): space for space in row if space not in taken}


def _arrives(step: Step[State]) -> tuple[Space, Space]:
    """Claim the active player's move, and give both of its ends."""
    seat, to = arrival(step) or (step.before.active, here(step.before))
    step.sets_player(seat, space=to)
    return here(step.before), to


@BOOK.probe((Walk, Drive, TimeTravel, MoveBiff))
def moves(state: State) -> Iterator[Journey | MoveBiff]:
    years = list(state.rules.years)
    if is_free_to_act(state):
        for column in range(-1, len(columns(state)) + 1):
            yield from (Walk(column), Drive(column), MoveBiff(column))
        yield from map(TimeTravel, [*years, max(years) + 1])


@on_a_turn("dtt.action.walk", on=Walk, refuses=["not next door", "nothing to spend"])
def a_step_goes_next_door_for_any_die(state: State, action: Walk) -> str | None:
    if abs(action.column - here(state).column) != 1:
        return "not next door"
    return "nothing to spend" if is_too_dear(state, action) else None


@BOOK.change("dtt.action.walk", "left", "right", on=Perform)
def a_step_moves_the_delorean(step: Step[State]) -> Cases:
    if isinstance(step.task.action, Walk):
        start, end = _arrives(step)
        yield "left" if end < start else "right"


@on_a_turn(
    "dtt.action.edges", on=(Walk, Drive), refuses=["off the left", "off the right"], allows=["end"]
)
def a_row_has_two_ends(state: State, action: Walk | Drive) -> str | None:
    row = columns(state)
    if action.column in row[1:-1]:
        return None
    if action.column in row:
        return "end"
    return "off the left" if action.column < 0 else "off the right"


@on_a_turn("dtt.action.drive", on=Drive, refuses=["no Arrow"])
def driving_takes_an_arrow(state: State, action: Drive) -> str | None:
    return "no Arrow" if is_too_dear(state, action) else None


@BOOK.change("dtt.action.drive", "next door", "far", on=Perform)
def driving_stays_in_the_year(step: Step[State]) -> Cases:
    if isinstance(step.task.action, Drive):
        start, end = _arrives(step)
        yield "far" if abs(end.column - start.column) > 1 else "next door"


@on_a_turn("dtt.action.time-travel", on=TimeTravel, refuses=["no such year", "no Flux"])
def time_travel_takes_a_flux_capacitor(state: State, action: TimeTravel) -> str | None:
    if action.year not in state.rules.years:
        return "no such year"
    return "no Flux" if is_too_dear(state, action) else None


@BOOK.change("dtt.action.time-travel", "past", "future", on=Perform)
def time_travel_stays_in_the_column(step: Step[State]) -> Cases:
    if isinstance(step.task.action, TimeTravel):
        start, end = _arrives(step)
        yield "past" if end < start else "future"


@on_a_turn("dtt.action.jump", on=(Drive, TimeTravel), refuses=["same column", "same year"])
def a_jump_goes_somewhere_else(state: State, action: Drive | TimeTravel) -> str | None:
    if isinstance(action, Drive):
        return "same column" if action.column == here(state).column else None
    return "same year" if action.year == here(state).year else None


@BOOK.change("dtt.action.jump", "over a DeLorean", on=Perform)
def a_jump_meets_nobody_on_the_way(step: Step[State]) -> Cases:
    if isinstance(step.task.action, Drive | TimeTravel):
        start, end = _arrives(step)
        others = [player.space for player in step.before.players if player.space != start]
        axis = 0 if start.year == end.year else 1
        low, high = sorted((start, end))
        if end not in others and any(at[axis] == end[axis] and low < at < high for at in others):
            step.sets(outatime=step.before.outatime)
            yield "over a DeLorean"


@on_a_turn("dtt.biff.move", on=MoveBiff, refuses=["not here", "nowhere else"])
def biff_is_sent_from_here_to_elsewhere(state: State, action: MoveBiff) -> str | None:
    if here(state) not in state.biffs:
        return "not here"
    is_elsewhere = action.column in columns(state) and action.column != here(state).column
    return None if is_elsewhere else "nowhere else"


@BOOK.change("dtt.biff.move", "next door", "far", on=Perform)
def a_fist_moves_this_years_biff(step: Step[State]) -> Cases:
    action, start = step.task.action, here(step.before)
    if isinstance(action, MoveBiff):
        step.sets(biffs=with_biff_at(step.before, start._replace(column=action.column)))
        yield "far" if abs(action.column - start.column) > 1 else "next door"


@on_a_turn("dtt.biff.fist-only", on=MoveBiff, refuses=["no Fist"])
def moving_biff_takes_a_fist(state: State, action: MoveBiff) -> str | None:
    return "no Fist" if is_too_dear(state, action) else None


@in_a_payment("dtt.biff.fist-only", refuses=["another face"], allows=["Fist", "pair"])
def no_other_face_moves_biff(_: State, payment: Payment, paid: Resources) -> str | None:
    if not is_a_fist_due(payment):
        return None
    if wrong_face(payment, paid):
        return "another face"
    return "Fist" if len(paid) == 1 else "pair"


@BOOK.restriction(
    "dtt.biff.harmless",
    on=(Walk, Drive, TimeTravel, Ripple),
    allows=["may enter", "may leave", "may ripple"],
)
def biff_forbids_no_move_and_no_ripple(state: State, action: Journey | Ripple) -> str | None:
    if here(state) in state.biffs:
        return "may ripple" if isinstance(action, Ripple) else "may leave"
    if not isinstance(action, Ripple) and heading_for(state, action) in state.biffs:
        return "may enter"
    return None


@BOOK.change("dtt.biff.harmless", "he chases nobody", on=FinishTurn)
def biff_stays_put_between_turns(step: Step[State]) -> Cases:
    step.sets(biffs=step.before.biffs)
    if here(step.before) not in step.before.biffs:
        yield "he chases nobody"


@BOOK.change("dtt.biff.harmless", "enter", "leave", "sent onto something", on=Perform)
def biff_is_in_nobodys_way(step: Step[State]) -> Cases:
    before, action = step.before, step.task.action
    if isinstance(action, MoveBiff):
        to = here(before)._replace(column=action.column)
        busy = [card.space for card in before.event_cards] + [one.space for one in before.players]
        if to in busy:
            step.sets(players=before.players, event_cards=before.event_cards)
            step.sets(outatime=before.outatime)
            yield "sent onto something"
    elif arrival(step):
        start, end = _arrives(step)
        step.sets(biffs=before.biffs)
        yield from (case for case, at in (("leave", start), ("enter", end)) if at in before.biffs)


@BOOK.change("dtt.biff.harmless", "ripple", "spend", on=(Ripple, Walk, Drive, TimeTravel))
def dice_work_as_usual_beside_biff(step: Step[State]) -> Cases:
    before = step.before
    if here(before) not in before.biffs:
        return
    if isinstance(step.action, Ripple):
        require(len(step.after.ripples) == len(before.ripples) + 1, "the die should be left here")
        yield "ripple"
    else:
        step.then(begun(before, step.action))
        yield "spend"


@BOOK.change(
    "dtt.effect.place",
    *("you", "partner", "biff", "already there", "chosen"),
    on=(Place, PickColumn),
)
def an_effect_puts_a_mover_straight_there(step: Step[State]) -> Cases:
    before, task = step.before, step.task
    mover, to = _placing(step)
    seat = seat_of(before, mover)
    year = task.year or before.players[seat].space.year
    if mover is Mover.BIFF and not has_biff(before, year):
        return
    if to is None:
        step.then(PickColumn(mover, year))
        return
    if mover is Mover.BIFF:
        step.sets(biffs=with_biff_at(before, to))
    else:
        step.sets_player(seat, space=to)
    if isinstance(task, PickColumn):
        yield "chosen"
    else:
        yield str(mover) if mover is Mover.BIFF or arrival(step) else "already there"
