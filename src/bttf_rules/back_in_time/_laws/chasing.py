"""The step that Biff takes toward whom he chases."""

from ..._laws.in_force import in_force
from ..._laws.step import Cases, Step, require
from .._state import State
from .._tasks import BiffSymbol
from .._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE
from ..decisions import BiffAct
from . import BOOK
from .biff_plans import act_of, gap, gap_to, place_of, printed_act, printed_target, target_of
from .board import around, distance, is_short_cut, ring_distance


def _is_chasing(state: State) -> bool:
    """Whether he does so just as is printed."""
    is_due = act_of(state) is printed_act(state) is BiffAct.CHASE
    return is_due and target_of(state) == printed_target(state)


def _gaps(state: State) -> tuple[int, int]:
    """How far Biff is from George, and from Lorraine."""
    return gap_to(state, GEORGE), gap_to(state, LORRAINE)


def _steps_toward(step: Step[State], place: str) -> None:
    """On a ring of even length, either way leads toward the location opposite."""
    state, old, new = step.before, step.before.biff, step.after.biff
    require(new in state.rules.board.ring, "Biff left the ring")
    is_closer = ring_distance(state, new, place) < ring_distance(state, old, place)
    is_one_step = ring_distance(state, old, new) == 1
    require(is_closer and is_one_step, f"{old} to {new} is not one space toward {place}")
    step.sets(biff=new)


@BOOK.change("bit.biff.chase", "George", "Lorraine", on=BiffSymbol)
def biff_chases_the_nearer(step: Step[State]) -> Cases:
    state = step.before
    george, lorraine = _gaps(state)
    if _is_chasing(state) and george != lorraine:
        _steps_toward(step, state.george if george < lorraine else state.lorraine)
        yield "George" if george < lorraine else "Lorraine"


@BOOK.change("bit.biff.tie", "they are together", "they are on either side", on=BiffSymbol)
def a_tie_goes_to_lorraine(step: Step[State]) -> Cases:
    state = step.before
    george, lorraine = _gaps(state)
    if _is_chasing(state) and george == lorraine:
        _steps_toward(step, state.lorraine)
        yield "they are together" if state.george == state.lorraine else "they are on either side"


def _is_misleading(step: Step[State], quarry: str, other: str) -> bool:
    """Whether a count across Town Square would have sent Biff the other way."""
    state, old, new = step.before, step.before.biff, step.after.biff
    to_other, to_quarry = (distance(state, old, at) for at in (other, quarry))
    seems_nearer = to_other < to_quarry or (to_other == to_quarry and other == state.lorraine)
    return seems_nearer and ring_distance(state, new, other) >= ring_distance(state, old, other)


@BOOK.change(
    "bit.biff.distance", "no short cut", "a short cut would mislead him", "both ways", on=BiffSymbol
)
def biff_counts_around_the_ring(step: Step[State]) -> Cases:
    state = step.before
    if not _is_chasing(state):
        return
    george, lorraine = _gaps(state)
    parents = (state.george, state.lorraine)
    quarry, other = parents if george < lorraine else parents[::-1]
    _steps_toward(step, quarry)
    if 2 * min(george, lorraine) == len(state.rules.board.ring):
        step.sets(biff=around(state, state.biff, 1))
        yield "both ways"
    elif _is_misleading(step, quarry, other):
        yield "a short cut would mislead him"
    elif not is_short_cut(state, state.biff, quarry):
        yield "no short cut"


@BOOK.change(
    "bit.biff.other-target",
    *("clockwise", "counter-clockwise", "both ways", "he stays put", "Town Square"),
    "players equally near",
    on=BiffSymbol,
)
def biff_steps_toward_another_target(step: Step[State]) -> Cases:
    state = step.before
    if act_of(state) is not BiffAct.CHASE or _is_chasing(state):
        return
    target = target_of(state)
    place, now = place_of(state, target), gap_to(state, target)
    ways = [way for way in (1, -1) if gap(state, around(state, state.biff, way), place) < now]
    step.sets(biff=around(state, state.biff, max(ways, default=0)))
    yield {(): "he stays put", (1,): "clockwise", (-1,): "counter-clockwise"}.get(
        tuple(ways), "both ways"
    )
    if place == TOWN_SQUARE and ways:
        yield "Town Square"
    names = [getattr(one.decide, "biff_target", None) for one in in_force(state)]
    as_near = [one.location for one in state.players if gap_to(state, one.character) == now]
    # A tie shows only if the first of them by seat is somewhere else.
    if "nearest-player" in names and place in as_near and as_near[0] != place:
        yield "players equally near"
