"""Finding, trading and returning Items, and the Einstein tokens that they earn."""

from collections.abc import Iterator

from attrs import evolve

from ..._engine.calls import legal_actions
from ..._engine.tasks import Moment
from ..._laws.abilities import offered
from ..._laws.in_force import seat_of
from ..._laws.step import Cases, Step, minus, require
from ..._laws.trading import traded
from .._actions import TOKEN, Clear, Pay, ReturnItem, UseRule
from .._state import State
from .._tasks import DrawEinstein, DrawItem, FinishTurn, Perform, StartRound
from .._vocabulary import EINSTEIN, Space, item_deck
from ..components import Settings
from ..effects import Mover, Trade
from . import BOOK
from .board import here, home, is_free_to_act, settings, stack
from .moving import arrival
from .phases import ACTIONS, on_a_turn
from .purse import carried_out, faces_from, reach_of, spendable

RETURNS = (ReturnItem, Perform)


def _carried(state: State) -> tuple[str, ...]:
    return state.players[state.active].items


def _has_room(state: State) -> bool:
    return len(_carried(state)) < settings(state).item_limit


def _carries_one_for(state: State, space: Space) -> bool:
    return any(home(state, state.rules.items[item]) == space for item in _carried(state))


def _is_in_company(state: State) -> bool:
    return sum(player.space == here(state) for player in state.players) > 1


def _still_lost(state: State) -> int:
    """How many Items are being carried, or have yet to be found."""
    hidden = sum(state.pile(item_deck(year)).size for year in state.rules.years)
    return hidden + sum(len(player.items) for player in state.players)


def is_last_return(step: Step[State]) -> bool:
    """Whether this return wins, which leaves no time for its rewards."""
    return _still_lost(step.before) == 1


def returned_item(step: Step[State]) -> str | None:
    """The Item that one of the `RETURNS` puts back, unless that has yet to be paid for."""
    action = carried_out(step)
    return action.item if isinstance(action, ReturnItem) else None


def _rewards(step: Step[State]) -> Settings:
    """They are read with the Item on the pile, and the marker where it was."""
    return settings(evolve(step.after, outatime=step.before.outatime))


def _rewind(step: Step[State]) -> int:
    return min(_rewards(step).item_rewind, step.before.outatime)


@BOOK.change("dtt.item.draw", "for one Event", "for a stack", on=Perform)
def clearing_earns_one_draw_however_many_events(step: Step[State]) -> Cases:
    if step.task.action == Clear():
        require(step.follow.count(DrawItem()) == 1, "exactly one Item should be drawn")
        yield "for a stack" if stack(step.before)[1:] else "for one Event"


@BOOK.change("dtt.item.draw", "drawn", "empty deck", on=DrawItem)
def an_item_comes_from_the_deck_of_your_year(step: Step[State]) -> Cases:
    before, deck = step.before, item_deck(here(step.before).year)
    if not before.pile(deck).size:
        require(step.action is None, "the deck is empty")
        yield "empty deck"
    elif _has_room(before):
        step.sets_player(before.active, items=(*_carried(before), step.drawn(deck)))
        yield "drawn"


@BOOK.change("dtt.item.limit", "hands full", "the last that fits", on=DrawItem)
def nobody_draws_at_the_item_limit(step: Step[State]) -> Cases:
    before = step.before
    if not _has_room(before):
        require(step.action is None, "there is no room for an Item")
        if before.pile(item_deck(here(before).year)).size:
            yield "hands full"
    elif not _has_room(step.after):
        yield "the last that fits"


@BOOK.change(
    "dtt.item.draw-first", "with room", "with hands full", "with room to be made", on=Perform
)
def one_draw_comes_straight_after_clearing(step: Step[State]) -> Cases:
    if step.task.action == Clear():
        step.then(DrawItem(), Moment("cleared"))
        if _has_room(step.before):
            yield "with room"
        else:
            is_due = _carries_one_for(step.before, here(step.before))
            yield "with room to be made" if is_due else "with hands full"


@BOOK.change("dtt.item.keep", "through an action", "between turns", on=(Perform, FinishTurn))
def items_stay_with_whoever_carries_them(step: Step[State]) -> Cases:
    if returned_item(step):
        return
    for seat, player in enumerate(step.before.players):
        step.sets_player(seat, items=player.items)
    if _carried(step.before):
        yield "through an action" if isinstance(step.task, Perform) else "between turns"


@BOOK.invariant("dtt.item.keep", "in company")
def a_meeting_offers_no_trade(state: State) -> Cases:
    if is_free_to_act(state) and _carried(state) and _is_in_company(state):
        for action in legal_actions(state):
            is_made_up = isinstance(action, UseRule) and not offered(state, action.rule)
            require(isinstance(action, ACTIONS) and not is_made_up, f"no rule allows `{action}`")
        yield "in company"


@BOOK.probe(ReturnItem)
def returns(state: State) -> Iterator[ReturnItem]:
    items = state.rules.items
    yield from map(ReturnItem, _carried(state) or list(items)[:1])
    if is_free_to_act(state):
        yield from (ReturnItem(key) for key in items if home(state, items[key]) == here(state))


