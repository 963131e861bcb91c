"""What cards can say about Biff: shifting him, and taking him off the board."""

from ..._laws.step import Cases, Step, require
from .._state import State
from .._tasks import DrawEvent
from .._vocabulary import Space
from ..effects import Lure, Mover, Place, RemoveBiff, ShiftBiffs
from . import BOOK
from .board import columns, has_biff, here, home


def _nearest(state: State, lure: Lure, biff: Space) -> list[int]:
    """The columns of the nearest such things in his year, from left to right."""
    spaces = {
        Lure.EVENT: [card.space for card in state.event_cards],
        Lure.PARADOX: list(state.paradoxes),
        Lure.DELOREAN: [player.space for player in state.players],
    }[lure]
    gaps = {at.column: abs(at.column - biff.column) for at in spaces if at.year == biff.year}
    return sorted(column for column, gap in gaps.items() if gap == min(gaps.values()))


def _lured(state: State, effect: ShiftBiffs, lure: Lure, biff: Space) -> tuple[int, list[str]]:
    """The column that he makes for, even if the row has none such, and the cases."""
    nearest, steps = _nearest(state, lure, biff), effect.shift_biff
    if nearest in ([], [biff.column]):
        return biff.column, ["he is there" if nearest else "nothing to go toward"]
    goal, cases = nearest[0], [str(lure), *["two as near"] * (len(nearest) - 1)]
    if steps > abs(goal - biff.column):
        return goal, [*cases, "he stops there"]
    aim = biff.column + steps if goal > biff.column else biff.column - steps
    return aim, [*cases, "toward" if steps > 0 else "away"]


@BOOK.change(
    "dtt.effect.shift-biff",
    *("one Biff", "every Biff", "all the way", "stopped on the left", "stopped on the right"),
    *(*Lure, "toward", "away", "he stops there", "two as near"),
    *("he is there", "nothing to go toward"),
    on=ShiftBiffs,
)
def a_shifted_biff_stays_in_his_row(step: Step[State]) -> Cases:
    state, effect, biffs = step.before, step.task, []
    for biff in state.biffs:
        column = biff.column
        if effect.year in (None, biff.year):
            aim = column + effect.shift_biff
            if effect.toward:
                aim, cases = _lured(state, effect, effect.toward, biff)
                yield from cases
            column = min(max(aim, 0), columns(state)[-1])
            stop = "stopped on the left" if aim < 0 else "stopped on the right"
            yield "all the way" if column == aim else stop
        biffs.append(Space(biff.year, column))
    step.sets(biffs=tuple(biffs))
    yield "every Biff" if effect.year is None else "one Biff"


@BOOK.change("dtt.effect.remove-biff", "taken off", "away already", on=RemoveBiff)
def your_years_biff_leaves_the_board(step: Step[State]) -> Cases:
    state, year = step.before, here(step.before).year
    step.sets(biffs=tuple(biff for biff in state.biffs if biff.year != year))
    yield "taken off" if has_biff(state, year) else "away already"


@BOOK.change("dtt.effect.remove-biff", "not shifted", "not placed", on=(ShiftBiffs, Place))
def nothing_moves_a_biff_who_is_away(step: Step[State]) -> Cases:
    state, effect = step.before, step.task
    for year in (year for year in state.rules.years if not has_biff(state, year)):
        require(not has_biff(step.after, year), f"the Biff of {year} should stay away")
        if isinstance(effect, ShiftBiffs):
            yield from ["not shifted"] * (effect.year in (None, year))
        elif effect.place is Mover.BIFF and year == (effect.year or here(state).year):
            step.then()
            yield "not placed"


@BOOK.change("dtt.effect.remove-biff", "an Event brings him", "one without him", on=DrawEvent)
def he_comes_back_with_an_event_that_shows_him(step: Step[State]) -> Cases:
    state = step.before
    card = state.rules.events.get(step.action.card) if step.action else None
    if card and not has_biff(state, card.year):
        back = [home(state, card)] if card.biff else []
        step.sets(biffs=tuple(sorted((*state.biffs, *back))))
        yield "an Event brings him" if back else "one without him"
