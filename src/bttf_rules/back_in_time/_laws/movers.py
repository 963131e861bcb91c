"""The cards, powers and Items that move someone."""

from collections.abc import Callable

from ..._engine.actions import Action
from ..._engine.tasks import PickPartner
from ..._laws.in_force import partner_of, seat_of
from ..._laws.step import Cases, Step
from .._actions import UseItem, UsePower, UseRule
from .._state import State
from .._tasks import PickPlace
from .._vocabulary import BIFF, GEORGE, LORRAINE, TOWN_SQUARE, TOWNSFOLK
from ..effects import Mover, Place, Pull, Push, Rotate
from . import BOOK
from .abilities import used
from .board import around, distance, here, is_short_cut, neighbors, places, ring_distance, where

MOVES = (Rotate, Place, PickPlace, Pull, Push)


def _where(state: State, mover: str) -> str:
    return where(state, mover, partner_of(state))


def _open_to(state: State, mover: str) -> set[str]:
    return set(state.rules.board.ring if mover in TOWNSFOLK else places(state))


def _puts(step: Step[State], mover: str, place: str) -> None:
    if mover in TOWNSFOLK:
        step.sets(**{str(mover): place})
    else:
        step.sets_player(seat_of(step.before, mover), location=place)


def _puts_where_chosen(step: Step[State], mover: str, options: set[str]) -> None:
    if place := step.chosen(options):
        _puts(step, mover, place)


def _goes_around(step: Step[State]) -> str:
    card, state = step.task, step.before
    spaces = card.clockwise - card.counter_clockwise
    _puts(step, card.move, around(state, _where(state, card.move), spaces))
    return "clockwise" if card.clockwise else "counter-clockwise"


@BOOK.change("bit.movement.parents", "clockwise", "counter-clockwise", on=Rotate)
def a_card_sends_george_or_lorraine_around_the_ring(step: Step[State]) -> Cases:
    if step.task.move in (GEORGE, LORRAINE):
        yield _goes_around(step)


@BOOK.change("bit.effect.around", "clockwise", "counter-clockwise", on=Rotate)
def an_effect_sends_biff_around_the_ring(step: Step[State]) -> Cases:
    if step.task.move == BIFF:
        yield _goes_around(step)


@BOOK.change("bit.movement.parents", "straight to a location", on=Place)
def a_card_puts_george_or_lorraine_on_a_location(step: Step[State]) -> Cases:
    if step.task.place in (GEORGE, LORRAINE) and step.task.at in step.before.rules.board.ring:
        _puts(step, step.task.place, step.task.at)
        yield "straight to a location"


@BOOK.change(
    "bit.effect.place", "a location", "a mover", "the DeLorean", "not Town Square", on=Place
)
def an_effect_puts_someone_straight_there(step: Step[State]) -> Cases:
    state, mover, at = step.before, step.task.place, step.task.at
    if at == "anywhere":
        step.then(PickPlace(mover))
        return
    place = _where(state, at)
    case = "the DeLorean" if at == "delorean" else "a mover" if at in tuple(Mover) else "a location"
    if place not in _open_to(state, mover):
        place, case = _where(state, mover), "not Town Square"
    _puts(step, mover, place)
    yield case


@BOOK.change("bit.effect.place", "a place of your choice", on=PickPlace)
def any_place_may_be_chosen(step: Step[State]) -> Cases:
    state, mover = step.before, step.task.mover
    options, start = _open_to(state, mover), _where(state, mover)
    options.remove(start)
    _puts_where_chosen(step, mover, options)
    yield "a place of your choice"


@BOOK.change("bit.effect.push", "around the ring", "a player", on=Push)
def a_push_goes_to_another_location_in_range(step: Step[State]) -> Cases:
    state, mover = step.before, step.task.push
    start, measure = _where(state, mover), ring_distance if mover in TOWNSFOLK else distance
    options = {
        end for end in _open_to(state, mover) if 0 < measure(state, start, end) <= step.task.up_to
    }
    _puts_where_chosen(step, mover, options)
    yield "around the ring" if mover in TOWNSFOLK else "a player"


