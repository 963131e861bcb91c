"""Finding, carrying and returning Items, the Einstein tokens that they earn, and winning."""

from collections.abc import Iterator

from ..._core.pending import AwaitedCard, Choice
from ..._core.state import Outcome
from ..._core.tasks import Moment, Trade
from ...dice_through_time._actions import Clear, ReturnItem
from ...dice_through_time._effects import Mover
from ...dice_through_time._state import State
from ...dice_through_time._tasks import DrawEinstein, DrawItem, FinishTurn, Perform, StartRound
from ...dice_through_time._vocabulary import EINSTEIN, Face, Space, item_deck
from ..book import Cases
from ..reading import minus
from ..step import Step, require
from .book import BOOK
from .moving import seat_of
from .purse import here, is_free_to_act, settings, spendable, stack


def _carried(state: State) -> tuple[str, ...]:
    return state.players[state.active].items


def _has_room(state: State) -> bool:
    return len(_carried(state)) < settings(state).item_limit


def _home(state: State, item: str) -> Space:
    card = state.rules.items[item]
    return Space(card.year, state.rules.years[card.year].locations.index(card.location))


def _still_lost(state: State) -> int:
    """How many Items are being carried, or have yet to be found."""
    hidden = sum(state.pile(item_deck(year)).size for year in state.rules.years)
    return hidden + sum(len(player.items) for player in state.players)


def _is_last(step: Step[State]) -> bool:
    """Whether this return wins, which leaves no time for its rewards."""
    return _still_lost(step.before) == 1


def _rewind(state: State) -> int:
    return min(settings(state).item_rewind, state.outatime)


def _draws_from(step: Step[State], pile: str) -> str:
    is_awaited = step.action is not None and step.before.pending == AwaitedCard(pile)
    require(is_awaited, f"there should be a draw from {pile}")
    return str(step.action.card)


@BOOK.change("dtt.item.draw", "drawn", "empty deck", on=DrawItem)
def an_item_comes_from_the_deck_of_your_year(step: Step[State]) -> Cases:
    before, deck = step.before, item_deck(here(step.before).year)
    if not before.pile(deck).size:
        require(step.action is None, "the deck is empty")
        yield "empty deck"
    elif _has_room(before):
        step.sets_player(before.active, items=(*_carried(before), _draws_from(step, deck)))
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


@BOOK.change("dtt.item.draw-first", "with room", "with hands full", on=Perform)
def one_draw_comes_straight_after_clearing(step: Step[State]) -> Cases:
    if isinstance(step.task.action, Clear):
        step.then(DrawItem(), Moment("cleared"))
        yield "with room" if _has_room(step.before) else "with hands full"


@BOOK.change("dtt.item.keep", "through an action", "between turns", on=(Perform, FinishTurn))
def items_stay_with_whoever_carries_them(step: Step[State]) -> Cases:
    for seat, player in enumerate(step.before.players):
        step.sets_player(seat, items=player.items)
    if _carried(step.before):
        yield "through an action" if isinstance(step.task, Perform) else "between turns"


@BOOK.probe(ReturnItem)
def returns(state: State) -> Iterator[ReturnItem]:
    items = state.rules.items
    yield from map(ReturnItem, _carried(state) or list(items)[:1])
    if is_free_to_act(state):
        yield from (ReturnItem(item) for item in items if _home(state, item) == here(state))


@BOOK.restriction(
    "dtt.item.return", on=ReturnItem, refuses=["not carried", "wrong year", "wrong location"]
)
def a_carried_item_is_returned_at_its_home(state: State, action: ReturnItem) -> str | None:
    if not is_free_to_act(state):
        return None
    if action.item not in _carried(state):
        return "not carried"
    home = _home(state, action.item)
    if home.column != here(state).column:
        return "wrong location"
    return None if home.year == here(state).year else "wrong year"


@BOOK.change("dtt.item.return", "returned", on=ReturnItem)
def a_returned_item_goes_on_the_pile(step: Step[State]) -> Cases:
    before, item = step.before, step.action.item
    step.sets_player(before.active, items=minus(_carried(before), item))
    step.sets(returned=(*before.returned, item))
    yield "returned"


@BOOK.restriction("dtt.item.blocked", on=ReturnItem, refuses=["Biff", "Event"], allows=["clear"])
def biff_and_events_block_a_return(state: State, _: ReturnItem) -> str | None:
    if not is_free_to_act(state):
        return None
    if here(state) in state.biffs:
        return "Biff"
    return "Event" if stack(state) else "clear"


