"""The Love Meter and the McFly Photo."""

from ..._engine.state import Outcome
from ..._engine.tasks import Moment, Task
from ..._laws.step import Cases, Step, require
from .._state import State
from .._tasks import CheckLove
from ..effects import Love, LoveChecks, Photo
from . import BOOK
from .board import settings


def moves_love(step: Step[State], by: int) -> None:
    """The meter must move this far, or to its end, and set off the moment for that."""
    old, numbers = step.before.love, settings(step.before)
    new = max(numbers.love_min, min(old + by, numbers.love_max))
    step.sets(love=new)
    step.then(*([Moment("love-rises" if new > old else "love-falls")] if new != old else []))


def _turns_photo(step: Step[State], by: int, *afterwards: Task) -> None:
    old = step.before.photo
    new = max(0, min(old + by, settings(step.before).photo_sections))
    step.sets(photo=new)
    step.then(*([Moment("photo-fades")] if new < old else []), *afterwards)


@BOOK.invariant("bit.love.limits", "at the bottom", "at the top")
def the_cube_stays_on_the_meter(state: State) -> Cases:
    numbers = settings(state)
    require(numbers.love_min <= state.love <= numbers.love_max, f"love is at {state.love}")
    if state.love in (numbers.love_min, numbers.love_max):
        yield "at the top" if state.love == numbers.love_max else "at the bottom"


@BOOK.change("bit.love.limits", "a fall is cut short", "a rise is cut short", on=Love)
def a_change_stops_at_the_end_of_the_meter(step: Step[State]) -> Cases:
    numbers, aim = settings(step.before), step.before.love + step.task.love
    if aim < numbers.love_min:
        step.sets(love=numbers.love_min)
        yield "a fall is cut short"
    elif aim > numbers.love_max:
        step.sets(love=numbers.love_max)
        yield "a rise is cut short"


@BOOK.change("bit.effect.love", "raised", "lowered", "unmoved", on=Love)
def an_effect_moves_the_meter(step: Step[State]) -> Cases:
    moves_love(step, step.task.love)
    moved = step.after.love - step.before.love
    yield "raised" if moved > 0 else "lowered" if moved else "unmoved"


@BOOK.change(
    "bit.love.check",
    "Heart Zone",
    "just below the hearts",
    "just above the Double Photo Zone",
    "between the zones",
    "Double Photo Zone",
    on=CheckLove,
)
def a_love_check_fades_the_photo(step: Step[State]) -> Cases:
    love, numbers = step.before.love, settings(step.before)
    if love >= numbers.heart_zone:
        sections, case = 0, "Heart Zone"
    elif love <= numbers.double_photo_zone:
        sections, case = numbers.double_fade, "Double Photo Zone"
    else:
        edges = {
            numbers.heart_zone - 1: "just below the hearts",
            numbers.double_photo_zone + 1: "just above the Double Photo Zone",
        }
        # An edge shows only if the zone beyond it would have left another number of sections.
        is_telling = 0 < numbers.fade < min(numbers.double_fade, step.before.photo)
        sections, case = numbers.fade, "between the zones"
        case = edges.get(love, case) if is_telling else case
    _turns_photo(step, -sections, Moment("love-check"))
    yield case


@BOOK.change("bit.effect.icons", "love checks", on=LoveChecks)
def an_effect_checks_love_one_check_at_a_time(step: Step[State]) -> Cases:
    step.then(*[CheckLove()] * step.task.love_check)
    yield "love checks"


@BOOK.change("bit.effect.photo", "faded", "restored", "too few to turn", on=Photo)
def an_effect_turns_photo_sections(step: Step[State]) -> Cases:
    _turns_photo(step, step.task.photo)
    if step.after.photo != step.before.photo + step.task.photo:
        yield "too few to turn"
    else:
        yield "faded" if step.task.photo < 0 else "restored"


@BOOK.change(
    "bit.photo.gone", "one section is left", "by a check", "by an effect", on=(CheckLove, Photo)
)
def the_last_section_loses_the_game(step: Step[State]) -> Cases:
    step.sets(outcome=None if step.after.photo else Outcome(False, "bit.photo.gone"))
    if step.after.photo == 1:
        yield "one section is left"
    elif not step.after.photo:
        yield "by a check" if isinstance(step.task, CheckLove) else "by an effect"
