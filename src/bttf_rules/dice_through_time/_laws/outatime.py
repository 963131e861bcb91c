"""The OUTATIME marker, and the Paradox tokens that a round adds."""

from collections import Counter

from ..._engine.tasks import Moment
from ..._laws.step import Cases, Step, require
from .._state import State
from .._tasks import AddParadoxes, AdvanceOutatime
from .._vocabulary import Space
from ..effects import Outatime
from . import BOOK
from .board import paradox_supply
from .items import RETURNS, returned_item


def _covered(state: State, year: int) -> list[Space]:
    return sorted({card.space for card in state.event_cards if card.space.year == year})


def _worst_years(state: State) -> list[int]:
    """The years with the most covered locations, earliest first."""
    counts = {year: len(_covered(state, year)) for year in sorted(state.rules.years)}
    return [year for year, count in counts.items() if 0 < count == max(counts.values())]


def _tokens(state: State, year: int) -> list[Space]:
    return [space for space in state.paradoxes if space.year == year]


def spaces_due(step: Step[State]) -> int:
    """How far the step asks the marker to move, before the ends of the tracker stop it."""
    if isinstance(step.task, Outatime):
        return step.task.outatime
    counted = _worst_years(step.before)[:1]
    return sum(len(_covered(step.before, y)) + len(_tokens(step.before, y)) for y in counted)


def _advances(step: Step[State]) -> None:
    state = step.before
    step.sets(outatime=min(state.outatime + spaces_due(step), state.rules.settings.game_over))


@BOOK.change(
    "dtt.outatime.year",
    *("one worst year", "a tie", "another has more cards", "another has more tokens"),
    on=AdvanceOutatime,
)
def the_year_with_most_covered_locations_counts(step: Step[State]) -> Cases:
    state = step.before
    if worst := _worst_years(state):
        step.then(Moment("outatime-advances"), AddParadoxes(worst[0]))
        yield "a tie" if worst[1:] else "one worst year"
        cards = Counter(card.space.year for card in state.event_cards)
        if max(cards.values()) > cards[worst[0]]:
            yield "another has more cards"
        if any(len(_tokens(state, year)) > len(_tokens(state, worst[0])) for year in cards):
            yield "another has more tokens"


@BOOK.change(
    "dtt.outatime.advance",
    *("no token", "a token under an Event", "a token on its own"),
    on=AdvanceOutatime,
)
def locations_and_tokens_advance_the_marker(step: Step[State]) -> Cases:
    for year in _worst_years(step.before)[:1]:
        _advances(step)
        tokens, covered = _tokens(step.before, year), _covered(step.before, year)
        for token in tokens:
            yield "a token under an Event" if token in covered else "a token on its own"
        if not tokens:
            yield "no token"


@BOOK.change(
    "dtt.outatime.tie",
    *("more than two years", "without the board's first year", "with a stack"),
    on=AdvanceOutatime,
)
def the_earliest_of_the_tied_years_counts(step: Step[State]) -> Cases:
    state, tied = step.before, _worst_years(step.before)
    if tied[1:]:
        _advances(step)
        require(step.after.outcome or AddParadoxes(min(tied)) in step.follow, "a later year counts")
        if tied[2:]:
            yield "more than two years"
        if min(state.rules.years) not in tied:
            yield "without the board's first year"
        if sum(c.space.year == tied[0] for c in state.event_cards) > len(_covered(state, tied[0])):
            yield "with a stack"


@BOOK.change(
    "dtt.outatime.no-events",
    *("a bare board", "only tokens", "tokens in the first year"),
    on=AdvanceOutatime,
)
def no_year_counts_without_events(step: Step[State]) -> Cases:
    if not step.before.event_cards:
        step.sets(outatime=step.before.outatime)
        step.then()
        yield "only tokens" if step.before.paradoxes else "a bare board"
        if _tokens(step.before, min(step.before.rules.years)):
            yield "tokens in the first year"


@BOOK.change("dtt.effect.outatime", "forward", "back", on=Outatime)
def a_card_moves_the_marker(step: Step[State]) -> Cases:
    state, spaces = step.before, step.task.outatime
    if spaces > 0:
        _advances(step)
        step.then(Moment("outatime-advances"))
        yield "forward"
    elif spaces < 0 and state.outatime > 0:
        step.sets(outatime=max(state.outatime + spaces, 0))
        step.then(Moment("outatime-rewinds"))
        yield "back"


@BOOK.change(
    "dtt.outatime.start", "a card", "an Item returned at the start", on=(Outatime, *RETURNS)
)
def the_marker_stops_at_the_start(step: Step[State]) -> Cases:
    state = step.before
    require(step.after.outatime >= 0, f"the marker went back to {step.after.outatime}")
    if isinstance(step.task, Outatime):
        if state.outatime + step.task.outatime < 0:
            yield "a card"
    elif state.outatime == 0 and returned_item(step):
        yield "an Item returned at the start"


def _lacking(step: Step[State]) -> list[Space]:
    """The covered locations of the year that counted that have no token, from left to right."""
    return [at for at in _covered(step.before, step.task.year) if at not in step.before.paradoxes]


@BOOK.change("dtt.paradox.add", "one token", "several", "another year's stay", on=AddParadoxes)
def each_covered_location_gets_a_token(step: Step[State]) -> Cases:
    state, lacking = step.before, _lacking(step)
    if 0 < len(lacking) <= paradox_supply(state):
        step.sets(paradoxes=tuple(sorted((*state.paradoxes, *lacking))))
        yield "several" if lacking[1:] else "one token"
        if any(space.year != step.task.year for space in state.paradoxes):
            yield "another year's stay"


@BOOK.change("dtt.paradox.supply", "too few", "none", on=AddParadoxes)
def a_short_supply_goes_from_left_to_right(step: Step[State]) -> Cases:
    state, lacking, supply = step.before, _lacking(step), paradox_supply(step.before)
    if len(lacking) > supply:
        step.sets(paradoxes=tuple(sorted((*state.paradoxes, *lacking[:supply]))))
        yield "too few" if supply else "none"


@BOOK.change("dtt.paradox.limit", "it has one already", on=AddParadoxes)
def a_location_gets_no_second_token(step: Step[State]) -> Cases:
    for space in set(_covered(step.before, step.task.year)) & set(step.before.paradoxes):
        require(step.after.paradoxes.count(space) == 1, f"{space} should keep its one token")
        yield "it has one already"


@BOOK.invariant("dtt.paradox.limit", "tokens apart")
def no_location_holds_two_tokens(state: State) -> Cases:
    require(len(set(state.paradoxes)) == len(state.paradoxes), "two tokens share a location")
    if state.paradoxes[1:]:
        yield "tokens apart"