@on_a_turn(
    "dtt.item.return", on=ReturnItem, refuses=["not carried", "wrong year", "wrong location"]
)
def a_carried_item_is_returned_at_its_home(state: State, action: ReturnItem) -> str | None:
    if action.item not in _carried(state):
        return "not carried"
    year, column = home(state, state.rules.items[action.item])
    if column != here(state).column:
        return "wrong location"
    return None if year == here(state).year else "wrong year"


@BOOK.change("dtt.item.return", "returned", on=RETURNS)
def a_returned_item_goes_on_the_pile(step: Step[State]) -> Cases:
    before, item = step.before, returned_item(step)
    if item is None:
        return
    step.sets_player(before.active, items=minus(_carried(before), item))
    step.sets(returned=(*before.returned, item))
    yield "returned"


@BOOK.change("dtt.item.return", "kept on arrival", on=Perform)
def an_item_is_returned_only_by_choice(step: Step[State]) -> Cases:
    before = step.before
    if (moved := arrival(step)) and _carries_one_for(before, moved[1]):
        step.sets(returned=before.returned)
        if moved[1] not in (*before.biffs, *(card.space for card in before.event_cards)):
            yield "kept on arrival"


@on_a_turn("dtt.item.blocked", on=ReturnItem, refuses=["Biff", "Event"], allows=["clear"])
def biff_and_events_block_a_return(state: State, _: ReturnItem) -> str | None:
    if here(state) in state.biffs:
        return "Biff"
    return "Event" if stack(state) else "clear"


@BOOK.change("dtt.item.free", "with dice", "with nothing to spend", "in company", on=ReturnItem)
def returning_costs_nothing(step: Step[State]) -> Cases:
    before, reach = step.before, reach_of(step.before)
    if not returned_item(step):  # A rule has put a price on it.
        return
    require(spendable(step.after, reach) == spendable(before, reach), "nothing should be spent")
    require(step.stays or is_last_return(step), "the turn should go on")
    yield "with dice" if spendable(before) else "with nothing to spend"
    if _is_in_company(before):
        yield "in company"


@BOOK.change("dtt.item.reward", "moves back", "stays", on=RETURNS)
def a_return_moves_the_marker_back(step: Step[State]) -> Cases:
    if returned_item(step) and not is_last_return(step):
        step.sets(outatime=step.before.outatime - _rewind(step))
        yield "moves back" if _rewind(step) else "stays"


@BOOK.change("dtt.einstein.earn", "earned", on=RETURNS)
def a_return_earns_einstein_tokens(step: Step[State]) -> Cases:
    if not returned_item(step):
        return
    rewound = [Moment("outatime-rewinds")] if _rewind(step) else []
    draws = [DrawEinstein()] * _rewards(step).item_einsteins
    step.then(*rewound, *draws, Moment("item-returned"))
    if draws and not is_last_return(step):
        yield "earned"


@BOOK.change("dtt.einstein.earn", "turned face up", on=DrawEinstein)
def a_drawn_token_is_turned_face_up(step: Step[State]) -> Cases:
    if face := step.drawn(EINSTEIN):
        step.sets(einstein=tuple(sorted((*step.before.einstein, face))))
        yield "turned face up"


@BOOK.change("dtt.einstein.empty", "none left", "only spent ones left", on=DrawEinstein)
def no_token_is_drawn_from_an_empty_supply(step: Step[State]) -> Cases:
    before = step.before
    if not before.pile(EINSTEIN).size:
        require(step.action is None, "no token is face down")
        step.sets(einstein=before.einstein, einstein_spent=before.einstein_spent)
        step.sets(piles=before.piles)
        yield "only spent ones left" if before.einstein_spent else "none left"


@BOOK.change("dtt.einstein.pool", "next turn", "next round", on=(FinishTurn, StartRound))
def face_up_tokens_stay_for_the_whole_team(step: Step[State]) -> Cases:
    step.sets(einstein=step.before.einstein)
    if step.before.einstein:
        yield "next turn" if isinstance(step.task, FinishTurn) else "next round"


@BOOK.restriction("dtt.einstein.pool", on=Pay, allows=["the First Player", "another player"])
def any_player_may_spend_any_token(state: State, action: Pay) -> str | None:
    if not faces_from(TOKEN, action.resources):
        return None
    return "the First Player" if state.active == state.first_player else "another player"


@BOOK.change(
    "dtt.effect.trade",
    *("give", "take", "swap", "at the limit", "several could go", "only one way"),
    on=Trade,
)
def a_trade_moves_one_item_either_way_or_both(step: Step[State]) -> Cases:
    before, limit = step.before, settings(step.before).item_limit
    sizes = len(_carried(before)), len(before.players[seat_of(before, Mover.PARTNER)].items)
    if how := traded(step, str, lambda state: settings(state).item_limit):
        yield how
        if all(sizes) and step.task.only:
            yield "only one way"
        if all(sizes) and max(sizes) >= limit:
            yield "at the limit"
        if sizes[0] > 1 and sizes[1] + 2 <= limit:
            yield "several could go"