@BOOK.change("dtt.item.free", "with dice", "with nothing to spend", "in company", on=ReturnItem)
def returning_costs_nothing(step: Step[State]) -> Cases:
    before = step.before
    require(spendable(step.after) == spendable(before), "nothing should be spent")
    require(step.stays or _is_last(step), "the turn should go on")
    yield "with dice" if spendable(before) else "with nothing to spend"
    if sum(player.space == here(before) for player in before.players) > 1:
        yield "in company"


@BOOK.change("dtt.item.reward", "moves back", "stays", on=ReturnItem)
def a_return_moves_the_marker_back(step: Step[State]) -> Cases:
    if not _is_last(step):
        step.sets(outatime=step.before.outatime - _rewind(step.before))
        yield "moves back" if _rewind(step.before) else "stays"


@BOOK.change("dtt.einstein.earn", "earned", on=ReturnItem)
def a_return_earns_einstein_tokens(step: Step[State]) -> Cases:
    rewound = [Moment("outatime-rewinds")] if _rewind(step.before) else []
    draws = [DrawEinstein()] * settings(step.before).item_einsteins
    step.then(*rewound, *draws, Moment("item-returned"))
    if draws and not _is_last(step):
        yield "earned"


@BOOK.change("dtt.einstein.earn", "turned face up", on=DrawEinstein)
def a_drawn_token_is_turned_face_up(step: Step[State]) -> Cases:
    if step.before.pile(EINSTEIN).size:
        face = Face(_draws_from(step, EINSTEIN))
        step.sets(einstein=tuple(sorted((*step.before.einstein, face))))
        yield "turned face up"


@BOOK.change("dtt.einstein.empty", "none left", "only spent ones left", on=DrawEinstein)
def no_token_is_drawn_from_an_empty_supply(step: Step[State]) -> Cases:
    before = step.before
    if not before.pile(EINSTEIN).size:
        require(step.action is None, "no token is face down")
        step.sets(
            einstein=before.einstein, einstein_spent=before.einstein_spent, piles=before.piles
        )
        yield "only spent ones left" if before.einstein_spent else "none left"


@BOOK.change("dtt.einstein.pool", "next turn", "next round", on=(FinishTurn, StartRound))
def face_up_tokens_stay_for_the_whole_team(step: Step[State]) -> Cases:
    step.sets(einstein=step.before.einstein)
    if step.before.einstein:
        yield "next turn" if isinstance(step.task, FinishTurn) else "next round"


@BOOK.change("dtt.end.win", "more to return", "the last", "despite Events", on=ReturnItem)
def returning_the_last_item_wins_at_once(step: Step[State]) -> Cases:
    if _is_last(step):
        step.sets(outcome=Outcome(True, "dtt.end.win"))
        yield "despite Events" if step.before.event_cards else "the last"
    else:
        step.sets(outcome=None)
        yield "more to return"


@BOOK.invariant("dtt.end.win", "won")
def the_game_is_won_exactly_when_every_dealt_item_is_back(state: State) -> Cases:
    dealt = settings(state).items_per_year[state.difficulty] * len(state.rules.years)
    is_won = state.outcome is not None and state.outcome.won
    require(is_won == (len(state.returned) == dealt), f"winning takes exactly {dealt} Items")
    if is_won:
        yield "won"


def _trades(mine: tuple[str, ...], theirs: tuple[str, ...], limit: int) -> list[str]:
    gifts = [f"give:{item}" for item in mine] if len(theirs) < limit else []
    takings = [f"take:{item}" for item in theirs] if len(mine) < limit else []
    return gifts + takings + [f"swap:{item}:{other}" for item in mine for other in theirs]


@BOOK.change("dtt.effect.trade", "give", "take", "swap", "at the limit", on=Trade)
def a_trade_moves_one_item_either_way_or_both(step: Step[State]) -> Cases:
    before, partner = step.before, seat_of(step.before, Mover.PARTNER)
    mine, theirs = _carried(before), before.players[partner].items
    limit = settings(before).item_limit
    options = _trades(mine, theirs, limit)
    asked = before.pending.options if step.action and isinstance(before.pending, Choice) else ()
    is_fair = sorted(asked) == sorted(options) or (not asked and len(options) == 1)
    require(is_fair, f"the options should be {options}, not {asked}")
    if not options:
        return
    how, *items = (step.action.option if step.action else options[0]).split(":")
    given = [item for item in items if item in mine]
    taken = minus(items, *given)
    step.sets_player(before.active, items=(*minus(mine, *given), *taken))
    step.sets_player(partner, items=(*minus(theirs, *taken), *given))
    yield how
    if mine and theirs and max(len(mine), len(theirs)) >= limit:
        yield "at the limit"