def _pulls(step: Step[State], measure: Callable[[State, str, str], int]) -> set[str]:
    """Require a choice of every place reached by steps that each come closer, and return them."""
    state, mover = step.before, step.task.pull
    you, allowed = here(state), _open_to(state, mover)
    reached, options = {_where(state, mover)}, set[str]()
    for _ in range(step.task.up_to):
        reached = {
            end
            for start in reached
            for end in neighbors(state, start) & allowed
            if measure(state, end, you) < measure(state, start, you)
        }
        options |= reached
    _puts_where_chosen(step, mover, options)
    return options


def _is_called_from_town_square(step: Step[State]) -> bool:
    return step.task.pull in TOWNSFOLK and here(step.before) == TOWN_SQUARE


@BOOK.change(
    "bit.power.toward", "around the ring", "a player", "two routes", "already there", on=Pull
)
def every_step_toward_you_comes_closer(step: Step[State]) -> Cases:
    if _is_called_from_town_square(step):
        return
    state, on_ring = step.before, step.task.pull in TOWNSFOLK
    options = _pulls(step, ring_distance if on_ring else distance)
    yield "already there" if not options else "around the ring" if on_ring else "a player"
    if len(options & neighbors(state, _where(state, step.task.pull))) > 1:
        yield "two routes"


@BOOK.change("bit.power.toward-town-square", "they come closer", "already adjacent", on=Pull)
def from_town_square_they_come_as_far_as_its_edge(step: Step[State]) -> Cases:
    if _is_called_from_town_square(step):
        yield "they come closer" if _pulls(step, distance) else "already adjacent"


@BOOK.restriction(
    "bit.power.toward-town-square", on=(UsePower, UseItem, UseRule), allows=["they can be called"]
)
def they_can_be_called_from_town_square(state: State, action: Action[State]) -> str | None:
    ability = used(state, action) if here(state) == TOWN_SQUARE else None
    pulled = [one.pull for one in ability.do if isinstance(one, Pull)] if ability else []
    return "they can be called" if any(who in TOWNSFOLK for who in pulled) else None


def _is_jennifers(state: State, ability: str) -> bool:
    """Whether this is the printed power, with at most its range changed."""
    power = state.rules.characters.get(ability)
    if power is None or power.clause != "bit.power.jennifer" or power.partner is None:
        return False
    only_pulls = all(isinstance(one, Pull) and one.pull is Mover.PARTNER for one in power.do)
    return only_pulls and power.partner.player == "any"


@BOOK.change("bit.power.jennifer-target", "one to pick", "several to pick", on=PickPartner)
def jennifer_picks_anyone_who_is_elsewhere(step: Step[State]) -> Cases:
    state = step.before
    if _is_jennifers(state, step.task.ability):
        others = {player.character for player in state.players if player.location != here(state)}
        if step.chosen(others):
            yield "several to pick" if len(others) > 1 else "one to pick"


@BOOK.change("bit.power.jennifer-target", "into Town Square", "through it", on=Pull)
def jennifer_may_use_town_square(step: Step[State]) -> Cases:
    state = step.before
    if _is_jennifers(state, state._causes[-1].id) and _pulls(step, distance):
        start, end = _where(state, Mover.PARTNER), step.action.option
        if end == TOWN_SQUARE:
            yield "into Town Square"
        elif start != TOWN_SQUARE and is_short_cut(state, start, end):
            yield "through it"


@BOOK.change("bit.escort.tile-only", "you are moved", "another player is moved", "pulled", on=MOVES)
def a_character_who_is_moved_brings_nobody(step: Step[State]) -> Cases:
    state = step.before
    for seat, (old, new) in enumerate(zip(state.players, step.after.players, strict=True)):
        if old.location != new.location and old.location in (state.george, state.lorraine):
            step.sets(george=state.george, lorraine=state.lorraine)
            yield "you are moved" if seat == state.active else "another player is moved"
            if isinstance(step.task, Pull) and new.location != TOWN_SQUARE:
                yield "pulled"
